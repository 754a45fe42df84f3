"""`MessageLite`: a pointer to a cell, with what C++ offers for a message of any type."""

from __future__ import annotations

from typing import Any, Final, Self, TypeVar

from jproto._core.cell import WITH_PARENT, Cell, new_cell
from jproto._cpp import arrays, codec, lifetime, merging, streams
from jproto._cpp.arena import Arena, pointer_to
from jproto._cpp.arguments import whole, wrong_type
from jproto._cpp.arrays import BytePointer, Text, contents, string
from jproto._cpp.handles import pointer
from jproto._cpp.lifetime import CellBlock
from jproto._cpp.memory import Block, View
from jproto._cpp.nowhere import NULL, OUTSIDE
from jproto._cpp.pointer import Pointer
from jproto._cpp.streams import Input, Output
from jproto._lang import ClassCastException
from jproto._layout.layout import Layout

A = TypeVar("A", BytePointer, bytearray, memoryview)


def owner(cell: Cell) -> Any:
    """The message object of `cell`, which owns it unless something else does."""
    message = pointer(cell)
    if cell.arena is None and not cell.holders:
        message._view = View(CellBlock([cell], owned=True), 1)
    return message


def cell_under(message: MessageLite) -> Cell:
    return message._cell


def cell_of(message: object, layout: Layout) -> Cell:
    """The cell of an argument that must have the type `layout`."""
    if not isinstance(message, MessageLite):
        raise wrong_type(message, f"a {layout.facade.__name__}")
    cell: Cell = message._cell
    if cell.layout is not layout:
        found = cell.layout.name
        found += " of another package" if found == layout.name else ""
        raise ClassCastException(f"Expected a {layout.name}, not a {found}")
    return cell


def _parse(cell: Cell, data: bytes) -> bool:
    lifetime.clear(cell)
    return codec.merge(cell, data)


def _merge_coded(cell: Cell, stream: streams.CodedSource) -> bool:
    cell.check_writable()
    data = stream.take()
    if codec.merge(cell, data, stream.recursion_limit):
        stream.last_tag = None
        return True
    closing = codec.closing_tag(cell.layout, data, stream.recursion_limit)
    if closing is not None:
        end, stream.last_tag = closing
        stream.source.back_up(data[end:])
    return closing is not None


def _merge_bounded(cell: Cell, stream: streams.Source, size: int) -> bool:
    cell.check_writable()
    data = stream.take(max(size, 0))
    return codec.merge(cell, data) and len(data) == size


