"""What each kind of rpc looks like in a service and in each stub.

`{Req}` and `{Resp}` stand for the message classes, `{method}` for the descriptor, and
the other fields for names of the runtime.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Shape:
    parameters: tuple[str, ...]
    returns: str
    callee: str
    arguments: tuple[str, ...]


@dataclass(frozen=True)
class Stub:
    suffix: str
    factory: str
    base: str
    doc: str
    shapes: dict[str, Shape]
    """By kind of rpc. A stub has no method for a kind that is missing."""


LOCAL_NAMES = ("call", "channel", "request", "responseObserver", "self", "service")

_REQUEST = "request: {Req}"
_OBSERVER = "responseObserver: {StreamObserver}[{Resp}]"
_TARGET = ("self._stub_channel", "{method}", "self._stub_options")

_ONE_REQUEST = Shape(
    (_REQUEST, _OBSERVER),
    "None",
    "{ServerCalls}.asyncUnimplementedUnaryCall",
    ("{method}", "responseObserver"),
)
_MANY_REQUESTS = Shape(
    (_OBSERVER,),
    "{StreamObserver}[{Req}]",
    "{ServerCalls}.asyncUnimplementedStreamingCall",
    ("{method}", "responseObserver"),
)
SERVICE = {
    "UNARY": _ONE_REQUEST,
    "SERVER_STREAMING": _ONE_REQUEST,
    "CLIENT_STREAMING": _MANY_REQUESTS,
    "BIDI_STREAMING": _MANY_REQUESTS,
}


def _observed(name: str, *, one_request: bool) -> Shape:
    callee = f"{{ClientCalls}}.{name}"
    if one_request:
        arguments = ("call", "request", "responseObserver")
        return Shape((_REQUEST, _OBSERVER), "None", callee, arguments)
    returns = "{ClientCallStreamObserver}[{Req}]"
    return Shape((_OBSERVER,), returns, callee, ("call", "responseObserver"))


def _blocking(name: str, returns: str, *, one_request: bool) -> Shape:
    callee = f"{{ClientCalls}}.{name}"
    if one_request:
        return Shape((_REQUEST,), returns, callee, (*_TARGET, "request"))
    return Shape((), returns, callee, _TARGET)


_STREAM = "{BlockingClientCall}[{Req}, {Resp}]"

STUBS = (
    Stub(
        "Stub",
        "newStub",
        "AbstractAsyncStub",
        "A stub whose responses go to observers.",
        {
            "UNARY": _observed("asyncUnaryCall", one_request=True),
            "SERVER_STREAMING": _observed("asyncServerStreamingCall", one_request=True),
            "CLIENT_STREAMING": _observed(
                "asyncClientStreamingCall", one_request=False
            ),
            "BIDI_STREAMING": _observed("asyncBidiStreamingCall", one_request=False),
        },
    ),
    Stub(
        "BlockingStub",
        "newBlockingStub",
        "AbstractBlockingStub",
        "A stub that waits, for the methods that take one request.",
        {
            "UNARY": _blocking("blockingUnaryCall", "{Resp}", one_request=True),
            "SERVER_STREAMING": _blocking(
                "blockingServerStreamingCall",
                "{ResponseIterator}[{Resp}]",
                one_request=True,
            ),
        },
    ),
    Stub(
        "BlockingV2Stub",
        "newBlockingV2Stub",
        "AbstractBlockingStub",
        "A stub that waits, for all methods. It raises StatusException.",
        {
            "UNARY": _blocking("blockingV2UnaryCall", "{Resp}", one_request=True),
            "SERVER_STREAMING": _blocking(
                "blockingV2ServerStreamingCall", _STREAM, one_request=True
            ),
            "CLIENT_STREAMING": _blocking(
                "blockingClientStreamingCall", _STREAM, one_request=False
            ),
            "BIDI_STREAMING": _blocking(
                "blockingBidiStreamingCall", _STREAM, one_request=False
            ),
        },
    ),
    Stub(
        "FutureStub",
        "newFutureStub",
        "AbstractFutureStub",
        "A stub that returns futures, for the unary methods.",
        {
            "UNARY": Shape(
                (_REQUEST,),
                "{ListenableFuture}[{Resp}]",
                "{ClientCalls}.futureUnaryCall",
                ("call", "request"),
            )
        },
    ),
)
