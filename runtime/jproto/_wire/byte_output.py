"""Targets that bytes are written to."""

from __future__ import annotations

from abc import ABC, abstractmethod

from jproto._lang import ABSENT, JavaObject
from jproto._wire import checks
from jproto._wire.checks import Buffer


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
