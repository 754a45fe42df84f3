"""The base of generated message classes."""

from __future__ import annotations

import weakref
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, overload

from jproto._class_modules import LazyModule
from jproto._core.cell import Cell, new_cell, snapshot
from jproto._cpp import codec, maps, merging, strings
from jproto._cpp.arguments import count
from jproto._cpp.arrays import BytePointer, string
from jproto._cpp.descriptors import DescriptorPointer
from jproto._cpp.files import File
from jproto._cpp.handles import pointer
from jproto._cpp.layout import CppType
from jproto._cpp.lifetime import CellBlock
from jproto._cpp.memory import Block, View
from jproto._cpp.message import MessageLite, cell_of, owner
from jproto._cpp.pointer import Pointer, opaque
from jproto._cpp.scope import attach_to_scope
from jproto._lang import ABSENT, IllegalArgumentException
from jproto._message.binding import bind_accessors
from jproto._message.dynamic import DynamicMessage
from jproto._message.files import unmangle
from jproto._message.parsing import Registry
from jproto._message.reading import MessageOrBuilder
from jproto._reflect.descriptors import Descriptor
from jproto._wire import codes

if TYPE_CHECKING:
    from google.protobuf import message as _pb2
else:
    _pb2 = LazyModule("google.protobuf.message")

T = TypeVar("T")

DEEPEST_CONVERSION = 1000


class _LazyLayout:
    """Makes a class's layout on first use, so that importing parses no descriptor."""

    def __init__(
        self, cls: type, file: File, name: str, map_classes: Mapping[str, type]
    ) -> None:
        self._cls, self._file, self._name = cls, file, name
        self._map_classes = map_classes

    def __get__(self, instance: object, owner: type) -> CppType:
        descriptor = self._file.find(self._name, "findMessageTypeByName")
        # When two threads race, both get the first result.
        layout: CppType = vars(self).setdefault(
            "layout", CppType(descriptor, self._cls)
        )
        layout.map_class = lambda field: maps.checked_class(
            field, self._map_classes[field.short_name]
        )
        bind_accessors(self._cls, layout)
        type.__setattr__(self._cls, "_layout", layout)
        return layout


