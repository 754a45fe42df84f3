"""The iterator and the comparator that `ByteString` hands out."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Self

from jproto._class_modules import LazyModule
from jproto._lang import NoSuchElementException, UnsupportedOperationException
from jproto._wire import checks
from jproto._wire.held_bytes import HeldBytes

if TYPE_CHECKING:
    from jproto._wire import bytestring as _bytestring
else:
    _bytestring = LazyModule("jproto._wire.bytestring")


class ByteIterator:
    """Yields signed bytes, in Java's style or Python's."""

    __module__ = "com.google.protobuf"
    __qualname__ = "ByteString.ByteIterator"
    __slots__ = ("_bytes", "_position")

    def __init__(self, data: bytes) -> None:
        self._bytes = memoryview(data).cast("b")
        self._position = 0

    def hasNext(self) -> bool:
        return self._position < len(self._bytes)

    def nextByte(self) -> int:
        position = self._position
        if position >= len(self._bytes):
            raise NoSuchElementException()
        self._position = position + 1
        return self._bytes[position]

    next = nextByte

    def forEachRemaining(self, action: Callable[[int], object], /) -> None:
        for byte in self:
            action(byte)

    def remove(self) -> None:
        raise UnsupportedOperationException("A ByteString cannot be changed")

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> int:
        if not self.hasNext():
            raise StopIteration
        return self.nextByte()


class UnsignedComparator:
    """Orders by unsigned bytes. Callable, so `functools.cmp_to_key` takes it."""

    __slots__ = ("_sign",)

    def __init__(self, sign: int = 1) -> None:
        self._sign = sign

    def compare(
        self, first: _bytestring.ByteString, second: _bytestring.ByteString, /
    ) -> int:
        for value in first, second:
            if not isinstance(value, HeldBytes):
                raise checks.wrong_type(value, "a ByteString")
        left, right = first.toByteArray(), second.toByteArray()
        return self._sign * ((left > right) - (left < right))

    __call__ = compare

    def reversed(self) -> UnsignedComparator:
        return UnsignedComparator(-self._sign)
