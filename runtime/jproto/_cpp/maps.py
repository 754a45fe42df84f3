"""The base of the generated map classes, such as `StringAttrValueMap`."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any, ClassVar, Generic, NoReturn, Self, TypeVar, overload

from jproto._core import checks
from jproto._core.lazy import lazy
from jproto._cpp import lifetime, merging
from jproto._cpp.arguments import ABSENT, wrong_type
from jproto._cpp.arrays import contents, string
from jproto._cpp.cell import NULL, OUTSIDE, Cell, NoCell
from jproto._cpp.layout import Layout
from jproto._cpp.memory import Block, View
from jproto._cpp.message import cell_of, pointer
from jproto._cpp.pointer import Pointer
from jproto._lang import NoSuchElementException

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
            field: Any = SimpleNamespace(
                name=name, label=name, null_message=f"{name} does not take None"
            )
            check, self.default = _NUMBERS[kind]
            self.checked = partial(check, field)

    @lazy
    def layout(self) -> Layout:
        module, _, name = self.kind.partition(":")
        layout: Layout = getattr(importlib.import_module(module), name)._layout
        return layout


class _Place(Block):
    """A map: a field of a cell, or the only content of a cell that has no type."""

    __slots__ = ("cell", "checks", "cls", "key")

    def __init__(self, cls: Any, cell: Cell, key: str, checks: Any) -> None:
        """`checks` give the stored forms of a key and of a value. A field's may be
        narrower than those of its class."""
        self.items, self.references = (), None
        self.cls, self.cell, self.key, self.checks = cls, cell, key, checks

    def read(self) -> Any:
        """The entries; an empty tuple may stand for none."""
        return getattr(self.cell, self.key)

    def edit(self) -> dict[Any, Any]:
        entries: dict[Any, Any] = self.cell.edit().setdefault(self.key, {})
        return entries

    def remove_all(self) -> None:
        entries = self.edit()
        lifetime.drop(value for value in entries.values() if isinstance(value, Cell))
        entries.clear()

    def is_alive(self) -> bool:
        return self.items is not None and not isinstance(self.cell, NoCell)

    def free(self) -> None:
        self.remove_all()
        vars(self.cell).clear()
        self.cell.__class__ = NoCell
        super().free()

    def identity(self, offset: int) -> tuple[int, int]:
        return id(self.cell), offset + hash(self.key) % 2**20


class _LoneCell(Cell):
    """Holds a map that is no message's field."""

    __slots__ = ()

    entries = ()


_NULL_PLACE = _Place(None, NULL, "entries", None)
_OUTSIDE_PLACE = _Place(None, OUTSIDE, "entries", None)


class Map(Pointer, Generic[K, KeyIn, V, ValueIn]):
    """`Map()` is a new map, and `Map(pointer)` a cast."""

    __slots__ = ("_at",)

    _keys: ClassVar[_Side]
    _values: ClassVar[_Side]

    _at: _Place

    def __init_subclass__(cls, key: str = "", value: str = "") -> None:
        super().__init_subclass__()
        if key:
            cls._keys, cls._values = _Side(cls, key), _Side(cls, value)

    def __init__(self, other: Pointer | None = ABSENT, /) -> None:
        if other is ABSENT:
            checks = self._keys.checked, self._values.checked
            place = _Place(type(self), _LoneCell(None), "entries", checks)
            place.references = 0
            self._own(place, 1)
        else:
            self._cast(other)

    def _suits(self, block: Block) -> bool:
        return isinstance(block, _Place) and issubclass(block.cls, type(self))

    def _viewed(self) -> View:
        if self._view is None:
            self._view = View(self._at)
        return self._view

    def _place(self, view: View) -> None:
        block = view.block
        self._view = view
        self._at = block if isinstance(block, _Place) else _NULL_PLACE
        if view.offset + view.position:
            self._at = _OUTSIDE_PLACE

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

    def _assign(self, place: _Place, other: object) -> None:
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

    Iterator: ClassVar[type[MapIterator[Any, Any]]]


class _Cursor(Block):
    """What the casts of one iterator share."""

    __slots__ = ("keys", "place")

    def __init__(self, place: _Place, keys: list[Any]) -> None:
        super().__init__((), owned=True)
        self.place, self.keys = place, keys

    def free(self) -> None:
        self.keys.clear()
        super().free()


class MapIterator(Pointer, Generic[K, V]):
    """A C++ iterator: `increment()` it until it `equals(map.end())`."""

    __slots__ = ("_at", "_keys")

    _at: _Place
    _keys: list[Any]
    """Those that are still to come, backwards."""

    def _suits(self, block: Block) -> bool:
        return isinstance(block, _Cursor)

    def _viewed(self) -> View:
        if self._view is None:
            self._view = View(_Cursor(self._at, self._keys), 1)
        return self._view

    def _place(self, view: View) -> None:
        block = view.block
        self._view, self._at, self._keys = view, _NULL_PLACE, []
        if view.offset + view.position:
            self._at = _OUTSIDE_PLACE
        elif isinstance(block, _Cursor):
            self._at, self._keys = block.place, block.keys

    def _refuse(self) -> NoReturn:
        self._viewed().items()
        if self._keys:
            raise NoSuchElementException("The iterator's entry is no longer in the map")
        raise NoSuchElementException("The iterator is at the end of the map")

    def first(self) -> K:
        place, keys = self._at, self._keys
        entries = getattr(place.cell, place.key)
        if not (keys and keys[-1] in entries):
            self._refuse()
        shown = place.cls._keys.shown
        key: K = keys[-1] if shown is None else shown(keys[-1])
        return key

    def second(self) -> V:
        place, keys = self._at, self._keys
        entries = getattr(place.cell, place.key)
        if not (keys and keys[-1] in entries):
            self._refuse()
        shown, stored = place.cls._values.shown, entries[keys[-1]]
        value: V = stored if shown is None else shown(stored)
        return value

    def increment(self) -> Self:
        place, keys = self._at, self._keys
        entries = getattr(place.cell, place.key)
        if not (keys and keys[-1] in entries):
            self._refuse()
        keys.pop()
        return self

    def equals(self, other: object, /) -> bool:
        """Whether both are at one entry of one map, or at its end."""
        if not isinstance(other, MapIterator):
            return super().equals(other)
        if (self._view or other._view) and (self.isNull() or other.isNull()):
            return super().__eq__(other)
        this, that = self._at, other._at
        if this.cell is not that.cell or this.key != that.key:
            return False
        if self._keys and other._keys:
            return bool(self._keys[-1] == other._keys[-1])
        return not (self._keys or other._keys)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, MapIterator):
            return self.equals(other)
        return super().__eq__(other)

    __hash__ = None  # type: ignore[assignment]


Map.Iterator = MapIterator


def map_field(cell: Cell, key: str, cls: Any, *, mutable: bool = False) -> Any:
    """A pointer to a map field. It stays valid for as long as the message does."""
    if mutable:
        cell.check_writable()
    result = _new(cls)
    result._view = None
    result._at = _Place(cls, cell, key, cell.layout.slots[key].entry_checks)
    return result
