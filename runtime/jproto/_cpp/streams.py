"""The streams that messages parse from and serialize to.

JavaCPP wraps them as opaque pointers, which only native code can make. These have
constructors, and C++'s methods for framing messages.
"""

from __future__ import annotations

import io as python_io
from collections.abc import MutableSequence
from typing import Any, BinaryIO, TypeAlias

from jproto._cpp import arrays
from jproto._cpp.arguments import count, whole, wrong_type
from jproto._cpp.arrays import BytePointer, IntPointer, Text
from jproto._cpp.memory import Block
from jproto._cpp.pointer import ObjectPointer, Pointer
from jproto._lang import IllegalArgumentException
from jproto._wire import coded_input, coded_output, io, varint
from jproto._wire.codes import RECURSION_LIMIT
from jproto._wire.errors import InvalidProtocolBufferException

IntTarget: TypeAlias = IntPointer | MutableSequence[int]
"""What stands for an `int*` that receives a result."""

Input: TypeAlias = Text | BinaryIO | coded_input.CodedInputStream
Output: TypeAlias = Pointer | bytearray | BinaryIO | coded_output.CodedOutputStream

_NO_LIMIT = 2**31 - 1


def put_int(target: IntTarget, number: int) -> None:
    if isinstance(target, IntPointer):
        target.put(number)
    elif isinstance(target, MutableSequence):
        target[0] = number
    else:
        raise wrong_type(target, "an IntPointer or a list")


class Source:
    """The state of an input stream."""

    def __init__(self, read: io.Read) -> None:
        self._read = read
        self._returned = python_io.BytesIO()
        self.position = 0

    def take(self, size: int = _NO_LIMIT) -> bytes:
        """`size` bytes, or fewer if the input ends first."""
        data = self._returned.read(size)
        data += io.read_up_to(self._read, size - len(data))
        self.position += len(data)
        return data

    def back_up(self, data: bytes) -> None:
        if data:
            self._returned = python_io.BytesIO(data + self._returned.read())
            self.position -= len(data)


