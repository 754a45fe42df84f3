"""`ClientCalls`: the ways in which stubs make calls."""

from __future__ import annotations

from typing import Any, TypeVar, overload

from jproto._grpc.api.call_options import CallOptions
from jproto._grpc.api.calls import Channel, ClientCall
from jproto._grpc.api.methods import MethodDescriptor
from jproto._grpc.api.status import StatusRuntimeException
from jproto._grpc.callbacks import CallerThread
from jproto._grpc.stub.blocking import BlockingClientCall, ResponseIterator
from jproto._grpc.stub.future import ListenableFuture
from jproto._grpc.stub.observed_call import Requests, send_only
from jproto._grpc.stub.observers import ClientCallStreamObserver, StreamObserver

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")


def _blocking_call(
    arguments: tuple[Any, ...],
) -> tuple[ClientCall[Any, Any], Any, CallerThread | None]:
    """The call and the request. A new call runs its callbacks on the waiting thread."""
    if len(arguments) == 2:
        return arguments[0], arguments[1], None
    channel, method, options, request = arguments
    caller = CallerThread()
    return channel.newCall(method, options.withExecutor(caller)), request, caller


class ClientCalls:
    """Makes calls in each of the stubs' styles."""

    @staticmethod
    def asyncUnaryCall(
        call: ClientCall[ReqT, RespT], request: ReqT, observer: StreamObserver[RespT], /
    ) -> None:
        Requests(call, observer, streaming=False)
        send_only(call, request)

    @staticmethod
    def asyncServerStreamingCall(
        call: ClientCall[ReqT, RespT], request: ReqT, observer: StreamObserver[RespT], /
    ) -> None:
        Requests(call, observer, streaming=True)
        send_only(call, request)

    @staticmethod
    def asyncClientStreamingCall(
        call: ClientCall[ReqT, RespT], observer: StreamObserver[RespT], /
    ) -> ClientCallStreamObserver[ReqT]:
        return Requests(call, observer, streaming=False)

    @staticmethod
    def asyncBidiStreamingCall(
        call: ClientCall[ReqT, RespT], observer: StreamObserver[RespT], /
    ) -> ClientCallStreamObserver[ReqT]:
        return Requests(call, observer, streaming=True)

    @staticmethod
    def futureUnaryCall(
        call: ClientCall[ReqT, RespT], request: ReqT, /
    ) -> ListenableFuture[RespT]:
        return ListenableFuture(call, request)

    @overload
    @staticmethod
    def blockingUnaryCall(call: ClientCall[ReqT, RespT], request: ReqT, /) -> RespT: ...
    @overload
    @staticmethod
    def blockingUnaryCall(
        channel: Channel,
        method: MethodDescriptor[ReqT, RespT],
        options: CallOptions,
        request: ReqT,
        /,
    ) -> RespT: ...
    @staticmethod
    def blockingUnaryCall(*arguments: Any) -> Any:
        """Send one request, and wait for the response.

        Overloads:
            blockingUnaryCall(call, request)
            blockingUnaryCall(channel, method, options, request)
        """
        if len(arguments) == 4:
            channel, method, options, request = arguments
            if answer := channel._call_directly(method, options, request, ()):
                return answer[0]
        call, request, caller = _blocking_call(arguments)
        future = ListenableFuture(call, request)
        try:
            call._check_may_wait()
            while caller is not None and not future.done():
                caller.run_next()
            future.exception()
        except BaseException as interrupt:
            call.cancel("Thread interrupted", interrupt)
            raise
        return future.result()

    @staticmethod
    def blockingV2UnaryCall(
        channel: Channel,
        method: MethodDescriptor[ReqT, RespT],
        options: CallOptions,
        request: ReqT,
        /,
    ) -> RespT:
        try:
            return ClientCalls.blockingUnaryCall(channel, method, options, request)
        except StatusRuntimeException as error:
            checked = error.getStatus().asException(error.getTrailers())
            raise checked from error.getCause()

    @overload
    @staticmethod
    def blockingServerStreamingCall(
        call: ClientCall[ReqT, RespT], request: ReqT, /
    ) -> ResponseIterator[RespT]: ...
    @overload
    @staticmethod
    def blockingServerStreamingCall(
        channel: Channel,
        method: MethodDescriptor[ReqT, RespT],
        options: CallOptions,
        request: ReqT,
        /,
    ) -> ResponseIterator[RespT]: ...
    @staticmethod
    def blockingServerStreamingCall(*arguments: Any) -> Any:
        """Send one request, and iterate over the responses.

        Overloads:
            blockingServerStreamingCall(call, request)
            blockingServerStreamingCall(channel, method, options, request)
        """
        call, request, caller = _blocking_call(arguments)
        responses = ResponseIterator(call, caller)
        send_only(call, request)
        return responses

    @staticmethod
    def blockingV2ServerStreamingCall(
        channel: Channel,
        method: MethodDescriptor[ReqT, RespT],
        options: CallOptions,
        request: ReqT,
        /,
    ) -> BlockingClientCall[ReqT, RespT]:
        stream = ClientCalls.blockingBidiStreamingCall(channel, method, options)
        stream._can_write = False
        send_only(stream._call, request)
        return stream

    @staticmethod
    def blockingBidiStreamingCall(
        channel: Channel, method: MethodDescriptor[ReqT, RespT], options: CallOptions, /
    ) -> BlockingClientCall[ReqT, RespT]:
        # Not the channel's executor, whose only thread may be the one that waits.
        on_workers = options.withExecutor(lambda task: task())
        return BlockingClientCall(channel.newCall(method, on_workers))

    blockingClientStreamingCall = blockingBidiStreamingCall
