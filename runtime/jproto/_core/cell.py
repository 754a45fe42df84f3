"""A cell is one mutable message, as C++ has them. JavaCPP's objects point to cells.

It is a kind of builder. A child is either a cell or, until someone asks for a
pointer to it, an immutable message, which copies share. Whatever reads a whole tree
takes a `snapshot` and leaves the rest to the core.
"""

from __future__ import annotations

from threading import RLock
from typing import Any

from jproto._core import cast, storage
from jproto._core.record import Entries, Record, Source
from jproto._lang import (
    NullPointerException,
    UnsupportedOperationException,
)
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes

WITH_PARENT = -1
"""The cached size of a cell that was measured as part of another."""

_FREED = NullPointerException, (
    "This message was freed: it or its owner was closed, or the field that held it was "
    "cleared or replaced."
)
# C++ lets several threads read one message. Compiled code is never interrupted there.
_THAWING = RLock()


class _Unread(Source):
    """Gives a cell the slots of the parsed message that it became, once they are needed."""

    __slots__ = ()

    def open(self, message: Record) -> Any:
        # Another thread may fill the slots at any call, and then drop the snapshot.
        parsed: Record = message._snapshot
        if message._slots is None:
            slots = storage.slots_of(parsed)
            if message._slots is None:
                message._slots = slots
        return message._slots


_UNREAD: Source = _Unread()


class Cell(Record):
    __slots__ = ("arena", "constant", "handle", "holders", "refusal", "size")

    arena: Any
    holders: int
    """How many messages, maps and arrays hold it."""
    handle: Any
    """A weak reference to the pointer that getters return."""
    size: int
    constant: c.Flag
    refusal: Any
    """None while it is alive; then the class and the text of the error for using it."""

    @property
    def layout(self) -> Any:
        self.check_alive()
        return self._layout

    def check_alive(self) -> None:
        if self.refusal is not None:
            raise self.refusal[0](self.refusal[1])

    def check_writable(self) -> None:
        self.check_alive()
        if self.constant:
            raise UnsupportedOperationException(
                f"The default instance of {self._layout.name} is constant. The getter of "
                "an unset field returns it: use the field's mutable_ method to write."
            )

    def become(self, message: Record) -> None:
        """Take the content of an immutable message, in place of its own."""
        self._slots = message._slots
        self._snapshot = message
        self._writable = self._has_open = self._has_live = False

    def exchange(self, other: Cell) -> None:
        self._slots, other._slots = other._slots, self._slots
        self._snapshot, other._snapshot = other._snapshot, self._snapshot
        self._writable, other._writable = other._writable, self._writable
        self._has_open, other._has_open = other._has_open, self._has_open
        self._has_live, other._has_live = other._has_live, self._has_live

    def is_blank(self) -> bool:
        return self._snapshot is self._layout.default

    def children(self) -> list[Any]:
        """The cells that it holds."""
        field: Field
        found: list[Any] = []
        if self._has_live:
            for field in storage.fields_with(
                self._layout, self._slots, self._layout.branches
            ):
                found += cells_in(storage.load(self._slots, field))
        return found

    def invalidate(self) -> None:
        self.become(self._layout.default)
        self.arena, self.refusal = None, _FREED


def new_cell(message: Record, arena: Any, holders: c.Index) -> Cell:
    cell: Cell = c.allocate(Cell, Cell)
    if not c.COMPILED:  # C has cleared it.
        cell._above = cell._ties = None  # type: ignore[assignment]
        cell.handle = cell.refusal = None
        cell.size, cell.constant = 0, False
    cell._layout, cell._is_builder, cell._source = message._layout, True, _UNREAD
    cell.arena, cell.holders = arena, holders
    cell.become(message)
    return cell


def cells_in(value: Any) -> list[Any]:
    """Those in a slot. A frozen collection has none."""
    if type(value) is dict:
        return [item for item in value.values() if type(item) is Cell]
    if type(value) is list:
        return [item for item in value if type(item) is Cell]
    return [value] if type(value) is Cell else []


def readable(record: Any, field: Field) -> Cell:
    cell: Cell = record
    if cell.refusal is not None or cell._layout is not field.owner:
        cell.check_alive()
        raise TypeError(f"A {cell._layout.name} has no field {field.name}")
    if cell._slots is None:
        storage.slots_of(cell)
    return cell