class CodedSource:
    """The state of a coded input stream."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.start = source.position
        self.limit = _NO_LIMIT
        self.recursion_limit = RECURSION_LIMIT
        self.last_tag: int | None = 0
        """None after a read that ended with the input or at the limit."""

    @property
    def position(self) -> int:
        return self.source.position - self.start

    def take(self, size: int = _NO_LIMIT) -> bytes:
        return self.source.take(min(size, self.limit - self.position))

    def varint(self) -> int | None:
        data = b""
        while len(data) < varint.MAX_BYTES and (byte := self.take(1)):
            data += byte
            if byte < b"\x80":
                break
        try:
            stream = coded_input.CodedInputStream.newInstance(data)
            return stream.readRawVarint64() % 2**64
        except InvalidProtocolBufferException:
            return None


class Sink:
    """The state of an output stream."""

    def __init__(self, target: Any) -> None:
        self._target = target
        self.size = 0

    def write(self, data: bytes) -> None:
        if isinstance(self._target, BytePointer | bytearray):
            arrays.assign(self._target, data, append=True)
        elif isinstance(self._target, coded_output.CodedOutputStream):
            self._target.writeRawBytes(data)
        else:
            io.write_all(self._target, data)
        self.size += len(data)


class CodedSink:
    """The state of a coded output stream."""

    def __init__(self, sink: Sink, deterministic: bool) -> None:
        self.sink = sink
        self.start = sink.size
        self.deterministic = deterministic


def _state(stream: object, *classes: type) -> Any:
    """What a pointer points to, if that is of one of `classes`."""
    if isinstance(stream, Pointer) and not isinstance(stream, BytePointer):
        target = next(iter(stream._viewed().items()), None)
        if isinstance(target, classes):
            return target
    return None


def source_of(stream: Input, size: int | None = None) -> Source:
    found: Source | None = _state(stream, Source)
    if found is not None:
        return found
    if isinstance(stream, coded_input.CodedInputStream):
        return Source(python_io.BytesIO(coded_input.take_rest(stream)).read)
    if isinstance(stream, Text):
        return Source(python_io.BytesIO(arrays.contents(stream, size)).read)
    return Source(io.reader(stream))


def coded_source_of(stream: Input, size: int | None = None) -> CodedSource:
    return _state(stream, CodedSource) or CodedSource(source_of(stream, size))


def sink_of(stream: Output) -> Sink:
    found: Sink | None = _state(stream, Sink)
    if found is not None:
        return found
    if isinstance(stream, Pointer):
        return Sink(arrays.as_bytes(stream))
    if not isinstance(stream, bytearray | coded_output.CodedOutputStream):
        io.check_output(stream)
    return Sink(stream)


def coded_sink_of(stream: Output) -> CodedSink:
    deterministic = False
    if isinstance(stream, coded_output.CodedOutputStream):
        deterministic = coded_output.is_deterministic(stream)
    return _state(stream, CodedSink) or CodedSink(sink_of(stream), deterministic)


class _Stream(ObjectPointer):
    __slots__ = ()

    def _open(self, stream: Any, opener: Any, *arguments: Any) -> None:
        if stream is None or _state(stream, self._target_class):
            self._cast(stream)
        else:
            self._own(Block([opener(stream, *arguments)], owned=True), 1)


class ZeroCopyInputStream(_Stream):
    """Reads bytes, the first `size` bytes of a `BytePointer`, or a binary file."""

    __slots__ = ()

    _target_class = Source

    def __init__(self, source: Input | None = None, size: int | None = None, /) -> None:
        self._open(source, source_of, size)

    def Skip(self, size: int, /) -> bool:
        return len(self._target().take(count(size))) == size

    def ByteCount(self) -> int:
        position: int = self._target().position
        return position


class ZeroCopyOutputStream(_Stream):
    """Appends to a `BytePointer`, a bytearray or a binary file."""

    __slots__ = ()

    _target_class = Sink

    def __init__(self, target: Output | None = None, /) -> None:
        self._open(target, sink_of)

    def ByteCount(self) -> int:
        size: int = self._target().size
        return size


class CodedInputStream(_Stream):
    """Reads a `ZeroCopyInputStream`, or whatever that takes."""

    __slots__ = ()

    _target_class = CodedSource

    def __init__(self, source: Input | None = None, size: int | None = None, /) -> None:
        self._open(source, coded_source_of, size)

    def _coded(self) -> CodedSource:
        coded: CodedSource = self._target()
        return coded

    def ReadVarint32(self, target: IntTarget, /) -> bool:
        number = self._coded().varint()
        if number is not None:
            put_int(target, (number + 2**31) % 2**32 - 2**31)
        return number is not None

    def ReadTag(self) -> int:
        """0 at the end of the input."""
        coded = self._coded()
        start, tag = coded.position, coded.varint() or 0
        tag = (tag + 2**31) % 2**32 - 2**31
        coded.last_tag = tag if coded.position > start else None
        return tag

    def LastTagWas(self, tag: int, /) -> bool:
        return ((self._coded().last_tag or 0) - whole(tag)) % 2**32 == 0

    def ConsumedEntireMessage(self) -> bool:
        """Whether the last parse ended with the input or at the limit, not at a tag."""
        return self._coded().last_tag is None

    def Skip(self, size: int, /) -> bool:
        return whole(size) >= 0 and len(self._coded().take(size)) == size

    def PushLimit(self, size: int, /) -> int:
        """End the input after `size` more bytes. Returns what `PopLimit` takes."""
        coded = self._coded()
        outer = coded.limit
        if whole(size) >= 0:
            coded.limit = min(outer, coded.position + size)
        return outer

    def PopLimit(self, outer: int, /) -> None:
        coded = self._coded()
        if whole(outer) < coded.limit:
            raise IllegalArgumentException("PopLimit takes what PushLimit returned")
        coded.limit, coded.last_tag = outer, coded.last_tag or 0

    def BytesUntilLimit(self) -> int:
        """-1 if there is no limit."""
        coded = self._coded()
        return -1 if coded.limit == _NO_LIMIT else coded.limit - coded.position

    def CurrentPosition(self) -> int:
        return self._coded().position

    def SetRecursionLimit(self, limit: int, /) -> None:
        self._coded().recursion_limit = count(limit)


class CodedOutputStream(_Stream):
    """Writes to a `ZeroCopyOutputStream`, or whatever that takes. It has no buffer."""

    __slots__ = ()

    _target_class = CodedSink

    def __init__(self, target: Output | None = None, /) -> None:
        self._open(target, coded_sink_of)

    def _coded(self) -> CodedSink:
        coded: CodedSink = self._target()
        return coded

    def WriteRaw(self, data: Text, size: int | None = None, /) -> None:
        self._coded().sink.write(arrays.contents(data, size))

    def WriteVarint32(self, number: int, /) -> None:
        self.WriteRaw(varint.encode(whole(number) & 0xFFFF_FFFF))

    def WriteTag(self, tag: int, /) -> None:
        self.WriteVarint32(tag)

    def ByteCount(self) -> int:
        coded = self._coded()
        return coded.sink.size - coded.start

    def SetSerializationDeterministic(self, deterministic: bool, /) -> None:
        """Write the entries of maps in the order of their keys."""
        self._coded().deterministic = bool(deterministic)

    def IsSerializationDeterministic(self) -> bool:
        return self._coded().deterministic
