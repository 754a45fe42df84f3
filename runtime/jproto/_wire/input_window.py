"""The raw half of `CodedInputStream`: a buffer over the source, and the limits on it."""

from __future__ import annotations

from jproto._lang import IllegalArgumentException, JavaObject
from jproto._wire import checks, errors, io
from jproto._wire.checks import MAX_INT, WritableBuffer

NO_LIMIT = MAX_INT
_SKIP_CHUNK = 1 << 16


class InputWindow(JavaObject):
    """Bytes from memory or a stream, up to the innermost limit.

    `_data[_pos:_end]` can be read with no further check, and `_base + _pos` is the
    position that limits are counted in. Everything else goes through `_take`.
    """

    __slots__ = (
        "_base",
        "_buffer_size",
        "_data",
        "_end",
        "_limit",
        "_pos",
        "_read",
        "_size_limit",
    )

    _base: int
    _buffer_size: int
    _data: bytes
    _end: int
    _limit: int
    _pos: int
    _read: io.Read | None
    _size_limit: int

    def _open(self, data: bytes, read: io.Read | None, buffer_size: int) -> None:
        self._data = data
        self._read = read
        self._buffer_size = buffer_size
        self._base = self._pos = 0
        self._end = len(data)
        self._limit = NO_LIMIT if read else len(data)
        self._size_limit = MAX_INT

    def _place_end(self) -> None:
        end = self._limit
        if self._read is not None and self._size_limit < end:
            end = self._size_limit
        end -= self._base
        if end > len(self._data):
            end = len(self._data)
        self._end = end if end > self._pos else self._pos

    def _replace_buffer(self, data: bytes, skipped: int = 0) -> None:
        """Move past the whole buffer, and `skipped` bytes that bypassed it."""
        self._base += len(self._data) + skipped
        self._data = data
        self._pos = 0
        self._place_end()

    def _has_more(self) -> bool:
        """Whether a byte precedes the limit, even one that the size limit forbids."""
        if self._pos < self._end:
            return True
        if self._read is None or self._base + self._pos >= self._limit != NO_LIMIT:
            return False
        if self._pos == len(self._data):
            # Leave in the stream what lies past the size limit.
            allowed = self._size_limit - self._base - self._pos
            request = max(1, min(self._buffer_size, allowed))
            self._replace_buffer(io.read_some(self._read, request))
        return self._pos < len(self._data)

    def _take(self, size: int) -> bytes:
        """The next `size` bytes."""
        pos = self._pos
        if 0 <= size <= self._end - pos:
            self._pos = pos + size
            return self._data[pos : pos + size]
        if size < 0:
            raise errors.negative_size()
        if self._read is None:
            raise errors.truncated()
        goal = self._base + pos + size
        if goal > self._size_limit:
            raise errors.too_large()
        if goal > self._limit:
            raise errors.truncated()
        if size > self._buffer_size:
            return self._take_unbuffered(self._read, size, size)
        chunks = []
        while size:
            if not self._has_more():
                raise errors.truncated()
            chunk = self._data[self._pos : self._pos + size]
            self._pos += len(chunk)
            size -= len(chunk)
            chunks.append(chunk)
        self._place_end()
        return b"".join(chunks)

    def _take_unbuffered(self, read: io.Read, least: int, most: int) -> bytes:
        """Up to `most` bytes, straight from the stream once the buffer is used up."""
        head = self._data[self._pos : self._pos + most]
        self._pos += len(head)
        if len(head) < most:
            tail = io.read_up_to(read, most - len(head))
            self._replace_buffer(b"", len(tail))
            head += tail
        self._place_end()
        if len(head) < least:
            raise errors.truncated()
        return head

    def _take_rest(self) -> bytes:
        if self._read is None:
            return self._take(self._end - self._pos)
        position = self._base + self._pos
        if self._limit != NO_LIMIT:
            return self._take(max(0, self._limit - position))
        data = self._take_unbuffered(self._read, 0, max(0, self._size_limit - position))
        if self._base + self._pos >= self._size_limit and self._has_more():
            raise errors.too_large()
        return data

    def readRawByte(self) -> int:
        """One byte, from -128 to 127."""
        byte = self._take(1)[0]
        return byte - 256 if byte > 127 else byte

    def readRawBytes(self, size: int, /) -> bytes:
        return self._take(checks.int32(size))

    def streamRawBytes(
        self, target: WritableBuffer, offset: int, length: int, /
    ) -> int:
        """Read up to `length` bytes into `target`: the count, or -1 at the end."""
        target = checks.writable(target)
        offset, length = checks.int32(offset), checks.int32(length)
        checks.span(offset, offset + length, len(target))
        if length == 0:
            return 0
        if not self._has_more():
            return -1
        data = self._take(max(1, min(length, self._end - self._pos)))
        target[offset : offset + len(data)] = data
        return len(data)

    def skipRawBytes(self, size: int, /) -> None:
        size = checks.int32(size)
        if size < 0:
            raise errors.negative_size()
        if size <= self._end - self._pos:
            self._pos += size
            return
        if self._read is None or self._base + self._pos + size > self._limit:
            raise errors.truncated()
        # Skipping holds no memory, so as in Java the size limit does not stop it.
        while size:
            step = min(size, _SKIP_CHUNK)
            self._take_unbuffered(self._read, step, step)
            size -= step

    def pushLimit(self, byteLimit: int, /) -> int:
        """Make the input end after `byteLimit` more bytes; give the result to popLimit."""
        if type(byteLimit) is not int:
            byteLimit = checks.int32(byteLimit)
        if byteLimit < 0:
            raise errors.negative_size()
        old = self._limit
        end = self._pos + byteLimit
        limit = self._base + end
        if limit > old:
            raise errors.too_large() if limit > MAX_INT else errors.truncated()
        self._limit = limit
        if end <= self._end:
            self._end = end
        else:
            self._place_end()
        return old

    def popLimit(self, oldLimit: int, /) -> None:
        self._limit = oldLimit if type(oldLimit) is int else checks.int32(oldLimit)
        self._place_end()

    def getBytesUntilLimit(self) -> int:
        """The bytes left before the current limit, or -1 if there is none."""
        if self._limit == NO_LIMIT:
            return -1
        return self._limit - self._base - self._pos

    def isAtEnd(self) -> bool:
        """Whether the input or the current limit has been reached."""
        return self._pos >= self._end and not self._has_more()

    def getTotalBytesRead(self) -> int:
        """The bytes read since the start or the last resetSizeCounter."""
        return self._base + self._pos

    def setSizeLimit(self, limit: int, /) -> int:
        """Cap what is read from a stream, and return the old cap. Arrays have none."""
        limit = checks.int32(limit)
        if limit < 0:
            raise IllegalArgumentException(f"Size limit cannot be negative: {limit}")
        old, self._size_limit = self._size_limit, limit
        if self._read is not None:
            self._place_end()
        return old

    def resetSizeCounter(self) -> None:
        """Count from here, for the size limit and for any limit that is pushed."""
        self._base = -self._pos
        if self._read is not None:
            self._place_end()

    def enableAliasing(self, enabled: bool, /) -> None:
        """Has no effect: what is read never shares memory that could change."""
        checks.boolean(enabled)
