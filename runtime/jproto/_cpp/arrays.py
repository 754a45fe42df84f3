"""`BytePointer` and `IntPointer`."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, MutableSequence
from typing import Any, Self, TypeAlias, overload

from jproto._cpp.arguments import count, whole, wrong_type
from jproto._cpp.handles import BytesHandle, copy_of
from jproto._cpp.memory import Block, View
from jproto._cpp.pointer import Pointer
from jproto._cpp.scope import attach_to_scope
from jproto._lang import (
    ABSENT,
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
)
from jproto._wire import utf8
from jproto._wire.bytestring import ByteString

Buffer: TypeAlias = bytes | bytearray | memoryview
Text: TypeAlias = str | Buffer | ByteString | Pointer
"""What stands for a `std::string`."""


class FieldBytes(bytearray):
    """The value of a string field that a pointer writes through. It can grow."""

    __slots__ = ("handle",)

    handle: Any
    """A weak reference to the pointer that the field took it from, if any."""


class _NumberPointer(Pointer):
    __slots__ = ()

    _bits: int

    def _array(self, numbers: Iterable[int]) -> Any:
        """Storage for `numbers`, which may be signed or unsigned."""
        raise NotImplementedError

    def _signed(self, number: int) -> int:
        number, half = whole(number), 1 << self._bits - 1
        if not -half <= number < 2 * half:
            raise IllegalArgumentException(f"The number needs over {self._bits} bits")
        return number if number < half else number - 2 * half

    def _construct(self, arguments: tuple[Any, ...]) -> None:
        first = arguments[0] if arguments else None
        if len(arguments) > 1:
            items = self._array(arguments)
        elif first is None or isinstance(first, Pointer):
            self._cast(first)
            return
        elif isinstance(first, Iterable):
            items = self._array(first)
        else:
            items = self._array([0]) * count(first)
        self._own(Block(items, owned=True), len(items))

    def _suits(self, block: Block) -> bool:
        return isinstance(block.items, type(self._array(())))

    def sizeof(self) -> int:
        """The size of one item, in bytes."""
        return self._bits // 8

    @overload
    def get(self, index: int = 0, /) -> int: ...
    @overload
    def get(
        self, target: MutableSequence[int], offset: int = 0, length: int = ..., /
    ) -> Self: ...
    def get(
        self, index_or_target: Any = 0, offset: int = 0, length: int = ABSENT, /
    ) -> Any:
        """Read one number, or fill an array.

        Overloads:
            get(index=0)
            get(target, offset=0, length=...)
        """
        view = self._viewed()
        if not isinstance(index_or_target, MutableSequence | memoryview):
            return self._signed(
                view.items()[view.span(whole(index_or_target), 1).start]
            )
        part = _part(len(index_or_target), offset, length)
        items = view.items()[view.span(0, part.stop - part.start)]
        if isinstance(index_or_target, list):
            items = map(self._signed, items)
        index_or_target[part] = items
        return self

    @overload
    def put(self, value: int | Pointer, /) -> Self: ...
    @overload
    def put(self, index: int, value: int, /) -> Self: ...
    @overload
    def put(
        self, source: Iterable[int], offset: int = 0, length: int = ..., /
    ) -> Self: ...
    def put(
        self,
        index_or_source: Any,
        value_or_offset: int = ABSENT,
        length: int = ABSENT,
        /,
    ) -> Self:
        """Write one number, an array, or the items up to another pointer's limit.

        Overloads:
            put(value)
            put(index, value)
            put(source, offset=0, length=...)
        """
        index = 0
        if isinstance(index_or_source, Pointer):
            source = index_or_source.getPointer(type(self))
            items = source._viewed().items()[source._extent()]
        elif isinstance(index_or_source, Iterable):
            items = self._array(index_or_source)
            items = items[
                _part(
                    len(items),
                    0 if value_or_offset is ABSENT else value_or_offset,
                    length,
                )
            ]
        elif value_or_offset is ABSENT:
            items = self._array([index_or_source])
        else:
            index, items = whole(index_or_source), self._array([value_or_offset])
        view = self._viewed()
        view.items()[view.span(index, len(items))] = items
        return self

    def _extent(self) -> slice:
        """From the position to the limit; one item if the limit is unknown."""
        view = self._viewed()
        limit = view.resolved(view.limit)
        if 0 < limit < view.position:
            raise IllegalArgumentException(
                f"limit < position: ({limit} < {view.position})"
            )
        if limit > 0:
            return view.span(0, limit - view.position)
        return view.span(0, 1 if view.items() else 0)

    def fill(self, byte: int, /) -> Self:
        """Set every byte from the position to the limit."""
        number = int.from_bytes(bytes([whole(byte) & 0xFF]) * self.sizeof())
        extent = self._extent()
        return self.put(self._array([number]) * (extent.stop - extent.start))

    def zero(self) -> Self:
        return self.fill(0)

    def asByteBuffer(self) -> bytes | None:
        """A copy of the bytes from the position to the limit; None if null."""
        return None if self.isNull() else bytes(self._viewed().items()[self._extent()])


def _part(size: int, offset: int, length: int) -> slice:
    end = size if length is ABSENT else whole(offset) + whole(length)
    if not 0 <= whole(offset) <= end <= size:
        raise ArrayIndexOutOfBoundsException(
            f"Items {offset} to {end} are not within an array of {size}"
        )
    return slice(offset, end)


class IntPointer(_NumberPointer):
    """32-bit integers: `IntPointer(size)`, `IntPointer([1, 2])` or a cast."""

    __slots__ = ()
    __module__ = "org.bytedeco.javacpp.IntPointer"

    _bits = 32

    def __init__(self, *source: int | Iterable[int] | Pointer | None) -> None:
        self._construct(source)

    def _array(self, numbers: Iterable[int]) -> array[int]:
        return array("i", map(self._signed, numbers))


class BytePointer(BytesHandle, _NumberPointer):
    """Bytes: `BytePointer(text[, charset])`, `(data)`, `(size)`, `()` or a cast."""

    __slots__ = ()
    __module__ = "org.bytedeco.javacpp.BytePointer"

    _bits = 8
    _data: bytes

    def __init__(self, *source: str | int | Iterable[int] | Pointer | None) -> None:
        if not (source and isinstance(source[0], str)):
            self._construct(source)
            return
        data = _encoded(*source)
        self._view = view = View(Block(bytearray(data + b"\0"), owned=True), len(data))
        view.capacity = len(data) + 1
        attach_to_scope(self)

    def _array(self, numbers: Iterable[int]) -> bytearray:
        if isinstance(numbers, Buffer):
            return bytearray(numbers)
        return bytearray([self._signed(number) & 0xFF for number in numbers])

    def _viewed(self) -> View:
        if self._view is None:
            self._view = View(Block(bytearray(self._data), owned=True), len(self._data))
        return self._view

    def getStringBytes(self) -> bytes:
        """The bytes up to the limit or, if that is not ahead, up to a zero byte."""
        view = self._view
        if view is None:
            return self._data
        items = view.block.items
        if items and view.limit and not (view.offset or view.position):
            if 0 < view.limit <= len(items):
                return bytes(items[: view.limit])
        size = view.resolved(view.limit) - view.position
        if size > 0:
            return bytes(view.items()[view.span(0, size)])
        return bytes(view.items()[view.span(0, 0).start :].partition(b"\0")[0])

    __bytes__ = getStringBytes

    def putString(self, text: str, charset: str = ABSENT, /) -> Self:
        """Write the text and a zero byte. A pointer into a field replaces its value."""
        data = _encoded(text, charset)
        view = self._viewed()
        items = view.items()
        if type(items) is FieldBytes:
            items[view.span(0, 0).start :] = data
            view.limit = view.capacity = None
            return self
        # A getter's copy has no room for the zero.
        fills = view.span(0, len(data)).stop == len(items)
        return self.put(data if fills else data + b"\0").limit(len(data))

    def asBuffer(self) -> bytes | None:
        return self.asByteBuffer()


def _encoded(text: Any, charset: Any = ABSENT, /) -> bytes:
    if not isinstance(text, str):
        raise wrong_type(text, "a str")
    if charset is ABSENT:
        return utf8.encode(text)
    from jproto._wire import charsets

    return charsets.encode(text, charset)


def string(data: bytes) -> BytePointer:
    """A pointer to a copy of `data`, as a getter returns it."""
    pointer: BytePointer = copy_of(BytePointer, data)
    return pointer


def lent(data: bytes | FieldBytes) -> FieldBytes:
    """The value of a string field, in the form that a pointer can write through."""
    if not isinstance(data, FieldBytes):
        data = FieldBytes(data)
        data.handle = None
    return data


def pointer_into(data: FieldBytes) -> BytePointer:
    pointer = BytePointer.__new__(BytePointer)
    pointer._place(View(Block(data, owned=False), None))
    return pointer


def as_bytes(pointer: Pointer) -> BytePointer:
    return pointer if isinstance(pointer, BytePointer) else BytePointer(pointer)


def contents(text: Text, size: int | None = None) -> bytes:
    """The bytes of `text`, or the first `size`, which may lie past a pointer's limit."""
    if size is None:
        if type(text) is bytes:
            return text
        if type(text) is BytePointer:
            return text.getStringBytes()
    if isinstance(text, str):
        data = utf8.encode(text)
    elif isinstance(text, Buffer):
        data = bytes(text)
    elif isinstance(text, Pointer):
        if size is None:
            return as_bytes(text).getStringBytes()
        if not count(size):
            return b""
        view = as_bytes(text)._viewed()
        return bytes(view.items()[view.span(0, size)])
    elif isinstance(text, ByteString):
        data = text.toByteArray()
    else:
        raise wrong_type(text, "a BytePointer, a str or bytes")
    return data if size is None else data[_part(len(data), 0, count(size))]


