"""The base of the generated map classes, such as `StringAttrValueMap`."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, overload

from jproto._core import accessors, storage
from jproto._core.cell import (
    Cell,
    cells_in,
    new_cell,
    readable,
    snapshot,
    writable,
)
from jproto._cpp import lifetime, merging
from jproto._cpp.arguments import wrong_type
from jproto._cpp.lone_maps import held_layout, lone_field
from jproto._cpp.map_handles import MapHandle
from jproto._cpp.map_iterator import MapIterator
from jproto._cpp.memory import Block, View
from jproto._cpp.message import cell_of
from jproto._cpp.nowhere import NO_FIELD, NULL, OUTSIDE
from jproto._cpp.pointer import Pointer
from jproto._lang import ABSENT, IllegalArgumentException
from jproto._layout.layout import Field

# What the methods return and what they take, for keys and for values.
K = TypeVar("K")
KeyIn = TypeVar("KeyIn")
V = TypeVar("V")
ValueIn = TypeVar("ValueIn")


class _Place(Block):
    """What the casts of one map share."""

    __slots__ = ("cell", "cls", "field")

    def __init__(self, cls: type, cell: Cell, field: Field, *, owned: bool) -> None:
        super().__init__((), owned=owned)
        self.cls, self.cell, self.field = cls, cell, field

    def is_alive(self) -> bool:
        return self.cell.refusal is None

    def free(self) -> None:
        lifetime.free(self.cell)
        super().free()

    def identity(self, offset: int) -> tuple[int, int]:
        return id(self.cell), offset + self.field.number


class Map(MapHandle, Pointer, Generic[K, KeyIn, V, ValueIn]):
    """`Map()` is a new map, and `Map(pointer)` a cast."""

    __slots__ = ()

    _kinds: ClassVar[tuple[str, str]]

    Iterator: ClassVar[type[MapIterator[Any, Any]]] = MapIterator

    def __init_subclass__(cls, key: str = "", value: str = "") -> None:
        super().__init_subclass__()
        if key:
            cls._kinds = key, value

    def __init__(self, other: Pointer | None = ABSENT, /) -> None:
        if other is ABSENT:
            field = _lone_field(type(self))  # type: ignore[arg-type]
            cell = new_cell(field.owner.default, None, 0)
            self._own(_Place(type(self), cell, field, owned=True), 1)
        else:
            self._cast(other)

    if TYPE_CHECKING:

        def get(self, key: KeyIn, /) -> V: ...
        @overload  # type: ignore[override]
        def put(self, key: KeyIn, value: ValueIn, /) -> Self: ...
        @overload
        def put(self, other: Self, /) -> Self: ...
        def put(self, key_or_other: Any, value: Any = ABSENT, /) -> Self: ...
        def begin(self) -> MapIterator[K, V]: ...
        def end(self) -> MapIterator[K, V]: ...

    def _suits(self, block: Block) -> bool:
        return isinstance(block, _Place) and issubclass(block.cls, type(self))

    def _viewed(self) -> View:
        if self._view is None:
            self._view = View(_Place(type(self), self._cell, self._field, owned=False))
        return self._view

    def _place(self, view: View) -> None:
        block = view.block
        self._view, self._cell, self._field = view, NULL, NO_FIELD
        if view.offset + view.position:
            self._cell = OUTSIDE
        elif isinstance(block, _Place):
            self._cell, self._field = block.cell, block.field

    def _entries(self) -> dict[Any, Any]:
        """Open for writing."""
        return storage.open_map(writable(self._cell, self._field), self._field)

    def empty(self) -> bool:
        return not self.size()

    def _put_message(self, key: Any, value: object) -> None:
        source = cell_of(value, self._field.entry[1].child)
        # Copied first, because the value may be the message that has this map.
        message = snapshot(source, False)
        entries = self._entries()
        if type(old := entries.get(key)) is Cell:
            merging.assign(old, source)
        else:
            entries[key] = message

    def _assign(self, other: object) -> None:
        if not isinstance(other, type(self)):
            raise wrong_type(other, f"a {type(self).__name__}, or a key and a value")
        source = storage.collection(readable(other._cell, other._field), other._field)
        self._cell.check_writable()
        if other._cell is self._cell and other._field is self._field:
            return
        keys, values = self._field.entry
        copies = {
            accessors.checked(keys, key): _copy(values, value)
            for key, value in source.items()
        }
        entries = self._entries()
        lifetime.drop(cells_in(entries))
        entries.clear()
        entries.update(copies)

    def erase(self, position: MapIterator[K, V], /) -> None:
        """Remove the entry at `position`. Iterators at other entries stay valid."""
        if not isinstance(position, MapIterator):
            raise wrong_type(position, "an iterator of this map")
        position.first()  # Raises unless it is at an entry.
        self._cell.check_alive()
        if position._cell is not self._cell or position._field is not self._field:
            raise IllegalArgumentException("The iterator belongs to another map")
        lifetime.drop(cells_in(self._entries().pop(position._keys[-1])))


def _copy(values: Field, value: Any) -> Any:
    if not values.is_message:
        return accessors.checked(values, value)
    return snapshot(value, False) if type(value) is Cell else value


@cache
def _lone_field(cls: type[Map[Any, Any, Any, Any]]) -> Field:
    return lone_field(cls.__name__, *cls._kinds)


def checked_class(field: Field, cls: Any) -> Any:
    """A map class has a module of its own, which a later run may have overwritten."""
    values = field.entry[1]
    held = values.child if values.is_message else None
    if not issubclass(cls, Map) or held_layout(cls._kinds[1]) is not held:
        raise ImportError(
            f"The map {field.name} and another type both need the name {cls.__name__}. "
            "Generate them in one run, or into two packages."
        )
    return cls
