"""The base of the generated map classes, such as `StringAttrValueMap`."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from functools import cache, partial
from types import SimpleNamespace
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

from jproto._cpp import lifetime, merging
from jproto._cpp.arguments import wrong_type
from jproto._cpp.arrays import contents, string
from jproto._cpp.cell import Cell
from jproto._cpp.layout import Layout, Slot
from jproto._cpp.map_iterator import MapIterator
from jproto._cpp.map_place import NULL_PLACE, OUTSIDE_PLACE, LoneCell, Place
from jproto._cpp.memory import Block, View
from jproto._cpp.message import cell_of, pointer
from jproto._cpp.pointer import Pointer
from jproto._java.lazy import lazy
from jproto._lang import ABSENT, IllegalArgumentException
from jproto._layout import checks

# What the methods return and what they take, for keys and for values.
K = TypeVar("K")
KeyIn = TypeVar("KeyIn")
V = TypeVar("V")
ValueIn = TypeVar("ValueIn")

_NUMBERS: dict[str, tuple[checks.Check, Any]] = {
    "Int": (checks.integer(32, unsigned=True), 0),
    "Long": (checks.integer(64, unsigned=True), 0),
    "Bool": (checks.boolean, False),
    "Float": (checks.float32, 0.0),
    "Double": (checks.double, 0.0),
}


_new = object.__new__


class _Side:
    """The keys or the values of a map class."""

    def __init__(self, cls: type, kind: str) -> None:
        """`kind` is `String`, one of `_NUMBERS`, or a message as `module:Class`."""
        self.kind = kind
        self.is_message = ":" in kind
        self.default: Any = None
        self.checked: Callable[[Any], Any]
        """Gives the stored form of an argument."""
        self.shown: Callable[[Any], Any] | None = None
        """Gives what a stored value is returned as, unless that is itself."""
        if self.is_message:
            self.checked = lambda message: cell_of(message, self.layout.default)
            self.shown = pointer
        elif kind == "String":
            self.default, self.checked, self.shown = b"", contents, string
        else:
            name = cls.__name__
            field: Any = SimpleNamespace(name=name, label=name)
            check, self.default = _NUMBERS[kind]
            self.checked = partial(check, field)

    @lazy
    def layout(self) -> Layout:
        module, _, name = self.kind.partition(":")
        layout: Layout = getattr(importlib.import_module(module), name)._layout
        return layout


class Map(Pointer, Generic[K, KeyIn, V, ValueIn]):
    """`Map()` is a new map, and `Map(pointer)` a cast."""

    __slots__ = ("_at",)

    _keys: ClassVar[_Side]
    _values: ClassVar[_Side]

    _at: Place

    def __init_subclass__(cls, key: str = "", value: str = "") -> None:
        super().__init_subclass__()
        if key:
            cls._keys, cls._values = _Side(cls, key), _Side(cls, value)

    def __init__(self, other: Pointer | None = ABSENT, /) -> None:
        if other is ABSENT:
            checks = self._keys.checked, self._values.checked
            place = Place(type(self), LoneCell(None), "entries", checks)
            place.references = 0
            self._own(place, 1)
        else:
            self._cast(other)

    def _suits(self, block: Block) -> bool:
        return isinstance(block, Place) and issubclass(block.cls, type(self))

    def _viewed(self) -> View:
        if self._view is None:
            self._view = View(self._at)
        return self._view

    def _place(self, view: View) -> None:
        block = view.block
        self._view = view
        self._at = block if isinstance(block, Place) else NULL_PLACE
        if view.offset + view.position:
            self._at = OUTSIDE_PLACE

    def size(self) -> int:
        return len(self._at.read())

    def empty(self) -> bool:
        return not self._at.read()

    def get(self, key: KeyIn, /) -> V:
        """The value of `key`. As C++'s `map[key]` does, it inserts a missing key."""
        place, values = self._at, self._values
        entries = getattr(place.cell, place.key)
        stored = place.checks[0](key)
        if stored in entries:
            found = entries[stored]
        else:
            found = values.default
            if values.is_message:
                found = values.layout.open_cell(place.cell.arena)
            (entries or place.edit())[stored] = found
        value: V = found if values.shown is None else values.shown(found)
        return value

    @overload
    def put(self, key: KeyIn, value: ValueIn, /) -> Self: ...
    @overload
    def put(self, other: Self, /) -> Self: ...
    def put(self, first: Any, value: Any = ABSENT, /) -> Self:
        """Store a copy of `value`, or replace all entries by copies of another map's."""
        place = self._at
        if value is ABSENT:
            self._assign(place, first)
            return self
        entries = getattr(place.cell, place.key)
        key = place.checks[0](first)
        if not self._values.is_message:
            value = place.checks[1](value)
            (entries or place.edit())[key] = value
            return self
        cell = self._values.checked(value)
        if key in entries:
            merging.assign(entries[key], cell)
        else:
            # Copied first, because the value may be the message that has this map.
            copy = merging.copied(cell, place.cell.arena, holders=1)
            place.edit()[key] = copy
        return self

    def _assign(self, place: Place, other: object) -> None:
        if not isinstance(other, type(self)):
            raise wrong_type(other, f"a {type(self).__name__}, or a key and a value")
        entries = other._at.read() or {}
        if entries is place.edit():
            return
        if self._values.is_message:
            arena = place.cell.arena
            copies = {k: merging.copied(v, arena, 1) for k, v in entries.items()}
        else:
            check_key, check_value = place.checks
            copies = {check_key(k): check_value(v) for k, v in entries.items()}
        place.remove_all()
        place.edit().update(copies)

    def erase(self, position: MapIterator[K, V], /) -> None:
        """Remove the entry at `position`. Iterators at other entries stay valid."""
        if not isinstance(position, MapIterator):
            raise wrong_type(position, "an iterator of this map")
        position.first()  # Raises unless it is at an entry.
        entries = self._at.read()
        if entries is not position._at.read():
            raise IllegalArgumentException("The iterator belongs to another map")
        removed = entries.pop(position._keys[-1])
        if self._values.is_message:
            lifetime.drop([removed])

    def begin(self) -> MapIterator[K, V]:
        """The first entry. Entries that are added later are not visited."""
        place = self._at
        keys = list(reversed(getattr(place.cell, place.key)))
        iterator: MapIterator[K, V] = _new(MapIterator)
        iterator._view, iterator._at, iterator._keys = None, place, keys
        return iterator

    def end(self) -> MapIterator[K, V]:
        place = self._at
        place.cell.check_alive()
        iterator: MapIterator[K, V] = _new(MapIterator)
        iterator._view, iterator._at, iterator._keys = None, place, []
        return iterator

    Iterator: ClassVar[type[MapIterator[Any, Any]]] = MapIterator


def map_field(cell: Cell, key: str, cls: Any, *, mutable: bool = False) -> Any:
    """A pointer to a map field. It stays valid for as long as the message does."""
    if mutable:
        cell.check_writable()
    result = _new(cls)
    result._view = None
    result._at = Place(cls, cell, key, _entry_checks(cls, cell.layout.slots[key]))
    return result


@cache
def _entry_checks(cls: Any, slot: Slot) -> Any:
    """A map class has a module of its own, which a later run may have overwritten."""
    value = slot.entry[1]
    held = None
    if issubclass(cls, Map) and cls._values.is_message:
        held = cls._values.layout
    if not issubclass(cls, Map) or held is not (
        value.child if value.is_message else None
    ):
        raise ImportError(
            f"The map {slot.name} and another type both need the name {cls.__name__}. "
            "Generate them in one run, or into two packages."
        )
    return slot.entry_checks
