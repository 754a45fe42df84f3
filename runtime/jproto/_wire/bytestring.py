"""`ByteString`: an immutable run of bytes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import BytesIO
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeAlias, final, overload

from jproto._class_modules import LazyModule
from jproto._deprecation import deprecated
from jproto._java.lists import FixedList, JavaList
from jproto._lang import (
    ABSENT,
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    JavaObject,
    NumberFormatException,
)
from jproto._wire import byte_output, bytestring_parts, charsets, checks, io, rope, utf8
from jproto._wire.checks import MASK_32, MAX_INT, Buffer, WritableBuffer
from jproto._wire.held_bytes import HeldBytes, hold

if TYPE_CHECKING:
    from jproto._wire import coded_input as _coded_input
else:
    _coded_input = LazyModule("jproto._wire.coded_input")

_COMPARATOR = bytestring_parts.UnsignedComparator()
_SHOWN_WHOLE = 50


@final
class ByteString(HeldBytes):
    """An immutable run of bytes. `bytes(value)` gives Python's kind."""

    __module__ = "com.google.protobuf"
    __slots__ = ("__weakref__", "_hash_code")

    _hash_code: int  # Unset until asked for, which keeps `wrap` short.

    EMPTY: ClassVar[ByteString]
    ByteIterator: TypeAlias = bytestring_parts.ByteIterator

    class Output(JavaObject):
        """A binary stream that collects a `ByteString`."""

        __module__ = "com.google.protobuf"
        __slots__ = ("_buffer",)

        def __init__(self, initialCapacity: int = 0, /) -> None:
            if checks.int32(initialCapacity) < 0:
                raise IllegalArgumentException("Buffer size < 0")
            self._buffer = bytearray()

        def write(
            self, data: int | Buffer, offset: int = ABSENT, length: int = ABSENT, /
        ) -> int:
            """Append a byte, a buffer or part of one, and return the count as files do."""
            chunk = byte_output.written(data, offset, length)
            self._buffer += chunk
            return len(chunk)

        def toByteString(self) -> ByteString:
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
            return f"<ByteString.Output@{id(self) & MAX_INT:x} size={self.size()}>"

        __repr__ = toString

        def __enter__(self) -> Self:
            return self

        def __exit__(self, *exception: object) -> None:
            self.close()

    def __init__(self, *arguments: object) -> None:
        raise TypeError("ByteString has no constructor: use ByteString.copyFrom()")

    @staticmethod
    def empty() -> ByteString:
        return ByteString.EMPTY

    @overload
    @staticmethod
    def copyFrom(data: Buffer | Iterable[ByteString], /) -> ByteString: ...
    @overload
    @staticmethod
    def copyFrom(data: Buffer, size: int, /) -> ByteString: ...
    @overload
    @staticmethod
    def copyFrom(data: Buffer, offset: int, size: int, /) -> ByteString: ...
    @overload
    @staticmethod
    def copyFrom(text: str, charsetName: str, /) -> ByteString: ...
    @staticmethod
    def copyFrom(
        source: Any, extent_or_charset: Any = ABSENT, size: Any = ABSENT
    ) -> ByteString:
        """Copy bytes or a part of them, encode a text, or join ByteStrings.

        Overloads:
            copyFrom(data)
            copyFrom(data, size)
            copyFrom(data, offset, size)
            copyFrom(text, charsetName)
        """
        if type(source) is bytes and extent_or_charset is ABSENT and source:
            return hold(ByteString, source)  # type: ignore[no-any-return]
        if isinstance(source, str):
            if extent_or_charset is ABSENT or size is not ABSENT:
                raise TypeError("A str needs a charset name; or use copyFromUtf8()")
            return _of(charsets.encode(source, extent_or_charset))
        if extent_or_charset is ABSENT:
            if isinstance(source, Iterable) and not isinstance(source, Buffer):
                parts = list(source)
                if parts and hasattr(parts[0], "__index__"):
                    raise TypeError(
                        f"Expected bytes, got {type(source).__qualname__}: "
                        "convert it with bytes()"
                    )
                if len(parts) == 1:
                    return checked(parts[0])
                return _of(b"".join(map(contents, parts)))
        elif size is ABSENT:
            extent_or_charset, size = 0, extent_or_charset
        return _of(bytes(checks.readable(source, extent_or_charset, size)))

    @staticmethod
    def copyFromUtf8(text: str, /) -> ByteString:
        return _of(utf8.encode(checks.text(text)))

    @staticmethod
    def fromHex(hexString: str, /) -> ByteString:
        """The bytes spelled by pairs of hexadecimal digits, with no spaces."""
        if len(checks.text(hexString)) % 2:
            raise NumberFormatException(
                f"Invalid hexString {hexString} of length {len(hexString)} must be even."
            )
        if rest := hexString.lstrip("0123456789abcdefABCDEF"):
            raise NumberFormatException(
                f"Invalid hexString {hexString} must only contain [0-9a-fA-F] but "
                f"contained {rest[0]} at index {len(hexString) - len(rest)}"
            )
        return _of(bytes.fromhex(hexString))

    @staticmethod
    def readFrom(
        stream: io.InputStream, minChunkSize: int = 256, maxChunkSize: int = 8192, /
    ) -> ByteString:
        """The rest of the stream. The chunk sizes must be positive and have no effect."""
        if min(checks.int32(minChunkSize), checks.int32(maxChunkSize)) <= 0:
            raise IllegalArgumentException("A chunk size must be > 0")
        return _of(io.read_all(stream))

    @staticmethod
    def newOutput(initialCapacity: int = 0, /) -> ByteString.Output:
        return ByteString.Output(initialCapacity)

    @staticmethod
    def unsignedLexicographicalComparator() -> bytestring_parts.UnsignedComparator:
        return _COMPARATOR

    def isEmpty(self) -> bool:
        return not self._data

    def byteAt(self, index: int, /) -> int:
        """The byte at `index`, from -128 to 127."""
        data = self._data
        if type(index) is not int:
            index = checks.int32(index)
        if not 0 <= index < len(data):
            raise ArrayIndexOutOfBoundsException(
                f"Index {index} out of bounds for length {len(data)}"
            )
        byte = data[index] if type(data) is bytes else rope.byte_at(data, index)
        return byte - 256 if byte > 127 else byte

    def iterator(self) -> bytestring_parts.ByteIterator:
        return bytestring_parts.ByteIterator(self.toByteArray())

    def forEach(self, action: Callable[[int], object], /) -> None:
        for byte in self:
            action(byte)

    def substring(self, beginIndex: int, endIndex: int = ABSENT, /) -> ByteString:
        """A part, which keeps at most twice its own size alive."""
        return self._cut(beginIndex, endIndex, always_share=False)

    def substringNoCopy(self, beginIndex: int, endIndex: int = ABSENT, /) -> ByteString:
        """A part, which may keep all of this one alive."""
        return self._cut(beginIndex, endIndex, always_share=True)

    def _cut(self, begin: int, end: int, always_share: bool) -> ByteString:
        data = self._data
        begin = checks.int32(begin)
        end = len(data) if end is ABSENT else checks.int32(end)
        checks.span(begin, end, len(data))
        return _of(rope.cut(data, begin, end, always_share))

    def startsWith(self, prefix: ByteString, /) -> bool:
        size = len(checked(prefix))
        return size <= len(self) and self.substringNoCopy(0, size) == prefix

    def endsWith(self, suffix: ByteString, /) -> bool:
        begin = len(self) - len(checked(suffix))
        return begin >= 0 and self.substringNoCopy(begin) == suffix

    def concat(self, other: ByteString, /) -> ByteString:
        """This and then `other`, in logarithmic time."""
        left, right = self._data, checked(other)._data
        if not right:
            return self
        if not left:
            return other
        if len(left) + len(right) > MAX_INT:
            raise IllegalArgumentException(
                f"ByteString would be too long: {len(left)}+{len(right)}"
            )
        return wrap(rope.join(left, right))

    @overload
    def copyTo(self, target: WritableBuffer, offset: int = 0, /) -> None: ...
    @overload
    @deprecated("Use substring(start, end).copyTo(target, offset).")
    def copyTo(
        self, target: WritableBuffer, sourceOffset: int, targetOffset: int, size: int, /
    ) -> None: ...
    def copyTo(self, target: WritableBuffer, *where: int) -> None:
        """Copy into `target`, which never grows.

        Overloads:
            copyTo(target, offset=0)
            copyTo(target, sourceOffset, targetOffset, size)
        """
        target = checks.writable(target)
        if len(where) <= 1:
            where = (0, where[0] if where else 0, len(self))
        elif len(where) != 3:
            raise TypeError("copyTo() takes 1, 2 or 4 arguments")
        begin, offset, size = map(checks.int32, where)
        part = self.substringNoCopy(begin, min(begin + size, MAX_INT))
        checks.span(offset, offset + size, len(target))
        target[offset : offset + size] = part.toByteArray()

    def asReadOnlyByteBuffer(self) -> bytes:
        return self.toByteArray()

    def asReadOnlyByteBufferList(self) -> JavaList[bytes]:
        return FixedList((self.toByteArray(),))

    def writeTo(self, stream: io.OutputStream, /) -> None:
        io.write_all(stream, self.toByteArray())

    def newInput(self) -> BytesIO:
        return BytesIO(self.toByteArray())

    def newCodedInput(self) -> _coded_input.CodedInputStream:
        from jproto._wire.coded_input import CodedInputStream

        return CodedInputStream.newInstance(self.toByteArray())

    def toStringUtf8(self) -> str:
        """The text, with U+FFFD in place of invalid UTF-8."""
        return utf8.decode_lossy(self.toByteArray())

    def isValidUtf8(self) -> bool:
        return utf8.is_valid(self.toByteArray())

    def toString(self, charsetName: str = ABSENT, /) -> str:
        """The text in that character set; without one, a summary for debugging."""
        if charsetName is not ABSENT:
            return charsets.decode(self.toByteArray(), charsetName)
        from jproto._wire.escapes import escape_bytes

        if len(self) <= _SHOWN_WHOLE:
            shown = escape_bytes(self.toByteArray())
        else:
            shown = (
                escape_bytes(self.substring(0, _SHOWN_WHOLE - 3).toByteArray()) + "..."
            )
        identity = id(self) & MAX_INT
        return f'<ByteString@{identity:x} size={len(self)} contents="{shown}">'

    def equals(self, other: object, /) -> bool:
        return self is other or (
            type(other) is ByteString
            and len(self._data) == len(other._data)
            and self.toByteArray() == other.toByteArray()
        )

    def hashCode(self) -> int:
        """The same number as in Java."""
        try:
            return self._hash_code
        except AttributeError:
            code = len(self)
            for byte in self:
                code = (code * 31 + byte) & MASK_32
            self._hash_code = checks.signed32(code) or 1
            return self._hash_code

    def getClass(self) -> type[ByteString]:
        return ByteString

    def __eq__(self, other: object) -> bool:
        return self.equals(other) if type(other) is ByteString else NotImplemented

    def __hash__(self) -> int:
        return hash(self.toByteArray())

    def __iter__(self) -> Iterator[int]:
        return iter(memoryview(self.toByteArray()).cast("b"))

    def __bytes__(self) -> bytes:
        return self.toByteArray()

    def __repr__(self) -> str:
        return self.toString()

    def __reduce__(self) -> tuple[Any, ...]:
        return ByteString.copyFrom, (self.toByteArray(),)


wrap: Callable[[rope.Piece], ByteString] = partial(hold, ByteString)
"""A `ByteString` that shares bytes which never change."""

ByteString.EMPTY = wrap(b"")
# Pickles name this function, so it must have the public path.
ByteString.copyFrom.__module__ = ByteString.__module__


def _of(data: rope.Piece) -> ByteString:
    return wrap(data) if data else ByteString.EMPTY


def checked(value: ByteString) -> ByteString:
    if type(value) is not ByteString:
        raise checks.wrong_type(value, "a ByteString")
    return value


def contents(value: ByteString) -> bytes:
    """The bytes of an argument that must be a ByteString."""
    return checked(value).toByteArray()