class Message(MessageLite):
    """`M()` is empty, `M(m)` a copy, `M(size)` an array, and `M(pointer)` a cast."""

    __slots__ = ()

    _layout: ClassVar[CppType]

    def __init_subclass__(
        cls,
        file: File | None = None,
        name: str = "",
        flat_name: str = "",
        maps: Mapping[str, type] | None = None,
    ) -> None:
        """`flat_name` is what its package calls it, if not by its own name. `maps` has
        the class of each map field."""
        if file is not None:
            unmangle(cls)
            file.add_class(name, cls, flat_name or cls.__name__)
            type.__setattr__(cls, "_layout", _LazyLayout(cls, file, name, maps or {}))

    def __init__(self, source: Pointer | int | None = ABSENT, /) -> None:
        layout = self._layout
        if source is ABSENT or isinstance(source, layout.facade):
            if source is ABSENT:
                cell = new_cell(layout.default, None, 0)
            else:
                cell = merging.copied(source._cell, None)
            self._cell, self._view = cell, View(CellBlock([cell], owned=True), 1)
            cell.handle = weakref.ref(self)
            attach_to_scope(self)
        elif source is None or isinstance(source, Pointer):
            self._cast(source)
        else:
            cells: list[Any] = [None] * count(
                source
            )  # An absurd size fails here, at once.
            cells = [new_cell(layout.default, None, 1) for _ in cells]
            self._own(CellBlock(cells, owned=True), len(cells))

    def _suits(self, block: Block) -> bool:
        return isinstance(block, CellBlock) and all(
            cell.layout is self._layout for cell in block.items[:1]
        )

    @classmethod
    def default_instance(cls) -> Self:
        """The empty message, which cannot be changed."""
        message: Self = pointer(cls._layout.constant)
        return message

    @classmethod
    def internal_default_instance(cls) -> Self:
        return cls.default_instance()

    @classmethod
    def InitAsDefaultInstance(cls) -> None:
        """Make the default instance now, and not when it is first needed."""
        cls.default_instance()

    @classmethod
    def descriptor(cls) -> DescriptorPointer[Descriptor]:
        return DescriptorPointer(cls._layout.descriptor)

    @classmethod
    def GetDescriptor(cls) -> DescriptorPointer[Descriptor]:
        return cls.descriptor()

    @classmethod
    def GetReflection(cls) -> Pointer:
        """An opaque pointer, equal for the messages of one class."""
        return opaque(cls._layout)

    def GetMetadata(self) -> Pointer:
        """An opaque pointer, equal for the messages of one class."""
        return opaque(self._cell.layout.default)

    def put(self, other: Self, /) -> Self:
        """C++'s assignment."""
        merging.assign(self._cell, cell_of(other, self._cell.layout))
        return self

    def CopyFrom(self, other: MessageLite | MessageOrBuilder | _pb2.Message, /) -> None:
        """`other` may be this type in the Builder flavour, or a `_pb2` message."""
        merging.assign(self._cell, _converted(other, self._cell))

    def MergeFrom(
        self, other: MessageLite | MessageOrBuilder | _pb2.Message, /
    ) -> None:
        """`other` may be this type in the Builder flavour, or a `_pb2` message."""
        merging.merge(self._cell, _converted(other, self._cell))

    @overload
    def ConvertTo(self, cls: type[T], /, registry: Registry = None) -> T: ...
    @overload
    def ConvertTo(
        self, descriptor: Descriptor, /, registry: Registry = None
    ) -> DynamicMessage: ...
    def ConvertTo(self, target: Any, /, registry: Registry = None) -> Any:
        """A copy as this type's class in any flavour, or dynamic for a descriptor.

        Without a registry, an extension is recognised if its bindings are imported.

        Overloads:
            ConvertTo(registry=None)
            ConvertTo(descriptor, registry=None)
        """
        from jproto._cpp.conversion import export

        if isinstance(target, type) and issubclass(target, Message):
            copy = target.default_instance().New()
            copy.CopyFrom(self)
            return copy
        return export(self, target, registry)

    def Swap(self, other: Self, /) -> None:
        """Exchange contents. Children change parents, unless the arenas differ."""
        merging.swap(self._cell, cell_of(other, self._cell.layout))

    def UnsafeArenaSwap(self, other: Self, /) -> None:
        cell = cell_of(other, self._cell.layout)
        if cell.arena is not self._cell.arena:
            raise IllegalArgumentException(
                "UnsafeArenaSwap needs two messages on one arena; use Swap"
            )
        merging.swap(self._cell, cell)

    def unknown_fields(self) -> BytePointer:
        """The unknown fields, in the wire format."""
        return string(strings.unknown_bytes(snapshot(self._cell, False)))

    def mutable_unknown_fields(self) -> BytePointer:
        return strings.mutable_unknown(self._cell)

    def __copy__(self) -> Self:
        copy: Self = owner(merging.copied(self._cell, None))
        return copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_message, (self._layout.facade, codec.encode(self._cell))


def _converted(other: object, like: Cell) -> Cell:
    if isinstance(other, MessageLite) and other._cell.layout is like.layout:
        return cell_of(other, like.layout)
    from jproto._cpp.conversion import bytes_for

    data = bytes_for(like.layout.descriptor, other)
    return codec.parsed(like.layout, data, DEEPEST_CONVERSION)


def restore_message(cls: type[Message], data: bytes) -> Message:
    message: Message = owner(codec.parsed(cls._layout, data, codes.MAX_SIZE))
    return message


# Stored pickles name it, so it goes by the path that never changes.
restore_message.__module__ = "jproto._v1.cpp"
