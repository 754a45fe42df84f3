"""`java.nio.ByteBuffer`. Protobuf's methods take its `remainingBytes()`."""

from __future__ import annotations

import struct
from typing import Any, Literal, Self, TypeAlias, overload

from jproto._jdk.errors import BufferOverflowException, BufferUnderflowException
from jproto._lang import (
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
    JavaObject,
    UnsupportedOperationException,
)

ByteOrder: TypeAlias = Literal["BIG_ENDIAN", "LITTLE_ENDIAN"]


def part_of(data: bytes | bytearray, offset: int, length: int | None) -> memoryview:
    length = len(data) - offset if length is None else length
    if not 0 <= offset <= offset + length <= len(data):
        raise IndexOutOfBoundsException(
            f"Range [{offset}, {offset} + {length}) out of bounds for length {len(data)}"
        )
    return memoryview(data)[offset : offset + length]


class ByteBuffer(JavaObject):
    """Over `bytes` it is read-only. Numbers are read at the position, or at an index."""

    def __init__(self, data: bytes | bytearray | memoryview, /) -> None:
        self._array = data
        self._view = memoryview(data)
        self._position, self._limit = 0, len(data)
        self._mark: int | None = None
        self._order: ByteOrder = "BIG_ENDIAN"

    @staticmethod
    def allocate(capacity: int, /) -> ByteBuffer:
        if capacity < 0:
            raise IllegalArgumentException(f"capacity < 0: ({capacity} < 0)")
        return ByteBuffer(bytearray(capacity))

    @staticmethod
    def wrap(
        data: bytes | bytearray, offset: int = 0, length: int | None = None, /
    ) -> ByteBuffer:
        end = offset + len(part_of(data, offset, length))
        return ByteBuffer(data).limit(end).position(offset)

    def array(self) -> bytearray:
        if not isinstance(self._array, bytearray):
            raise UnsupportedOperationException("This buffer has no array of its own")
        return self._array

    def remainingBytes(self) -> memoryview:
        """What lies between the position and the limit. The position stays."""
        return self._view[self._position : self._limit]

    def read(self, count: int | None = None, /) -> bytes:
        """The next `count` bytes, or all that remain."""
        count = self.remaining() if count is None else count
        return bytes(self._take(None, count, BufferUnderflowException))

    def capacity(self) -> int:
        return len(self._view)

    def remaining(self) -> int:
        return self._limit - self._position

    def hasRemaining(self) -> bool:
        return self._position < self._limit

    @overload
    def position(self, /) -> int: ...
    @overload
    def position(self, position: int, /) -> Self: ...
    def position(self, position: int | None = None, /) -> int | Self:
        """Read or set it.

        Overloads:
            position()
            position(position)
        """
        if position is None:
            return self._position
        return self._place(position, self._limit)

    @overload
    def limit(self, /) -> int: ...
    @overload
    def limit(self, limit: int, /) -> Self: ...
    def limit(self, limit: int | None = None, /) -> int | Self:
        """Read or set it.

        Overloads:
            limit()
            limit(limit)
        """
        if limit is None:
            return self._limit
        return self._place(min(self._position, limit), limit)

    @overload
    def order(self, /) -> ByteOrder: ...
    @overload
    def order(self, order: ByteOrder, /) -> Self: ...
    def order(self, order: ByteOrder | None = None, /) -> ByteOrder | Self:
        """Read or set it.

        Overloads:
            order()
            order(order)
        """
        if order is None:
            return self._order
        self._order = order
        return self

    def _place(self, position: int, limit: int) -> Self:
        if not 0 <= position <= limit <= self.capacity():
            raise IllegalArgumentException(
                f"Position {position} and limit {limit} do not fit {self.capacity()} bytes"
            )
        self._position, self._limit = position, limit
        if self._mark is not None and self._mark > position:
            self._mark = None
        return self

    def _restart(self, limit: int) -> Self:
        self._mark = None
        return self._place(0, limit)

    def flip(self) -> Self:
        return self._restart(self._position)

    def rewind(self) -> Self:
        return self._restart(self._limit)

    def clear(self) -> Self:
        return self._restart(self.capacity())

    def compact(self) -> Self:
        rest = self.read()
        return self.clear().put(rest)

    def mark(self) -> Self:
        self._mark = self._position
        return self

    def reset(self) -> Self:
        if self._mark is None:
            raise IllegalStateException("The buffer has no mark")
        return self.position(self._mark)

    def slice(self) -> ByteBuffer:
        return ByteBuffer(self.remainingBytes())

    def duplicate(self) -> ByteBuffer:
        return ByteBuffer(self._array)._place(self._position, self._limit)

    def asReadOnlyBuffer(self) -> ByteBuffer:
        return ByteBuffer(self._view.toreadonly())._place(self._position, self._limit)

    def _take(self, index: int | None, size: int, error: type[Exception]) -> memoryview:
        if index is None:
            if size > self.remaining():
                raise error()
            index = self._position
            self._position += size
        elif not 0 <= index <= self._limit - size:
            raise IndexOutOfBoundsException(f"Index {index} out of bounds")
        return self._view[index : index + size]

    def _format(self, code: str) -> str:
        return (">" if self._order == "BIG_ENDIAN" else "<") + code

    def _get(self, code: str, index: int | None) -> Any:
        code = self._format(code)
        data = self._take(index, struct.calcsize(code), BufferUnderflowException)
        return struct.unpack(code, data)[0]

    def _write(self, index: int | None, data: bytes | memoryview) -> Self:
        if self._view.readonly:
            raise UnsupportedOperationException("This buffer is read-only")
        self._take(index, len(data), BufferOverflowException)[:] = data
        return self

    def _put(self, code: str, first: Any, second: float | None) -> Self:
        index, value = (None, first) if second is None else (first, second)
        return self._write(index, struct.pack(self._format(code), value))

    def get(
        self,
        indexOrTarget: int | bytearray | None = None,
        offset: int = 0,
        length: int | None = None,
        /,
    ) -> Any:
        """A signed byte; or, given a `bytearray`, fills that and returns the buffer."""
        if not isinstance(indexOrTarget, bytearray):
            return self._get("b", indexOrTarget)
        target = part_of(indexOrTarget, offset, length)
        target[:] = self.read(len(target))
        return self

    def put(
        self,
        source: int | bytes | bytearray | ByteBuffer,
        valueOrOffset: int | None = None,
        length: int | None = None,
        /,
    ) -> Self:
        """A byte, an index and a byte, bytes or a part of them, or another buffer."""
        if isinstance(source, int):
            return self._put("b", source, valueOrOffset)
        if isinstance(source, ByteBuffer):
            self._write(None, source.remainingBytes())
            source.position(source.limit())
            return self
        return self._write(None, part_of(source, valueOrOffset or 0, length))

    def getShort(self, index: int | None = None, /) -> int:
        return int(self._get("h", index))

    def getInt(self, index: int | None = None, /) -> int:
        return int(self._get("i", index))

    def getLong(self, index: int | None = None, /) -> int:
        return int(self._get("q", index))

    def getFloat(self, index: int | None = None, /) -> float:
        return float(self._get("f", index))

    def getDouble(self, index: int | None = None, /) -> float:
        return float(self._get("d", index))

    def putShort(self, indexOrValue: int, value: int | None = None, /) -> Self:
        return self._put("h", indexOrValue, value)

    def putInt(self, indexOrValue: int, value: int | None = None, /) -> Self:
        return self._put("i", indexOrValue, value)

    def putLong(self, indexOrValue: int, value: int | None = None, /) -> Self:
        return self._put("q", indexOrValue, value)

    def putFloat(self, indexOrValue: float, value: float | None = None, /) -> Self:
        return self._put("f", indexOrValue, value)

    def putDouble(self, indexOrValue: float, value: float | None = None, /) -> Self:
        return self._put("d", indexOrValue, value)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ByteBuffer):
            return NotImplemented
        return self.remainingBytes() == other.remainingBytes()

    def __hash__(self) -> int:
        return hash(bytes(self.remainingBytes()))
