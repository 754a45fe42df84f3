"""Targets that bytes are written to."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Self

from jproto._class_modules import LazyModule
from jproto._lang import ABSENT, IllegalArgumentException, JavaObject
from jproto._wire import checks, io
from jproto._wire.checks import Buffer

if TYPE_CHECKING:
    from jproto._wire import bytestring as _bytestring
else:
    _bytestring = LazyModule("jproto._wire.bytestring")


def written(data: int | Buffer, offset: int, length: int) -> Buffer:
    """The bytes that `write(byte)`, `write(data)` or `write(data, offset, length)` means."""
    if isinstance(data, int) and offset is ABSENT:
        return bytes((checks.int32(data) & 0xFF,))
    return checks.readable(data, offset, length)  # type: ignore[arg-type]


class ByteOutput(JavaObject, ABC):
    """A target for `UnsafeByteOperations.unsafeWriteTo`."""

    __module__ = "com.google.protobuf"
    __slots__ = ()

    @abstractmethod
    def write(
        self, data: int | Buffer, offset: int = ABSENT, length: int = ABSENT, /
    ) -> None:
        """Take a byte, a buffer or part of one; the caller may change it afterwards."""

    @abstractmethod
    def writeLazy(
        self, data: Buffer, offset: int = ABSENT, length: int = ABSENT, /
    ) -> None:
        """Take a buffer, or part of one, that will not change and may be kept."""


class Output(JavaObject):
    """A binary stream that collects a `ByteString`."""

    __module__ = "com.google.protobuf"
    __qualname__ = "ByteString.Output"
    __slots__ = ("_buffer",)

    def __init__(self, initialCapacity: int = 0, /) -> None:
        if checks.int32(initialCapacity) < 0:
            raise IllegalArgumentException("Buffer size < 0")
        self._buffer = bytearray()

    def write(
        self, data: int | Buffer, offset: int = ABSENT, length: int = ABSENT, /
    ) -> int:
        """Append a byte, a buffer or part of one, and return the count as files do."""
        chunk = written(data, offset, length)
        self._buffer += chunk
        return len(chunk)

    def toByteString(self) -> _bytestring.ByteString:
        from jproto._wire.bytestring import ByteString

        return ByteString.copyFrom(self._buffer)

    def writeTo(self, stream: io.OutputStream, /) -> None:
        io.write_all(stream, bytes(self._buffer))

    def size(self) -> int:
        return len(self._buffer)

    def reset(self) -> None:
        self._buffer = bytearray()

    def flush(self) -> None:
        """Does nothing: nothing is held back."""

    def close(self) -> None:
        """Does nothing: the stream stays usable."""

    def toString(self) -> str:
        return f"<ByteString.Output@{id(self) & checks.MAX_INT:x} size={self.size()}>"

    __repr__ = toString

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
