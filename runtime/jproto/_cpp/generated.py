"""The base of generated message classes."""

from __future__ import annotations

import weakref
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, overload

from jproto._cpp import decoder, encoder, merging, strings
from jproto._cpp.arguments import count
from jproto._cpp.arrays import BytePointer, string
from jproto._cpp.cell import UNKNOWN, Cell
from jproto._cpp.descriptors import DescriptorPointer
from jproto._cpp.files import File
from jproto._cpp.layout import Layout
from jproto._cpp.lifetime import CellBlock
from jproto._cpp.memory import Block, View
from jproto._cpp.message import MessageLite, cell_of, owner, pointer
from jproto._cpp.pointer import Pointer, opaque
from jproto._cpp.scope import attach_to_scope
from jproto._lang import ABSENT, IllegalArgumentException
from jproto._message.files import unmangle
from jproto._reflect.descriptors import Descriptor

if TYPE_CHECKING:
    from google.protobuf.message import Message as Pb2Message

    from jproto._message.dynamic import DynamicMessage
    from jproto._message.parsing import Registry
    from jproto._message.reading import MessageOrBuilder

T = TypeVar("T")


class _LazyLayout:
    """Makes a class's layout on first use, so that importing parses no descriptor."""

    def __init__(self, cls: type, file: File, name: str) -> None:
        self._cls, self._file, self._name = cls, file, name

    def __get__(self, instance: object, owner: type) -> Layout:
        descriptor = self._file.find(self._name, "findMessageTypeByName")
        # When two threads race, both get the first result.
        layout: Layout = vars(self).setdefault("layout", Layout(self._cls, descriptor))
        type.__setattr__(self._cls, "_layout", layout)
        return layout


class Message(MessageLite):
    """`M()` is empty, `M(m)` a copy, `M(size)` an array, and `M(pointer)` a cast."""

    __slots__ = ()

    _layout: ClassVar[Layout]

    def __init_subclass__(
        cls, file: File | None = None, name: str = "", flat_name: str = ""
    ) -> None:
        """`flat_name` is what its package calls it, if not by its own name."""
        if file is not None:
            unmangle(cls)
            file.add_class(name, cls, flat_name or cls.__name__)
            type.__setattr__(cls, "_layout", _LazyLayout(cls, file, name))

    def __init__(self, source: Pointer | int | None = ABSENT, /) -> None:
        layout = self._layout
        if source is ABSENT or isinstance(source, layout.cls):
            if source is ABSENT:
                cell = layout.open_cell(None, 0)
            else:
                cell = merging.copied(source._c, None)
            self._c, self._view = cell, View(CellBlock([cell], owned=True), 1)
            cell.handle = weakref.ref(self)
            attach_to_scope(self)
        elif source is None or isinstance(source, Pointer):
            self._cast(source)
        else:
            cells = [None] * count(source)  # An absurd size fails here, at once.
            block = CellBlock([layout.open_cell(None) for _ in cells], owned=True)
            self._own(block, len(cells))

    def _suits(self, block: Block) -> bool:
        return isinstance(block, CellBlock) and all(
            cell.layout is self._layout for cell in block.items[:1]
        )

    @classmethod
    def default_instance(cls) -> Self:
        """The empty message, which cannot be changed."""
        message: Self = pointer(cls._layout.default)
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
        return opaque(self._c.layout.open_cell)

    def put(self, other: Self, /) -> Self:
        """C++'s assignment."""
        merging.assign(self._c, cell_of(other, self._c))
        return self

    def CopyFrom(self, other: MessageLite | MessageOrBuilder | Pb2Message, /) -> None:
        """`other` may be this type in the Builder flavour, or a `_pb2` message."""
        merging.assign(self._c, _converted(other, self._c))

    def MergeFrom(self, other: MessageLite | MessageOrBuilder | Pb2Message, /) -> None:
        """`other` may be this type in the Builder flavour, or a `_pb2` message."""
        merging.merge(self._c, _converted(other, self._c))

    @overload
    def ConvertTo(self, cls: type[T], /, registry: Registry = None) -> T: ...
    @overload
    def ConvertTo(
        self, descriptor: Descriptor, /, registry: Registry = None
    ) -> DynamicMessage: ...
    def ConvertTo(self, target: Any, /, registry: Registry = None) -> Any:
        """A copy as this type's class in any flavour, or dynamic for a descriptor.

        Without a registry, an extension is recognised if its bindings are imported.
        """
        from jproto._cpp.conversion import export

        if isinstance(target, type) and issubclass(target, Message):
            copy = target.default_instance().New()
            copy.CopyFrom(self)
            return copy
        return export(self, target, registry)

    def Swap(self, other: Self, /) -> None:
        """Exchange contents. Children change parents, unless the arenas differ."""
        merging.swap(self._c, cell_of(other, self._c))

    def UnsafeArenaSwap(self, other: Self, /) -> None:
        cell = cell_of(other, self._c)
        if cell.arena is not self._c.arena:
            raise IllegalArgumentException(
                "UnsafeArenaSwap needs two messages on one arena; use Swap"
            )
        merging.swap(self._c, cell)

    def unknown_fields(self) -> BytePointer:
        """The unknown fields, in the wire format."""
        return string(self._c.read().get(UNKNOWN, b""))

    def mutable_unknown_fields(self) -> BytePointer:
        values = self._c.edit()
        values.setdefault(UNKNOWN, b"")
        return strings.pointer_into(values, UNKNOWN)

    def __copy__(self) -> Self:
        copy: Self = owner(merging.copied(self._c, None))
        return copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_message, (self._layout.cls, encoder.encode(self._c))


def _converted(other: object, like: Cell) -> Cell:
    if isinstance(other, MessageLite) and other._c.layout is like.layout:
        return cell_of(other, like)
    from jproto._cpp.conversion import bytes_for

    return decoder.parsed(like.layout, bytes_for(like.layout.descriptor, other))


def restore_message(cls: type[Message], data: bytes) -> Message:
    message: Message = owner(decoder.parsed(cls._layout, data))
    return message


# Stored pickles name it, so it goes by the path that never changes.
restore_message.__module__ = "jproto._v1.cpp"
