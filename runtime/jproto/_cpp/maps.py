"""The base of the generated map classes, such as `StringAttrValueMap`."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

from jproto._core import checks
from jproto._core.lazy import lazy
from jproto._cpp import lifetime, merging
from jproto._cpp.arguments import ABSENT, wrong_type
from jproto._cpp.arrays import contents, string
from jproto._cpp.cell import Cell, NoCell
from jproto._cpp.layout import Layout
from jproto._cpp.memory import Block, View
from jproto._cpp.message import cell_of, pointer
from jproto._cpp.pointer import ObjectPointer, Pointer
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


class _Side:
    """The keys or the values of a map class."""

    def __init__(self, cls: type, kind: str) -> None:
        """`kind` is `String`, one of `_NUMBERS`, or a message as `module:Class`."""
        self.kind = kind
        self.is_message = ":" in kind
        self.default = b"" if kind == "String" else _NUMBERS.get(kind, (0, None))[1]
        self._field: Any = SimpleNamespace(
            name=cls.__name__, null_message=f"{cls.__name__} does not take None"
        )

    @lazy
    def layout(self) -> Layout:
        module, _, name = self.kind.partition(":")
        layout: Layout = getattr(importlib.import_module(module), name)._layout
        return layout

    def stored(self, value: Any, check: Callable[[Any], Any] | None) -> Any:
        """`check` is that of the field, which may be narrower than the class."""
        if self.is_message:
            return cell_of(value, self.layout.default)
        if self.kind == "String":
            return contents(value)
        return check(value) if check else _NUMBERS[self.kind][0](self._field, value)

    def shown(self, value: Any) -> Any:
        if self.is_message:
            return pointer(value)
        return string(value) if self.kind == "String" else value


class _Place(Block):
    """A map: a field of a cell, or the only content of a cell that has no type."""

    __slots__ = ("cell", "cls", "key", "key_check", "value_check")

    def __init__(self, cls: type, cell: Cell | None = None, key: str = "map") -> None:
        super().__init__((), owned=cell is None)
        self.cls, self.cell, self.key = cls, cell or Cell(None), key
        self.key_check: Any = None
        self.value_check: Any = None

    def read(self) -> dict[Any, Any]:
        entries: dict[Any, Any] = self.cell.read().get(self.key, {})
        return entries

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
        self.cell.__class__ = NoCell
        super().free()

    def identity(self, offset: int) -> tuple[int, int]:
        return id(self.cell), offset + hash(self.key) % 2**20


class Map(Pointer, Generic[K, KeyIn, V, ValueIn]):
    """`Map()` is a new map, and `Map(pointer)` a cast."""

    __slots__ = ()

    _keys: ClassVar[_Side]
    _values: ClassVar[_Side]

    def __init_subclass__(cls, key: str = "", value: str = "") -> None:
        super().__init_subclass__()
        if key:
            cls._keys, cls._values = _Side(cls, key), _Side(cls, value)

    def __init__(self, other: Pointer | None = ABSENT, /) -> None:
        if other is ABSENT:
            self._own(_Place(type(self)), 1)
        else:
            self._cast(other)

    def _suits(self, block: Block) -> bool:
        return isinstance(block, _Place) and issubclass(block.cls, type(self))

    def _target(self) -> _Place:
        block = self._viewed().block
        if not isinstance(block, _Place):
            NoCell(None).refuse()
        return block

    def size(self) -> int:
        return len(self._target().read())

    def empty(self) -> bool:
        return not self._target().read()

    def get(self, key: KeyIn, /) -> V:
        """The value of `key`. As C++'s `map[key]` does, it inserts a missing key."""
        place, values = self._target(), self._values
        stored = self._keys.stored(key, place.key_check)
        value = place.read().get(stored)
        if value is None:
            value = values.default
            if values.is_message:
                value = values.layout.open_cell(place.cell.arena)
            place.edit()[stored] = value
        shown: V = values.shown(value)
        return shown

    @overload
    def put(self, key: KeyIn, value: ValueIn, /) -> Self: ...
    @overload
    def put(self, other: Self, /) -> Self: ...
    def put(self, first: Any, value: Any = ABSENT, /) -> Self:
        """Store a copy of `value`, or replace all entries by copies of another map's."""
        place = self._target()
        if value is ABSENT:
            self._assign(place, first)
            return self
        key = self._keys.stored(first, place.key_check)
        value = self._values.stored(value, place.value_check)
        entries = place.edit()
        if not isinstance(value, Cell):
            entries[key] = value
        elif key in entries:
            merging.assign(entries[key], value)
        else:
            entries[key] = merging.copied(value, place.cell.arena, holders=1)
        return self

    def _assign(self, place: _Place, other: object) -> None:
        if not isinstance(other, type(self)):
            raise wrong_type(other, f"a {type(self).__name__}, or a key and a value")
        entries = other._target().read()
        if entries is place.edit():
            return
        if self._values.is_message:
            arena = place.cell.arena
            copies = {k: merging.copied(v, arena, 1) for k, v in entries.items()}
        elif self._values.kind == "String":
            copies = dict(entries)
        else:
            stored = self._values.stored
            copies = {k: stored(v, place.value_check) for k, v in entries.items()}
        place.remove_all()
        place.edit().update(copies)

    def begin(self) -> MapIterator[K, V]:
        """The first entry. Entries that are added later are not visited."""
        return _iterator(self._target(), list(self._target().read()))

    def end(self) -> MapIterator[K, V]:
        return _iterator(self._target(), [])

    Iterator: ClassVar[type[MapIterator[Any, Any]]]


class _Cursor:
    def __init__(self, place: _Place, keys: list[Any]) -> None:
        self.place = place
        self.remaining = keys[::-1]

    def key(self) -> Any:
        if not self.remaining:
            raise NoSuchElementException("The iterator is at the end of the map")
        if self.remaining[-1] not in self.place.read():
            raise NoSuchElementException("The iterator's entry is no longer in the map")
        return self.remaining[-1]


class MapIterator(ObjectPointer, Generic[K, V]):
    """A C++ iterator: `increment()` it until it `equals(map.end())`."""

    __slots__ = ()

    _target_class = _Cursor

    def first(self) -> K:
        cursor = self._target()
        key: K = cursor.place.cls._keys.shown(cursor.key())
        return key

    def second(self) -> V:
        cursor = self._target()
        value: V = cursor.place.cls._values.shown(cursor.place.read()[cursor.key()])
        return value

    def increment(self) -> Self:
        cursor = self._target()
        cursor.key()
        cursor.remaining.pop()
        return self

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, MapIterator) or self.isNull() or other.isNull():
            return super().__eq__(other)
        this, that = self._target(), other._target()
        return bool(
            this.place.cell is that.place.cell
            and this.place.key == that.place.key
            and this.remaining[-1:] == that.remaining[-1:]
        )

    __hash__ = None  # type: ignore[assignment]


Map.Iterator = MapIterator


def _iterator(place: _Place, keys: list[Any]) -> MapIterator[Any, Any]:
    iterator: MapIterator[Any, Any] = object.__new__(MapIterator)
    iterator._place(View(Block([_Cursor(place, keys)], owned=True), 1))
    return iterator


def map_field(cell: Cell, key: str, cls: type, *, mutable: bool = False) -> Any:
    """A pointer to a map field. It stays valid for as long as the message does."""
    if mutable:
        cell.check_writable()
    keys, values = cell.layout.slots[key].entry
    place = _Place(cls, cell, key)
    place.key_check, place.value_check = keys.checked, values.checked
    result: Pointer = object.__new__(cls)
    result._place(View(place))
    return result
