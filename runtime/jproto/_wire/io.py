"""Reads and writes binary file objects, whose calls may move fewer bytes than asked."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from io import RawIOBase, TextIOBase
from typing import Any, Protocol

from jproto._lang import ABSENT, IOException
from jproto._wire import checks, errors, varint
from jproto._wire.checks import MAX_INT, Buffer


class InputStream(Protocol):
    def read(self, size: int, /) -> bytes | None: ...


class OutputStream(Protocol):
    def write(self, data: bytes, /) -> object: ...


Read = Callable[[int], Any]

# A file allocates what it is asked for, so requests grow only as data arrives.
_FIRST_REQUEST = 1 << 16
_GROWTH = 4


def reader(stream: InputStream) -> Read:
    """The stream's `read`, after a check that it is a binary stream."""
    try:
        return stream.read
    except AttributeError:
        raise checks.wrong_type(stream, "a binary stream to read") from None


def eager_reader(stream: InputStream) -> Read:
    """Like `reader`, but on a pipe or a socket it returns what has arrived."""
    for cls in type(stream).__mro__:
        if "read" in vars(cls):
            # An inherited read1 would bypass a subclass's own read.
            if "read1" in vars(cls):
                read: Read = stream.read1  # type: ignore[attr-defined]
                return read
            break
    return reader(stream)


def buffers_reader(buffers: Iterable[Buffer]) -> Read:
    """A `read` function over several buffers in a row."""
    remaining = iter(buffers)
    current = memoryview(b"")

    def read(size: int) -> bytes:
        nonlocal current
        while not current:
            buffer = next(remaining, ABSENT)
            if buffer is ABSENT:
                return b""
            current = memoryview(checks.readable(buffer))
        chunk, current = current[:size], current[size:]
        return bytes(chunk)

    return read


def read_some(read: Read, size: int) -> bytes:
    """The result of one read: empty only at the end of the stream."""
    chunk = read(size)
    if type(chunk) is bytes:
        return chunk
    if chunk is None:
        raise IOException("The stream is non-blocking and has no data ready")
    if isinstance(chunk, str):
        raise TypeError("Expected a binary stream, got a text stream: open with 'rb'")
    return bytes(checks.readable(chunk))


def read_up_to(read: Read, size: int) -> bytes:
    """`size` bytes, or fewer if the stream ends first."""
    if size <= 0:
        return b""
    chunk = read_some(read, min(size, _FIRST_REQUEST))
    received = len(chunk)
    if received == size:
        return chunk
    chunks = []
    while chunk:
        chunks.append(chunk)
        if received >= size:
            break
        request = min(size - received, max(_FIRST_REQUEST, _GROWTH * len(chunk)))
        chunk = read_some(read, request)
        received += len(chunk)
    return b"".join(chunks)


def read_all(stream: InputStream) -> bytes:
    """The rest of the stream, which must fit Java's limit of 2 GB."""
    data = read_up_to(reader(stream), MAX_INT + 1)
    if len(data) > MAX_INT:
        raise errors.too_large()
    return data


def finish_varint32(first_byte: int, read: Read) -> int:
    """The varint that starts with `first_byte`, reading nothing past its end."""
    if not first_byte & 0x80:
        return first_byte
    value = first_byte & 0x7F
    for shift in range(7, 7 * varint.MAX_BYTES, 7):
        byte = read_some(read, 1)
        if not byte:
            raise errors.truncated()
        value |= (byte[0] & 0x7F) << shift
        if byte[0] < 0x80:
            return checks.signed32(value)
    raise errors.malformed_varint()


def read_delimited(stream: InputStream, *, wrapping: bool = False) -> bytes | None:
    """The next length-prefixed record, or None at the end of the stream.

    With `wrapping`, a failure to read becomes a cause, as in Java's parsers.
    """
    read = reader(stream)
    try:
        first = read_some(read, 1)
        if not first:
            return None
        size = finish_varint32(first[0], read)
        data = read_up_to(read, max(size, 0))
    except OSError as error:
        if wrapping:
            raise errors.InvalidProtocolBufferException(error) from error
        raise
    if size < 0:
        raise errors.negative_size()
    if len(data) < size:
        raise errors.truncated()
    return data


def check_output(stream: OutputStream) -> OutputStream:
    if not hasattr(stream, "write"):
        raise checks.wrong_type(stream, "a binary stream to write")
    if isinstance(stream, TextIOBase):
        raise TypeError("Expected a binary stream, got a text stream: open with 'wb'")
    return stream


def write_all(stream: OutputStream, data: bytes) -> None:
    """Write all of `data`, however little the stream takes at a time."""
    try:
        count = stream.write(data)
    except (AttributeError, TypeError):
        check_output(stream)
        raise
    if count == len(data):
        return
    rest: Any = memoryview(data)
    # Streams written by hand often return nothing, and take everything.
    while type(count) is int or isinstance(stream, RawIOBase):
        if type(count) is not int or count <= 0:
            if rest:
                raise IOException("The stream is full or non-blocking: it took no data")
            return
        rest = rest[count:]
        if not rest:
            return
        count = stream.write(rest)
