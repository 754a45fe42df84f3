"""Puts interceptors in front of channels and services."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any, TypeVar

from jproto._grpc import checks
from jproto._grpc.api.call_options import CallOptions
from jproto._grpc.api.calls import (
    Channel,
    ClientCall,
    ClientInterceptor,
    ServerCall,
    ServerCallHandler,
    ServerInterceptor,
)
from jproto._grpc.api.context import Context
from jproto._grpc.api.forwarding import ForwardingClientCall
from jproto._grpc.api.metadata import Metadata, Pairs, to_pairs
from jproto._grpc.api.methods import MethodDescriptor, flattened
from jproto._grpc.api.services import (
    BindableService,
    ServerServiceDefinition,
    definition_of,
)
from jproto._grpc.api.status import Status

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")


def checked(interceptors: tuple[Any, ...]) -> list[Any]:
    """The interceptors among the arguments. As in Java, a lambda may stand for one."""
    return [
        (
            each
            if callable(each) and not isinstance(each, type)
            else checks.implements(each, "An interceptor", "interceptCall")
        )
        for each in flattened(interceptors)
    ]


def _intercept_call(interceptor: Any) -> Any:
    return getattr(interceptor, "interceptCall", interceptor)


class AttachHeaders:
    """Adds headers to each call. Blocking unary calls stay on their fast path."""

    def __init__(self, headers: Metadata) -> None:
        self.headers = checks.instance(headers, Metadata, "The headers")

    def interceptCall(
        self, method: MethodDescriptor[Any, Any], options: CallOptions, next: Channel, /
    ) -> ClientCall[Any, Any]:
        return _CallWithHeaders(next.newCall(method, options), self.headers)


class _CallWithHeaders(ForwardingClientCall.SimpleForwardingClientCall[Any, Any]):
    def __init__(self, call: ClientCall[Any, Any], extra: Metadata) -> None:
        super().__init__(call)
        self._extra = extra

    def start(self, listener: ClientCall.Listener[Any], headers: Metadata, /) -> None:
        headers.merge(self._extra)
        super().start(listener, headers)


class _InterceptedChannel(Channel):
    def __init__(self, channel: Channel, interceptor: ClientInterceptor) -> None:
        self._channel = channel
        self._interceptor = interceptor

    def newCall(
        self, method: MethodDescriptor[ReqT, RespT], options: CallOptions, /
    ) -> ClientCall[ReqT, RespT]:
        call = _intercept_call(self._interceptor)(method, options, self._channel)
        return checks.instance(call, ClientCall, "The interceptor's result")  # type: ignore[no-any-return]

    def authority(self) -> str:
        return self._channel.authority()

    def _call_directly(
        self,
        method: MethodDescriptor[ReqT, RespT],
        options: CallOptions,
        request: ReqT,
        headers: Pairs,
    ) -> tuple[RespT] | None:
        if not isinstance(self._interceptor, AttachHeaders):
            return None
        headers += to_pairs(self._interceptor.headers)
        return self._channel._call_directly(method, options, request, headers)


class ClientInterceptors:
    """Wraps channels."""

    @staticmethod
    def intercept(
        channel: Channel,
        /,
        *interceptors: ClientInterceptor | Iterable[ClientInterceptor],
    ) -> Channel:
        """The last interceptor is called first."""
        checks.instance(channel, Channel, "The channel")
        for interceptor in checked(interceptors):
            channel = _InterceptedChannel(channel, interceptor)
        return channel

    @staticmethod
    def interceptForward(
        channel: Channel,
        /,
        *interceptors: ClientInterceptor | Iterable[ClientInterceptor],
    ) -> Channel:
        """The first interceptor is called first."""
        return ClientInterceptors.intercept(channel, checked(interceptors)[::-1])


class _InterceptedHandler:
    def __init__(
        self, handler: ServerCallHandler[Any, Any], interceptor: ServerInterceptor
    ) -> None:
        self._handler = handler
        self._intercept = _intercept_call(interceptor)

    def startCall(self, call: ServerCall[Any, Any], headers: Metadata, /) -> Any:
        return self._intercept(call, headers, self._handler)


class ServerInterceptors:
    """Wraps services."""

    @staticmethod
    def intercept(
        service: BindableService | ServerServiceDefinition,
        /,
        *interceptors: ServerInterceptor | Iterable[ServerInterceptor],
    ) -> ServerServiceDefinition:
        """The last interceptor is called first."""
        definition = definition_of(service)
        methods = definition._methods
        for interceptor in checked(interceptors):
            methods = {
                name: method.withServerCallHandler(
                    _InterceptedHandler(method._handler, interceptor)
                )
                for name, method in methods.items()
            }
        return ServerServiceDefinition(definition._descriptor, methods)

    @staticmethod
    def interceptForward(
        service: BindableService | ServerServiceDefinition,
        /,
        *interceptors: ServerInterceptor | Iterable[ServerInterceptor],
    ) -> ServerServiceDefinition:
        """The first interceptor is called first."""
        return ServerInterceptors.intercept(service, checked(interceptors)[::-1])


class _ListenerInContext(ServerCall.Listener[ReqT]):
    def __init__(self, listener: ServerCall.Listener[ReqT], context: Context) -> None:
        self._listener = listener
        self._context = context

    def onMessage(self, message: ReqT, /) -> None:
        self._context.run(partial(self._listener.onMessage, message))

    def onHalfClose(self) -> None:
        self._context.run(self._listener.onHalfClose)

    def onCancel(self) -> None:
        self._context.run(self._listener.onCancel)

    def onComplete(self) -> None:
        self._context.run(self._listener.onComplete)

    def onReady(self) -> None:
        self._context.run(self._listener.onReady)


class Contexts:
    """Connects contexts to calls."""

    @staticmethod
    def interceptCall(
        context: Context,
        call: ServerCall[ReqT, RespT],
        headers: Metadata,
        next: ServerCallHandler[ReqT, RespT],
        /,
    ) -> ServerCall.Listener[ReqT]:
        """Go on with a call, with `context` current in all of its callbacks."""
        listener = context.call(partial(next.startCall, call, headers))
        return _ListenerInContext(listener, context)

    @staticmethod
    def statusFromCancelled(context: Context, /) -> Status | None:
        """The status that a cancelled context gives to its calls."""
        if not context.isCancelled():
            return None
        cause = context.cancellationCause()
        if cause is None:
            return Status.CANCELLED.withDescription(
                "io.grpc.Context was cancelled without error"
            )
        if isinstance(cause, TimeoutError):
            status = Status.DEADLINE_EXCEEDED.withDescription(str(cause) or None)
        else:
            status = Status.fromThrowable(cause)
            if status.getCause() is cause:
                status = Status.CANCELLED.withDescription("Context cancelled")
        return status.withCause(cause)