class MessageLite(Pointer):
    """The base of all messages. `MessageLite(p)` casts a pointer to one.

    A method that parses returns False for bad input, and also for missing required
    fields unless it has `Partial` in its name.
    """

    __slots__ = ()

    kMerge: Final = 0
    kParse: Final = 1
    kMergePartial: Final = 2
    kParsePartial: Final = 3
    kMergeWithAliasing: Final = 4
    kParseWithAliasing: Final = 5
    kMergePartialWithAliasing: Final = 6
    kParsePartialWithAliasing: Final = 7

    def _suits(self, block: Block) -> bool:
        return isinstance(block, CellBlock)

    def _viewed(self) -> View:
        if self._view is None:
            self._view = View(CellBlock([self._cell], owned=False))
        return self._view

    def _place(self, view: View) -> None:
        left = getattr(self, "_cell", None) or NULL
        if left.handle is not None and left.handle() is self:
            left.handle = None  # Getters must not return a pointer that has moved.
        self._view = view
        cells, index = view.block.items, view.offset + view.position
        if cells is None:
            self._cell = NULL
        else:
            self._cell = cells[index] if 0 <= index < len(cells) else OUTSIDE

    def GetTypeName(self) -> BytePointer:
        return string(self._cell.layout.name.encode())

    def New(self, arena: Arena | None = None, /) -> Self:
        """An empty message of the same type, which `arena` or else the caller owns."""
        if not (arena is None or isinstance(arena, Arena)):
            raise wrong_type(arena, "an Arena")
        region = None if arena is None else arena._target()
        message: Self = owner(new_cell(self._cell.layout.default, region, 0))
        return message

    def GetArena(self) -> Arena | None:
        self._cell.check_alive()
        return pointer_to(self._cell.arena)

    def GetMaybeArenaPointer(self) -> Pointer | None:
        arena = self.GetArena()
        return None if arena is None else Pointer(arena)

    def Clear(self) -> None:
        lifetime.clear(self._cell)

    def CheckTypeAndMergeFrom(self, other: MessageLite, /) -> None:
        merging.merge(self._cell, cell_of(other, self._cell.layout))

    def IsInitialized(self) -> bool:
        return codec.is_complete(self._cell)

    def InitializationErrorString(self) -> BytePointer:
        return string(", ".join(codec.missing_paths(self._cell)).encode())

    def DebugString(self) -> BytePointer:
        from jproto._cpp.text import debug_text

        return string(debug_text(self._cell, single_line=False).encode())

    def ShortDebugString(self) -> BytePointer:
        from jproto._cpp.text import debug_text

        return string(debug_text(self._cell, single_line=True).encode())

    def __str__(self) -> str:
        return self.toString()

    def __repr__(self) -> str:
        name = type(self).__qualname__
        try:
            fields = self.ShortDebugString().getString()
        except Exception as error:  # Debuggers and tracebacks show broken pointers too.
            return f"<{name}: {error}>"
        return f"<{name} {fields}>" if fields else f"<{name}>"

    def ByteSizeLong(self) -> int:
        return codec.measure(self._cell)

    def ByteSize(self) -> int:
        return self.ByteSizeLong()

    def GetCachedSize(self) -> int:
        """The size when this message, or one that holds it, was last measured."""
        cell: Cell = self._cell
        cell.check_alive()
        return self.ByteSizeLong() if cell.size == WITH_PARENT else cell.size

    def ParsePartialFromString(self, data: Text, /) -> bool:
        return _parse(self._cell, contents(data))

    def ParseFromString(self, data: Text, /) -> bool:
        cell = self._cell
        return _parse(cell, contents(data)) and codec.is_complete(cell)

    def MergeFromString(self, data: Text, /) -> bool:
        return codec.merge(self._cell, contents(data)) and self.IsInitialized()

    def ParsePartialFromArray(self, data: Text, size: int, /) -> bool:
        return whole(size) >= 0 and _parse(self._cell, contents(data, size))

    def ParseFromArray(self, data: Text, size: int, /) -> bool:
        return self.ParsePartialFromArray(data, size) and self.IsInitialized()

    def MergePartialFromCodedStream(self, stream: Input, /) -> bool:
        """Read to the stream's limit, or to a tag that ends a group."""
        return _merge_coded(self._cell, streams.coded_source_of(stream))

    def MergeFromCodedStream(self, stream: Input, /) -> bool:
        return self.MergePartialFromCodedStream(stream) and self.IsInitialized()

    def ParsePartialFromCodedStream(self, stream: Input, /) -> bool:
        source = streams.coded_source_of(stream)
        self.Clear()
        return _merge_coded(self._cell, source)

    def ParseFromCodedStream(self, stream: Input, /) -> bool:
        return self.ParsePartialFromCodedStream(stream) and self.IsInitialized()

    def ParsePartialFromZeroCopyStream(self, stream: Input, /) -> bool:
        self._cell.check_writable()
        return _parse(self._cell, streams.source_of(stream).take())

    def ParseFromZeroCopyStream(self, stream: Input, /) -> bool:
        return self.ParsePartialFromZeroCopyStream(stream) and self.IsInitialized()

    def MergePartialFromBoundedZeroCopyStream(
        self, stream: Input, size: int, /
    ) -> bool:
        return _merge_bounded(self._cell, streams.source_of(stream), whole(size))

    def MergeFromBoundedZeroCopyStream(self, stream: Input, size: int, /) -> bool:
        is_read = self.MergePartialFromBoundedZeroCopyStream(stream, size)
        return is_read and self.IsInitialized()

    def ParsePartialFromBoundedZeroCopyStream(
        self, stream: Input, size: int, /
    ) -> bool:
        source, size = streams.source_of(stream), whole(size)
        self.Clear()
        return _merge_bounded(self._cell, source, size)

    def ParseFromBoundedZeroCopyStream(self, stream: Input, size: int, /) -> bool:
        is_read = self.ParsePartialFromBoundedZeroCopyStream(stream, size)
        return is_read and self.IsInitialized()

    def SerializePartialAsString(self) -> BytePointer:
        return string(codec.encode(self._cell))

    def SerializePartialToString(self, target: BytePointer | bytearray, /) -> bool:
        arrays.assign(target, codec.encode(self._cell), append=False)
        return True

    def AppendPartialToString(self, target: BytePointer | bytearray, /) -> bool:
        arrays.assign(target, codec.encode(self._cell), append=True)
        return True

    def SerializePartialToArray(
        self, target: Pointer | bytearray | memoryview, size: int, /
    ) -> bool:
        """False if the message needs more than `size` bytes."""
        data = codec.encode(self._cell)
        if len(data) > whole(size):
            return False
        arrays.write(target, data)
        return True

    def SerializePartialToCodedStream(self, stream: Output, /) -> bool:
        coded = streams.coded_sink_of(stream)
        coded.sink.write(codec.encode(self._cell, coded.deterministic))
        return True

    def SerializePartialToZeroCopyStream(self, stream: Output, /) -> bool:
        streams.sink_of(stream).write(codec.encode(self._cell))
        return True

    # Only a debug build of C++ checks for required fields when it serializes.
    SerializeAsString = SerializePartialAsString
    SerializeToString = SerializePartialToString
    AppendToString = AppendPartialToString
    SerializeToArray = SerializePartialToArray
    SerializeToCodedStream = SerializePartialToCodedStream
    SerializeToZeroCopyStream = SerializePartialToZeroCopyStream

    def SerializeWithCachedSizes(self, stream: Output, /) -> None:
        self.SerializePartialToCodedStream(stream)

    def SerializeWithCachedSizesToArray(self, target: A, /) -> A:
        """Returns a pointer or a memoryview past the message, or the bytearray."""
        data = codec.encode(self._cell)
        arrays.write(target, data)
        if isinstance(target, BytePointer):
            return target.getPointer(len(data))
        if isinstance(target, memoryview):
            return target.cast("B")[len(data) :]
        return target

    InternalSerializeWithCachedSizesToArray = SerializeWithCachedSizesToArray