def assign(target: BytePointer | bytearray, data: bytes, *, append: bool) -> None:
    """Write to what stands for a `std::string*`, which grows or shrinks to fit."""
    if isinstance(target, bytearray):
        target[len(target) if append else 0 :] = data
        return
    if not isinstance(target, BytePointer):
        raise wrong_type(target, "a BytePointer or a bytearray")
    view = target._viewed()
    block = view.block
    if type(block.items) is FieldBytes:
        assign(block.items, data, append=append)
        target._place(View(block, None))
        return
    if not block.is_alive():
        target._own(Block(bytearray(data), owned=True), len(data))
        return
    is_whole = not (view.offset or view.position) and view.limit == len(block.items)
    if append and not is_whole:
        block.items = bytearray(target.getStringBytes())
    assign(block.items, data, append=append)
    target._place(View(block, len(block.items)))


def write(target: Pointer | bytearray | memoryview, data: bytes) -> None:
    """Write to the start of an array, which does not grow."""
    if isinstance(target, Pointer):
        if data:
            as_bytes(target).put(data)
    elif isinstance(target, bytearray | memoryview):
        with memoryview(target).cast("B") as buffer:
            buffer[_part(len(buffer), 0, len(data))] = data
    else:
        raise wrong_type(target, "a BytePointer or a bytearray")
