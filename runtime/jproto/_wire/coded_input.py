"""`CodedInputStream`: reads the values of the binary format one at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from struct import Struct
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeVar, final, overload

from jproto._class_modules import LazyModule
from jproto._deprecation import deprecated
from jproto._lang import ABSENT, IllegalArgumentException
from jproto._wire import checks, codes, errors, io, utf8, varint, wire_format
from jproto._wire.bytestring import ByteString, wrap
from jproto._wire.checks import MASK_32, MASK_64, MAX_INT, Buffer
from jproto._wire.input_window import InputWindow

if TYPE_CHECKING:
    from jproto._wire import coded_output as _coded_output
    from jproto._wire import protocols as _protocols
else:
    _coded_output = LazyModule("jproto._wire.coded_output")
    _protocols = LazyModule("jproto._wire.protocols")

_Message = TypeVar("_Message")

_DEFAULT_BUFFER_SIZE = 4096

_unpack_int: Callable[[bytes], tuple[int, ...]] = Struct("<i").unpack
_unpack_long: Callable[[bytes], tuple[int, ...]] = Struct("<q").unpack
_unpack_float: Callable[[bytes], tuple[float, ...]] = Struct("<f").unpack
_unpack_double: Callable[[bytes], tuple[float, ...]] = Struct("<d").unpack

if TYPE_CHECKING:

    class _ReadRawVarint32(Protocol):
        @overload
        def __get__(
            self, instance: None, owner: type, /
        ) -> Callable[[int, io.InputStream], int]: ...
        @overload
        def __get__(self, instance: object, owner: type, /) -> Callable[[], int]: ...


@final
class CodedInputStream(InputWindow):
    """Reads tags and values from bytes or a stream. Integers come back signed."""

    __module__ = "com.google.protobuf"
    __slots__ = ("_depth", "_last_tag", "_message_depth", "_recursion_limit")

    _depth: int  # Open messages and groups.
    _message_depth: int  # Those of them that readMessage opened.
    _last_tag: int
    _recursion_limit: int

    def __init__(self, *arguments: object) -> None:
        raise TypeError("CodedInputStream has no constructor: use newInstance()")

    @overload
    @staticmethod
    def newInstance(
        source: Buffer | ByteString | Iterable[Buffer], /
    ) -> CodedInputStream: ...
    @overload
    @staticmethod
    def newInstance(data: Buffer, offset: int, length: int, /) -> CodedInputStream: ...
    @overload
    @staticmethod
    def newInstance(
        stream: io.InputStream, bufferSize: int = ..., /
    ) -> CodedInputStream: ...
    @staticmethod
    def newInstance(
        source: Any, offset_or_size: Any = ABSENT, length: Any = ABSENT
    ) -> CodedInputStream:
        """Read from bytes or a part of them, from several buffers, or from a stream.

        Overloads:
            newInstance(source)
            newInstance(data, offset, length)
            newInstance(stream, bufferSize=...)
        """
        coded = object.__new__(CodedInputStream)
        coded._depth = coded._message_depth = coded._last_tag = 0
        coded._recursion_limit = codes.RECURSION_LIMIT
        if isinstance(source, Buffer) or length is not ABSENT:
            if length is not ABSENT and checks.int32(length) < 0:
                raise IllegalArgumentException(errors.negative_size())
            coded._open(bytes(checks.readable(source, offset_or_size, length)), None, 0)
        elif hasattr(source, "read") or offset_or_size is not ABSENT:
            size = (
                _DEFAULT_BUFFER_SIZE
                if offset_or_size is ABSENT
                else checks.int32(offset_or_size)
            )
            if size <= 0:
                raise IllegalArgumentException("bufferSize must be > 0")
            coded._open(b"", io.eager_reader(source), size)
        elif type(source) is ByteString:
            coded._open(source.toByteArray(), None, 0)
        elif isinstance(source, Iterable) and not isinstance(source, str):
            coded._open(b"", io.buffers_reader(source), _DEFAULT_BUFFER_SIZE)
        else:
            raise checks.wrong_type(source, "bytes, buffers or a binary stream")
        return coded

    def readTag(self) -> int:
        """The next tag, or 0 at the end of the input or the current limit."""
        pos = self._pos
        if pos < self._end and 8 <= (tag := self._data[pos]) < 0x80:
            self._pos = pos + 1
            self._last_tag = tag
            return tag
        if pos >= self._end and not self._has_more():
            self._last_tag = 0
            return 0
        self._last_tag = tag = self.readInt32()
        if 0 <= tag < 8:
            raise errors.invalid_tag()
        return tag

    def getLastTag(self) -> int:
        return self._last_tag

    def checkLastTagWas(self, value: int, /) -> None:
        if self._last_tag != value and self._last_tag & MASK_32 != checks.bits32(value):
            raise errors.invalid_end_tag()

    def checkValidEndTag(self) -> None:
        """Refuse an end-group tag when no group is open."""
        if self._depth == self._message_depth:
            self.checkLastTagWas(0)

    def checkRecursionLimit(self) -> None:
        """Refuse to go one level deeper than the limit allows."""
        if self._depth >= self._recursion_limit:
            raise errors.too_deep()

    def setRecursionLimit(self, limit: int, /) -> int:
        """Cap the nesting of messages and groups, and return the old cap."""
        limit = checks.int32(limit)
        if limit < 0:
            raise IllegalArgumentException(
                f"Recursion limit cannot be negative: {limit}"
            )
        old, self._recursion_limit = self._recursion_limit, limit
        return old

    def _read_varint(self) -> int:
        """The next varint, unsigned and with up to 70 bits."""
        pos = self._pos
        end = pos + varint.MAX_BYTES
        value = shift = 0
        for byte in self._data[pos : end if end < self._end else self._end]:
            pos += 1
            if byte < 0x80:
                self._pos = pos
                return value | byte << shift
            value |= (byte & 0x7F) << shift
            shift += 7
        self._pos = pos
        while shift < 7 * varint.MAX_BYTES:
            byte = self._take(1)[0]
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
            shift += 7
        raise errors.malformed_varint()

    def readInt32(self) -> int:
        pos = self._pos
        if pos < self._end and (value := self._data[pos]) < 0x80:
            self._pos = pos + 1
            return value
        value = self._read_varint()
        return value if value <= MAX_INT else checks.signed32(value)

    def readInt64(self) -> int:
        pos = self._pos
        if pos < self._end and (value := self._data[pos]) < 0x80:
            self._pos = pos + 1
            return value
        value = self._read_varint()
        return value if value < 2**63 else checks.signed64(value)

    readUInt32 = readEnum = readInt32
    readUInt64 = readRawVarint64 = readInt64

    if TYPE_CHECKING:
        readRawVarint32: ClassVar[_ReadRawVarint32]
    else:

        def readRawVarint32(self, stream=ABSENT, /):
            """A varint's low 32 bits.

            Called on the class as `(firstByte, stream)`, finishes the varint that
            starts with `firstByte` and reads nothing past it.
            """
            if stream is ABSENT:
                return self.readInt32()
            return io.finish_varint32(checks.int32(self), io.reader(stream))

    def readSInt32(self) -> int:
        return varint.unzigzag(self._read_varint() & MASK_32)

    def readSInt64(self) -> int:
        return varint.unzigzag(self._read_varint() & MASK_64)

    def readBool(self) -> bool:
        return self.readInt64() != 0

    def readFixed32(self) -> int:
        return _unpack_int(self._take(4))[0]

    def readFixed64(self) -> int:
        return _unpack_long(self._take(8))[0]

    readSFixed32 = readRawLittleEndian32 = readFixed32
    readSFixed64 = readRawLittleEndian64 = readFixed64

    def readFloat(self) -> float:
        return _unpack_float(self._take(4))[0]

    def readDouble(self) -> float:
        return _unpack_double(self._take(8))[0]

    def readByteArray(self) -> bytes:
        return self._take(self.readInt32())

    readByteBuffer = readByteArray

    def readBytes(self) -> ByteString:
        data = self._take(self.readInt32())
        return wrap(data) if data else ByteString.EMPTY

    def readString(self) -> str:
        """A string, with U+FFFD in place of invalid UTF-8."""
        return utf8.decode_lossy(self._take(self.readInt32()))

    def readStringRequireUtf8(self) -> str:
        try:
            return self._take(self.readInt32()).decode()
        except UnicodeDecodeError:
            raise errors.invalid_utf8() from None

    @overload
    def readMessage(
        self, parser: _protocols.Parser[_Message], registry: Any, /
    ) -> _Message: ...
    @overload
    def readMessage(self, builder: _protocols.Builder, registry: Any, /) -> None: ...
    def readMessage(self, target: Any, registry: Any, /) -> Any:
        """Merge a length-prefixed message into a builder, or return it from a parser.

        Overloads:
            readMessage(parser, registry)
            readMessage(builder, registry)
        """
        parse, returns = _parse_method(target)
        size = self.readInt32()
        self.checkRecursionLimit()
        old_limit = self.pushLimit(size)
        self._depth += 1
        self._message_depth += 1
        try:
            message = parse(self, registry)
        finally:
            self._depth -= 1
            self._message_depth -= 1
        self.checkLastTagWas(0)
        if self.getBytesUntilLimit() != 0:
            raise errors.truncated()
        self.popLimit(old_limit)
        return message if returns else None

    @overload
    def readGroup(
        self, fieldNumber: int, parser: _protocols.Parser[_Message], registry: Any, /
    ) -> _Message: ...
    @overload
    def readGroup(
        self, fieldNumber: int, builder: _protocols.Builder, registry: Any, /
    ) -> None: ...
    def readGroup(self, fieldNumber: int, target: Any, registry: Any, /) -> Any:
        """Like readMessage, for the group whose start tag has just been read.

        Overloads:
            readGroup(fieldNumber, parser, registry)
            readGroup(fieldNumber, builder, registry)
        """
        parse, returns = _parse_method(target)
        end_tag = wire_format.make_tag(fieldNumber, codes.END_GROUP)
        self.checkRecursionLimit()
        self._depth += 1
        try:
            message = parse(self, registry)
        finally:
            self._depth -= 1
        self.checkLastTagWas(end_tag)
        return message if returns else None

    @deprecated("Use readGroup.")
    def readUnknownGroup(
        self, fieldNumber: int, builder: _protocols.Builder, /
    ) -> None:
        self.readGroup(fieldNumber, builder, None)

    @overload
    def skipField(self, tag: int, /) -> bool: ...
    @overload
    @deprecated("Use UnknownFieldSet to keep a field.")
    def skipField(
        self, tag: int, output: _coded_output.CodedOutputStream, /
    ) -> bool: ...
    def skipField(
        self, tag: int, output: _coded_output.CodedOutputStream = ABSENT, /
    ) -> bool:
        """Pass over the value of `tag`, copying the field to `output` if there is one.

        Returns False for an end-group tag.

        Overloads:
            skipField(tag)
            skipField(tag, output)
        """
        wire_type = checks.bits32(tag) & 7
        if wire_type == codes.END_GROUP:
            self.checkValidEndTag()
            return False
        _check_output(output)
        self._skip_value(tag, output)
        if wire_type == codes.START_GROUP:
            self._skip_fields([tag + 1], output)
        return True

    def skipMessage(self, output: _coded_output.CodedOutputStream = ABSENT, /) -> None:
        """Pass over fields, as skipField does, until the end or an end-group tag."""
        _check_output(output)
        self._skip_fields([], output)

    def _skip_fields(
        self, end_tags: list[int], output: _coded_output.CodedOutputStream
    ) -> None:
        """Skip until the open groups, which `end_tags` will close, are all closed."""
        whole_message = not end_tags
        enclosing = len(end_tags)
        while whole_message or end_tags:
            tag = self.readTag()
            # Java charges a level for any tag here, not only for one that nests.
            if tag and self._depth + len(end_tags) - enclosing >= self._recursion_limit:
                raise errors.too_deep()
            if tag and tag & 7 != codes.END_GROUP:
                self._skip_value(tag, output)
                if tag & 7 == codes.START_GROUP:
                    end_tags.append(tag + 1)
            elif end_tags:
                self.checkLastTagWas(end_tags.pop())
                if output is not ABSENT:
                    output.writeUInt32NoTag(tag)
            else:
                return

    def _skip_value(self, tag: int, output: _coded_output.CodedOutputStream) -> None:
        """Skip or copy one value; of a group, only the start tag."""
        wire_type = tag & 7
        copying = output is not ABSENT
        if wire_type == codes.VARINT:
            value = varint.encode(self.readInt64())
        elif wire_type == codes.I64:
            value = self._take(8)
        elif wire_type == codes.I32:
            value = self._take(4)
        elif wire_type == codes.START_GROUP:
            value = b""
        elif wire_type != codes.DELIMITED:
            raise errors.invalid_wire_type()
        elif copying:
            value = self.readByteArray()
            value = varint.encode(len(value)) + value
        else:
            self.skipRawBytes(self.readInt32())
        if copying:
            output.writeUInt32NoTag(tag)
            output.writeRawBytes(value)

    @staticmethod
    def decodeZigZag32(value: int, /) -> int:
        return varint.unzigzag(checks.bits32(value))

    @staticmethod
    def decodeZigZag64(value: int, /) -> int:
        return varint.unzigzag(checks.bits64(value))


def take_rest(stream: CodedInputStream) -> bytes:
    """Everything up to the current limit, or the end if there is none."""
    data = stream._take_rest()
    stream._last_tag = 0
    return data


def is_in_group(stream: CodedInputStream) -> bool:
    return stream._depth != stream._message_depth


def take_group(
    stream: CodedInputStream, output: _coded_output.CodedOutputStream
) -> None:
    """Copy the fields up to the end of the open group, and read nothing past it."""
    depth = 0
    while tag := stream.readTag():
        if tag & 7 != codes.END_GROUP:
            stream._skip_value(tag, output)
            depth += tag & 7 == codes.START_GROUP
        elif depth:
            output.writeUInt32NoTag(tag)
            depth -= 1
        else:
            return


def room_in(stream: CodedInputStream) -> int:
    """How many more levels may open."""
    return max(0, stream._recursion_limit - stream._depth)


def _parse_method(target: Any) -> tuple[Callable[[CodedInputStream, Any], Any], bool]:
    """The method of a parser or a builder that reads, and whether it gives a message."""
    if hasattr(target, "parsePartialFrom"):
        return target.parsePartialFrom, True
    if hasattr(target, "mergeFrom"):
        return target.mergeFrom, False
    raise checks.wrong_type(target, "a builder or a parser")


def _check_output(output: _coded_output.CodedOutputStream) -> None:
    if output is not ABSENT and not hasattr(output, "writeRawBytes"):
        raise checks.wrong_type(output, "a CodedOutputStream")
