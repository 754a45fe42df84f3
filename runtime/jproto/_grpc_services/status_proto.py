"""`StatusProto`: failures that carry a `google.rpc.Status` in their trailers."""

from __future__ import annotations

from com.google.rpc.Status import Status as RichStatus
from io_.grpc import Metadata, Status, StatusException, StatusRuntimeException
from jproto._grpc import checks
from jproto._grpc_services.marshallers import ProtoUtils
from jproto._lang import ABSENT, IllegalArgumentException
from jproto._message.message import Message

_DETAILS = Metadata.Key.of(
    "grpc-status-details-bin",
    ProtoUtils.metadataMarshaller(RichStatus.getDefaultInstance()),
)


def _status_of(message: Message) -> Status:
    """Bindings under a prefix are as good as `com.google.rpc`, so the name decides."""
    checks.instance(message, Message, "The google.rpc.Status")
    name = message.getDescriptorForType().getFullName()
    if name != "google.rpc.Status":
        raise TypeError(f"Expected a google.rpc.Status, not a {name}")
    rich = RichStatus.parseFrom(message.toByteArray())
    status = Status.fromCodeValue(rich.getCode())
    if status.getCode().value() != rich.getCode():
        raise IllegalArgumentException("invalid status code")
    return status.withDescription(rich.getMessage())


def _trailers_with(rich: RichStatus, trailers: Metadata) -> Metadata:
    if trailers is ABSENT:
        trailers = Metadata()
    checks.instance(trailers, Metadata, "The metadata").discardAll(_DETAILS)
    trailers.put(_DETAILS, rich)
    return trailers


class StatusProto:
    """Converts between `com.google.rpc.Status` and the failures of calls."""

    @staticmethod
    def toStatusRuntimeException(
        statusProto: RichStatus, metadata: Metadata = ABSENT, /
    ) -> StatusRuntimeException:
        """`metadata` is changed, and becomes the trailers."""
        status = _status_of(statusProto)
        return status.asRuntimeException(_trailers_with(statusProto, metadata))

    @staticmethod
    def toStatusException(
        statusProto: RichStatus,
        metadata: Metadata = ABSENT,
        cause: BaseException | None = None,
        /,
    ) -> StatusException:
        """`metadata` is changed, and becomes the trailers."""
        status = _status_of(statusProto).withCause(cause)
        return status.asException(_trailers_with(statusProto, metadata))

    @staticmethod
    def fromThrowable(error: BaseException, /) -> RichStatus | None:
        """None unless `error` or one of its causes is a status exception."""
        status = Status.fromThrowable(error)
        if status.getCause() is error:
            return None
        trailers = Status.trailersFromThrowable(error)
        return StatusProto.fromStatusAndTrailers(status, trailers)

    @staticmethod
    def fromStatusAndTrailers(
        status: Status, trailers: Metadata | None, /
    ) -> RichStatus:
        """That in the trailers, or else one with the same code and description."""
        code = checks.instance(status, Status, "The status").getCode().value()
        sent = None
        if trailers is not None:
            sent = checks.instance(trailers, Metadata, "The trailers").get(_DETAILS)
        if sent is None:
            description = status.getDescription() or ""
            return RichStatus.newBuilder().setCode(code).setMessage(description).build()
        if sent.getCode() != code:
            raise IllegalArgumentException(
                "com.google.rpc.Status code must match gRPC status code"
            )
        return sent
