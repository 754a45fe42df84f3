"""The exceptions of parsing and building, with Java's wording."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Self, TypeAlias

from jproto._java.lists import FixedList, JavaList
from jproto._lang import IOException, NullPointerException, RuntimeException
from jproto._wire.checks import wrong_type


class InvalidProtocolBufferException(IOException):
    """The input is not a valid message."""

    __module__ = "com.google.protobuf"

    _unfinished: Any = None

    def __init__(
        self,
        message: str | BaseException | None = None,
        cause: BaseException | None = None,
    ) -> None:
        if isinstance(message, BaseException):
            cause = message
            message = str(cause) if cause.args else None
        super().__init__(message, cause)

    def setUnfinishedMessage(self, message: Any, /) -> Self:
        self._unfinished = message
        return self

    def getUnfinishedMessage(self) -> Any:
        """What was parsed before the error, or None."""
        return self._unfinished

    def unwrapIOException(self) -> OSError:
        """The stream's own error if that was the cause, otherwise this one."""
        return self.__cause__ if isinstance(self.__cause__, OSError) else self

    InvalidWireTypeException: TypeAlias = "_InvalidWireTypeException"


class _InvalidWireTypeException(InvalidProtocolBufferException):
    """A tag has wire type 6 or 7."""

    __module__ = "com.google.protobuf"
    __qualname__ = "InvalidProtocolBufferException.InvalidWireTypeException"


# A class cannot be subclassed inside its own body.
_InvalidWireTypeException.__name__ = "InvalidWireTypeException"
InvalidProtocolBufferException.InvalidWireTypeException = _InvalidWireTypeException


class UninitializedMessageException(RuntimeException):
    """A message was built without all its required fields."""

    __module__ = "com.google.protobuf"

    def __init__(self, missing: Iterable[str] | Any, /) -> None:
        """Takes the paths of the missing fields, or else the message."""
        self._missing: FixedList[str] | None = None
        if hasattr(missing, "isInitialized"):
            super().__init__(
                "Message was missing required fields.  (Lite runtime could not "
                "determine which fields were missing)."
            )
        elif missing is None or isinstance(missing, str):
            raise wrong_type(missing, "a list of field paths or a message")
        else:
            self._missing = FixedList(missing)
            super().__init__(
                "Message missing required fields: " + ", ".join(self._missing)
            )

    def getMissingFields(self) -> JavaList[str]:
        """The path of each missing field, such as `foo.bar[5].baz`."""
        if self._missing is None:
            raise NullPointerException("The missing fields are not known")
        return self._missing

    def asInvalidProtocolBufferException(self) -> InvalidProtocolBufferException:
        return InvalidProtocolBufferException(self.getMessage())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ((),), {**vars(self), "args": self.args}


def truncated() -> InvalidProtocolBufferException:
    return InvalidProtocolBufferException(
        "While parsing a protocol message, the input ended unexpectedly in the middle "
        "of a field.  This could mean either that the input has been truncated or that "
        "an embedded message misreported its own length."
    )


def negative_size() -> InvalidProtocolBufferException:
    return InvalidProtocolBufferException(
        "CodedInputStream encountered an embedded string or message which claimed to "
        "have negative size."
    )


def malformed_varint() -> InvalidProtocolBufferException:
    return InvalidProtocolBufferException(
        "CodedInputStream encountered a malformed varint."
    )


def invalid_tag() -> InvalidProtocolBufferException:
    return InvalidProtocolBufferException(
        "Protocol message contained an invalid tag (zero)."
    )


def long_tag() -> InvalidProtocolBufferException:
    return InvalidProtocolBufferException(
        "Protocol message contained an invalid tag (more than 32 bits)."
    )


def invalid_end_tag() -> InvalidProtocolBufferException:
    return InvalidProtocolBufferException(
        "Protocol message end-group tag did not match expected tag."
    )


def invalid_wire_type() -> InvalidProtocolBufferException:
    return _InvalidWireTypeException("Protocol message tag had invalid wire type.")


def too_deep() -> InvalidProtocolBufferException:
    return InvalidProtocolBufferException(
        "Protocol message had too many levels of nesting.  May be malicious.  Use "
        "setRecursionLimit() to increase the recursion depth limit."
    )


def too_large() -> InvalidProtocolBufferException:
    return InvalidProtocolBufferException(
        "Protocol message was too large.  May be malicious.  Use "
        "CodedInputStream.setSizeLimit() to increase the size limit. If reading "
        "multiple messages, consider resetting the counter between each message using "
        "CodedInputStream.resetSizeCounter()."
    )


def invalid_utf8() -> InvalidProtocolBufferException:
    return InvalidProtocolBufferException("Protocol message had invalid UTF-8.")
