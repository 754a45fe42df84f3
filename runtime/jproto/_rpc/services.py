"""The bases of generated services and their stubs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

from jproto._lang import ClassCastException, IllegalArgumentException, JavaObject
from jproto._message.files import File, generated_class
from jproto._message.message import Message
from jproto._reflect.descriptors import Descriptor, MethodDescriptor, ServiceDescriptor
from jproto._rpc.callbacks import RpcUtil, as_callback
from jproto._rpc.interfaces import (
    BlockingRpcChannel,
    BlockingService,
    Callback,
    DescribedService,
    RpcChannel,
    RpcController,
    Service,
)


def _prototype(descriptor: Descriptor) -> Message:
    prototype: Message = generated_class(descriptor).getDefaultInstance()
    return prototype


def _cast(message: Any, descriptor: Descriptor) -> Any:
    kind = generated_class(descriptor)
    if message is not None and not isinstance(message, kind):
        found = type(message).__qualname__
        raise ClassCastException(f"Expected a {kind.__qualname__}, not {found}")
    return message


class _Dispatching(DescribedService):
    """Finds the Python method for a method's descriptor."""

    _service: type[GeneratedService]

    def getDescriptorForType(self) -> ServiceDescriptor:
        return self._service.getDescriptor()

    def _check(self, method: MethodDescriptor, complaint: str) -> None:
        if method.getService() is not self._service.getDescriptor():
            raise IllegalArgumentException(
                f"Service.{complaint}() given method descriptor for wrong service type."
            )

    def getRequestPrototype(self, method: MethodDescriptor, /) -> Message:
        self._check(method, "getRequestPrototype")
        return _prototype(method.getInputType())

    def getResponsePrototype(self, method: MethodDescriptor, /) -> Message:
        self._check(method, "getResponsePrototype")
        return _prototype(method.getOutputType())

    def _handler(self, implementation: object, method: MethodDescriptor) -> Any:
        return getattr(implementation, self._service._methods[method.getIndex()])


class GeneratedService(_Dispatching, Service):
    """The abstract class of a schema's service."""

    _file: ClassVar[File]
    _full_name: ClassVar[str]
    _methods: ClassVar[Sequence[str]]

    def __init_subclass__(
        cls, file: File | None = None, name: str = "", methods: Sequence[str] = ()
    ) -> None:
        if file is not None:
            cls._file, cls._full_name, cls._methods = file, name, methods
            cls._service = cls
        super().__init_subclass__()

    @classmethod
    def getDescriptor(cls) -> ServiceDescriptor:
        found: ServiceDescriptor = cls._file.find(cls._full_name, "findServiceByName")
        return found

    def callMethod(
        self,
        method: MethodDescriptor,
        controller: RpcController | None,
        request: Message,
        done: Callback[Message],
        /,
    ) -> None:
        self._check(method, "callMethod")
        request = _cast(request, method.getInputType())
        self._handler(self, method)(controller, request, as_callback(done))

    @classmethod
    def _reflective(cls, implementation: object) -> Service:
        """An instance of this class whose methods are those of `implementation`."""
        methods = {m: staticmethod(getattr(implementation, m)) for m in cls._methods}
        service: Service = type(cls._service.__name__, (cls._service,), methods)()
        return service

    @classmethod
    def _reflective_blocking(cls, implementation: object) -> BlockingService:
        return _ReflectiveBlockingService(cls._service, implementation)


class _ReflectiveBlockingService(_Dispatching, BlockingService):
    def __init__(self, service: type[GeneratedService], implementation: object) -> None:
        self._service, self._implementation = service, implementation

    def callBlockingMethod(
        self,
        method: MethodDescriptor,
        controller: RpcController | None,
        request: Message,
        /,
    ) -> Message:
        self._check(method, "callBlockingMethod")
        handler = self._handler(self._implementation, method)
        response: Message = handler(controller, _cast(request, method.getInputType()))
        return response


class Stub(GeneratedService):
    """Sends each call to a channel. A direct subclass is its service's `Stub`."""

    def __init_subclass__(cls) -> None:
        if Stub in cls.__bases__:
            cls.__name__, cls.__qualname__ = "Stub", f"{cls._service.__name__}.Stub"
            cls._service.Stub = cls  # type: ignore[attr-defined]

    def __init__(self, channel: RpcChannel) -> None:
        self._channel = channel

    def getChannel(self) -> RpcChannel:
        return self._channel

    def _call(
        self,
        index: int,
        controller: RpcController | None,
        request: Message,
        done: Callback[Any],
    ) -> None:
        method = self.getDescriptor().getMethod(index)
        prototype = _prototype(method.getOutputType())
        done = RpcUtil.generalizeCallback(done, type(prototype), prototype)
        self._channel.callMethod(method, controller, request, prototype, done)


class BlockingStub(JavaObject):
    """Sends each call to a channel, and returns its answer."""

    def __init__(self, service: ServiceDescriptor, channel: BlockingRpcChannel) -> None:
        self._service, self._channel = service, channel

    def _call(
        self, index: int, controller: RpcController | None, request: Message
    ) -> Any:
        method = self._service.getMethod(index)
        returned = method.getOutputType()
        response = self._channel.callBlockingMethod(
            method, controller, request, _prototype(returned)
        )
        return _cast(response, returned)
