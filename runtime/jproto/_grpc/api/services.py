"""Services whose methods are bound to handlers."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, Generic, Protocol, Self, TypeVar, overload

from jproto._class_modules import LazyModule
from jproto._grpc import checks
from jproto._grpc.api.calls import ServerCallHandler
from jproto._grpc.api.context import Context
from jproto._grpc.api.methods import MethodDescriptor, ServiceDescriptor
from jproto._java.lists import FrozenList, JavaList
from jproto._lang import IllegalArgumentException

if TYPE_CHECKING:
    import grpc
    from grpc import GenericRpcHandler as _GenericRpcHandler

    _RpcHandler = grpc.RpcMethodHandler[Any, Any]
else:
    grpc = LazyModule("grpc")
    _RpcHandler = Any  # Only its stub is generic.
    # grpcio asks only for the method `service`.
    _GenericRpcHandler = object

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")
T = TypeVar("T")
U = TypeVar("U")

SERVER: Context.Key[Any] = Context.key("io.grpc.Server")
"""In a handler, the `Server` that took the call. None on a plain `grpc.Server`."""


class ServerMethodDefinition(Generic[ReqT, RespT]):
    """A method and its handler."""

    def __init__(
        self,
        method: MethodDescriptor[ReqT, RespT],
        handler: ServerCallHandler[ReqT, RespT],
        /,
    ) -> None:
        self._method = checks.instance(method, MethodDescriptor, "The method")
        self._handler = checks.implements(handler, "The handler", "startCall")

    @staticmethod
    def create(
        method: MethodDescriptor[T, U],
        handler: ServerCallHandler[T, U],
        /,
    ) -> ServerMethodDefinition[T, U]:
        return ServerMethodDefinition(method, handler)

    def getMethodDescriptor(self) -> MethodDescriptor[ReqT, RespT]:
        return self._method

    def getServerCallHandler(self) -> ServerCallHandler[ReqT, RespT]:
        return self._handler

    def withServerCallHandler(
        self, handler: ServerCallHandler[ReqT, RespT], /
    ) -> ServerMethodDefinition[ReqT, RespT]:
        return ServerMethodDefinition(self._method, handler)


_Definition = ServerMethodDefinition[Any, Any]


class ServerServiceDefinition(_GenericRpcHandler):
    """A service that is ready to serve, on a `Server` or on a plain `grpc.Server`."""

    class Builder:
        def __init__(self, service: str | ServiceDescriptor, /) -> None:
            self._service = service
            self._name = service if isinstance(service, str) else service.getName()
            self._methods: dict[str, _Definition] = {}

        @overload
        def addMethod(self, definition: _Definition, /) -> Self: ...
        @overload
        def addMethod(
            self,
            method: MethodDescriptor[ReqT, RespT],
            handler: ServerCallHandler[ReqT, RespT],
            /,
        ) -> Self: ...
        def addMethod(self, method: Any, handler: Any = None, /) -> Self:
            """Add a method with its handler.

            Overloads:
                addMethod(definition)
                addMethod(method, handler)
            """
            if not isinstance(method, ServerMethodDefinition):
                method = ServerMethodDefinition(method, handler)
            name = method._method.getFullMethodName()
            if method._method.getServiceName() != self._name:
                raise IllegalArgumentException(
                    f"Method {name} does not belong to the service {self._name}"
                )
            checks.state(
                name not in self._methods,
                f"Method by same name already registered: {name}",
            )
            self._methods[name] = method
            return self

        def build(self) -> ServerServiceDefinition:
            service = self._service
            bound = {name: each._method for name, each in self._methods.items()}
            if isinstance(service, str):
                service = ServiceDescriptor(service, bound.values())
            for name in {**service._methods, **bound}:
                checks.state(
                    name in bound, f"No method bound for descriptor entry {name}"
                )
                checks.state(
                    bound[name] is service._methods.get(name),
                    f"Bound method {name} is not the one in the service descriptor",
                )
            return ServerServiceDefinition(service, dict(self._methods))

    def __init__(
        self, descriptor: ServiceDescriptor, methods: dict[str, _Definition], /
    ) -> None:
        self._descriptor = descriptor
        self._methods = methods

    @staticmethod
    def builder(service: str | ServiceDescriptor, /) -> ServerServiceDefinition.Builder:
        return ServerServiceDefinition.Builder(service)

    def getServiceDescriptor(self) -> ServiceDescriptor:
        return self._descriptor

    def getMethods(self) -> JavaList[_Definition]:
        return FrozenList(self._methods.values())

    def getMethod(self, full_name: str, /) -> _Definition | None:
        return self._methods.get(full_name)

    def service(
        self, handler_call_details: grpc.HandlerCallDetails
    ) -> _RpcHandler | None:
        """grpcio's hook, for `server.add_generic_rpc_handlers([definition])`."""
        from jproto._grpc.transport.engines import handler_for_plain_server

        path = handler_call_details.method
        definition = self._methods.get(path[1:]) if path.startswith("/") else None
        return handler_for_plain_server(definition) if definition else None


class BindableService(Protocol):
    """What a server accepts as a service."""

    @abstractmethod
    def bindService(self) -> ServerServiceDefinition: ...


def definition_of(
    service: BindableService | ServerServiceDefinition,
) -> ServerServiceDefinition:
    if isinstance(service, ServerServiceDefinition):
        return service
    bound = checks.implements(service, "The service", "bindService").bindService()
    return checks.instance(
        bound, ServerServiceDefinition, "The result of bindService()"
    )
