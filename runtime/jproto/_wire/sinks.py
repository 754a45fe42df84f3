"""Where a `CodedOutputStream` puts its bytes."""

from __future__ import annotations

from jproto._lang import (
    ABSENT,
    IllegalArgumentException,
    IndexOutOfBoundsException,
    IOException,
    UnsupportedOperationException,
)
from jproto._wire import checks, io
from jproto._wire.checks import Buffer

# Java never buffers less than a tag and a varint.
_SMALLEST_BUFFER = 20


class OutOfSpaceException(IOException):
    """The buffer being written is full."""

    __module__ = "com.google.protobuf"
    __qualname__ = "CodedOutputStream.OutOfSpaceException"


class StreamSink:
    """Gathers small writes for a stream."""

    __slots__ = ("_capacity", "_flushed", "_pending", "_stream")

    def __init__(self, stream: io.OutputStream, capacity: int) -> None:
        if checks.int32(capacity) < 0:
            raise IllegalArgumentException("bufferSize must be >= 0")
        self._stream = io.check_output(stream)
        self._capacity = max(capacity, _SMALLEST_BUFFER)
        self._pending = bytearray()
        self._flushed = 0

    def put(self, data: Buffer) -> None:
        if len(self._pending) + len(data) > self._capacity:
            self.flush()
            if len(data) > self._capacity:
                self._write(data)
                return
        self._pending += data

    def flush(self) -> None:
        if self._pending:
            self._write(self._pending)
            self._pending.clear()

    def _write(self, data: Buffer) -> None:
        # The stream may keep what it is given, so it gets nothing that can change.
        io.write_all(self._stream, bytes(data))
        self._flushed += len(data)

    def total(self) -> int:
        return self._flushed + len(self._pending)

    def space_left(self) -> int:
        raise UnsupportedOperationException(
            "spaceLeft() can only be called on CodedOutputStreams that are writing to "
            "a flat array or ByteBuffer."
        )


class BufferSink:
    """Writes straight into a part of the caller's buffer."""

    __slots__ = ("_limit", "_position", "_start", "_target")

    def __init__(self, target: Buffer, offset: int = 0, length: int = ABSENT) -> None:
        if isinstance(target, bytes) or getattr(target, "readonly", False):
            raise IllegalArgumentException("ByteBuffer is read-only")
        self._target = checks.writable(target)
        size = len(self._target)
        offset = checks.int32(offset)
        length = size if length is ABSENT else checks.int32(length)
        if offset < 0 or length < 0 or offset + length > size:
            raise IllegalArgumentException(
                f"Array range is invalid. Buffer.length={size}, offset={offset}, "
                f"length={length}"
            )
        self._start = self._position = offset
        self._limit = offset + length

    def put(self, data: Buffer) -> None:
        end = self._position + len(data)
        # A bytearray can shrink, and assigning past its end would misplace the data.
        if end > self._limit or end > len(self._target):
            where = f"Pos: {self._position}, limit: {self._limit}, len: {len(data)}"
            raise OutOfSpaceException(
                "CodedOutputStream was writing to a flat byte array and ran out of "
                f"space.: {where}",
                IndexOutOfBoundsException(where),
            )
        self._target[self._position : end] = data
        self._position = end

    def flush(self) -> None:
        """Nothing is held back."""

    def total(self) -> int:
        return self._position - self._start

    def space_left(self) -> int:
        return self._limit - self._position