def writable(record: Any, field: Field) -> Cell:
    cell: Cell = readable(record, field)
    if not cell._writable:
        cell.check_writable()
        storage.edit(cell)
    return cell


def held(cell: Cell, field: Field) -> Any:
    """The slot of a field that is no extension, in a cell that is `readable`."""
    return c.get(cell._slots, field.index)


def rival(cell: Cell, field: Field) -> Any:
    """The value of another field of the oneof that `field` is in, if one is set."""
    if not c.has(cell._slots, field.case_index):
        return None
    index: c.Index = c.get_number(cell._slots, field.case_index)
    return None if index == field.index else c.get(cell._slots, index)


def new_child(cell: Cell, message: Record) -> Cell:
    """A cell for `message`, which the caller puts in one of the fields."""
    child: Cell = new_cell(message, cell.arena, 1)
    cell._has_live = True
    return child


def thawed(cell: Cell, field: Field, place: Any) -> Cell:
    """The cell of a child that is set. `place` is its index or its key, if it has one."""
    if c.COMPILED:
        return _thawed(cell, field, place)
    with _THAWING:
        return _thawed(cell, field, place)


def _thawed(cell: Cell, field: Field, place: Any) -> Cell:
    holder: Any
    if field.is_map:
        holder = storage.open_map(cell, field)
    elif field.repeated:
        holder = storage.open_list(cell, field)
    value = holder[place] if field.repeated else storage.held(cell, field)
    if type(value) is Cell:
        return value
    child: Cell = new_child(cell, value)
    if cell.size:
        child.size = WITH_PARENT
    if field.repeated:
        holder[place] = child
    else:
        storage.store(cell, field, child)
    return child


def snapshot(root: Cell, measures: c.Flag) -> Any:
    """An immutable message with the present content of the whole tree."""
    root.check_alive()
    pending: list[Any] = []
    message: Record = _begin(root, measures, pending)
    while pending:
        _freeze(cast.record(pending.pop()), measures, pending)
    return message


def _begin(cell: Cell, measures: c.Flag, pending: list[Any]) -> Record:
    """A message whose slots still hold what can change, if it goes on `pending`."""
    if measures:
        cell.size = -1
    if cell._snapshot is not None:
        return cell._snapshot
    message: Record = storage.new_message(cell._layout, c.copy_slots(cell._slots))
    if cell._has_open or cell._has_live or cell._layout.extendable:
        pending.append(message)
    return message


def _freeze(message: Record, measures: c.Flag, pending: list[Any]) -> None:
    field: Field
    layout: Layout = message._layout
    slots = message._slots
    if layout.extendable and c.has(slots, layout.extension_index):
        c.put(
            slots, layout.extension_index, c.get(slots, layout.extension_index).copy()
        )
    for field in storage.fields_with(layout, slots, layout.ordered):
        if (field.is_number and not field.repeated) or not c.has(slots, field.index):
            continue
        value = storage.load(slots, field)
        if type(value) is list:
            items: list[Any] = value
            if field.wire_type == codes.DELIMITED or field.is_message:
                items = [_frozen(field, item, measures, pending) for item in items]
            value = c.frozen(field.list_class, items) if items else None
        elif type(value) is dict:
            opened: dict[Any, Any] = value
            entries = opened.copy()
            if field.entry[1].is_message:
                for key, item in opened.items():
                    entries[key] = _frozen(field, item, measures, pending)
            value = Entries(entries) if entries else None
        else:
            value = _frozen(field, value, measures, pending)
            if field.implicit and field.as_bytes and not value:
                value = None
        storage.put(slots, field, value)


def _frozen(field: Field, value: Any, measures: c.Flag, pending: list[Any]) -> Any:
    if type(value) is Cell:
        return _begin(value, measures, pending)
    if type(value) is bytes or not isinstance(value, bytearray):
        return value
    if field.code == codes.UNKNOWN:
        return field.list_class.of_lent(value)
    return bytes(value)


def lend(cell: Cell, field: Field, data: Any) -> None:
    """Set a field to a cell, or to bytes that may be empty or may change."""
    cell._has_live = True
    if field.implicit:
        c.put(cell._slots, field.index, data)
    else:
        storage.store(cell, field, data)
