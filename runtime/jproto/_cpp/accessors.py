"""What the common generated methods do to a cell."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from jproto._core import accessors, operations, storage
from jproto._core import cell as cells
from jproto._core.cell import Cell
from jproto._core.record import Record
from jproto._cpp import arrays, handles, lifetime, map_handles
from jproto._cpp.arguments import whole
from jproto._lang import ABSENT, IndexOutOfBoundsException
from jproto._layout.layout import Field, Layout
from jproto._native import c

_BYTE_POINTER: Any = arrays.BytePointer


class Operation:
    """One of the core's operations, for a pointer in place of a message."""

    def __init__(self, inner: Any) -> None:
        self.on = inner.on
        self.inner = inner

    def __call__(self, pointer: Any, name: str, /, *arguments: Any) -> Any:
        return self.on(pointer._cell, self.field(pointer, name), *arguments)

    def field(self, pointer: Any, name: str) -> Any:
        field = self.inner.field(pointer._layout, name)
        if field is None:
            raise TypeError(
                f"This method of {name} does not suit a {type(pointer).__qualname__}"
            )
        return field

    def bind(self, declared: Any, layout: Layout, name: str) -> Any:
        field, cls = self.inner.field(layout, name), layout.facade
        return self.inner.bind_to(declared, cls, cls, field, attrgetter("_cell"))


def position(cell: Cell, field: Field, index: Any) -> c.Index:
    size: c.Index = storage.count(cell, field)
    place: c.Long = c.long_of(index if type(index) is int else int(whole(index)))
    if not 0 <= place < size:
        raise IndexOutOfBoundsException(
            f"Index {index} is out of range for {field.name}, whose size is {size}"
        )
    return place


def vacate(cell: Cell, field: Field) -> None:
    """Free the child that setting `field` will push out of its oneof."""
    if field.case_index >= 0:
        other = cells.rival(cell, field)
        if type(other) is Cell:
            lifetime.drop([other])


def _has(record: Record, field: Field) -> Any:
    return cells.held(cells.readable(record, field), field) is not None


def _count(record: Record, field: Field) -> Any:
    return storage.count(cells.readable(record, field), field)


def _clear(record: Record, field: Field) -> Any:
    cell: Cell = cells.writable(record, field)
    if field.is_message:
        lifetime.drop(cells.cells_in(cells.held(cell, field)))
    storage.store(cell, field, None)


def _case(record: Record, field: Field) -> Any:
    chosen: Field = storage.chosen(cells.readable(record, field), field)
    return 0 if chosen is None else chosen.number


def _clear_oneof(record: Record, field: Field) -> Any:
    return _clear(record, storage.chosen(cells.readable(record, field), field) or field)


# Numbers, bools and enums


def _get(record: Record, field: Field) -> Any:
    value = cells.held(cells.readable(record, field), field)
    return field.unset if value is None else value


def _set(record: Record, field: Field, value: Any) -> Any:
    number: c.Long = c.long_of(value)
    is_plain: c.Flag = field.bits > 0 and accessors.fits(field, number)
    if not is_plain:
        value = accessors.checked(field, value)
    cell: Cell = cells.writable(record, field)
    vacate(cell, field)
    if is_plain:
        storage.store_number(cell, field, number)
    else:
        storage.store(cell, field, value)


def _item(record: Record, field: Field, index: Any) -> Any:
    cell: Cell = cells.readable(record, field)
    place: c.Index = position(cell, field, index)
    return accessors.stored_item(cell, field, index if type(index) is int else place)


def _set_item(record: Record, field: Field, index: Any, value: Any) -> Any:
    value = accessors.checked(field, value)
    place = position(cells.readable(record, field), field, index)
    accessors.replace(cells.writable(record, field), field, place, value)


def _add(record: Record, field: Field, value: Any) -> Any:
    value = accessors.checked(field, value)
    storage.open_list(cells.writable(record, field), field).append(value)


# Strings


def _contents(value: Any, size: Any) -> Any:
    if size is ABSENT or size is None:
        return map_handles.stored_text(value)
    return arrays.contents(value, size)


def _string(record: Record, field: Field) -> Any:
    return handles.copy_of(_BYTE_POINTER, _get(record, field))


def _set_string(record: Record, field: Field, value: Any, size: Any) -> Any:
    data = _contents(value, size)
    cell: Cell = cells.writable(record, field)
    vacate(cell, field)
    if data:
        storage.store(cell, field, data)
    else:  # Empty, but `release_x` can tell it from unset.
        cells.lend(cell, field, data)


def _string_item(record: Record, field: Field, index: Any) -> Any:
    return handles.copy_of(_BYTE_POINTER, _item(record, field, index))


def _add_string(record: Record, field: Field, value: Any, size: Any) -> Any:
    """Without a value, add an empty string and return a pointer into it."""
    data = arrays.lent(b"") if value is ABSENT else _contents(value, size)
    storage.open_list(cells.writable(record, field), field).append(data)
    return arrays.pointer_into(data) if value is ABSENT else None


# Messages


def _child(record: Record, field: Field) -> Any:
    """The child, or the default instance if the field is not set."""
    cell: Cell = cells.readable(record, field)
    value = cells.held(cell, field)
    if value is None:
        return handles.pointer(field.child.constant)  # type: ignore[attr-defined]
    return handles.pointer(
        value if type(value) is Cell else cells.thawed(cell, field, None)
    )


def _mutable_child(record: Record, field: Field) -> Any:
    cell: Cell = cells.writable(record, field)
    if cells.held(cell, field) is not None:
        return _child(cell, field)
    child: Cell = cells.new_child(
        cell, field.default if field.unset is None else field.unset
    )
    vacate(cell, field)
    storage.store(cell, field, child)
    return handles.pointer(child)


def _child_item(record: Record, field: Field, index: Any) -> Any:
    cell: Cell = cells.readable(record, field)
    return handles.pointer(cells.thawed(cell, field, position(cell, field, index)))


def _add_child(record: Record, field: Field) -> Any:
    cell: Cell = cells.writable(record, field)
    layout: Layout = field.link() if field.linked is None else field.linked
    child: Cell = cells.new_child(cell, layout.default)
    storage.open_list(cell, field).append(child)
    return handles.pointer(child)


# Maps


def _map(record: Record, field: Field) -> Any:
    return map_handles.of(cells.readable(record, field), field)


def _mutable_map(record: Record, field: Field) -> Any:
    return map_handles.of(cells.writable(record, field), field)


has = Operation(operations.nullary("singular", _has))
count = Operation(operations.nullary("", _count))
clear = Operation(operations.nullary("", _clear))
get_case = Operation(operations.nullary("oneof", _case))
clear_oneof = Operation(operations.nullary("oneof", _clear_oneof))

get = Operation(operations.nullary("singular values", _get))
set_value = Operation(operations.unary("singular values", _set))
get_item = Operation(operations.unary("list values", _item))
set_item = Operation(operations.binary("list values", _set_item))
add = Operation(operations.unary("list values", _add))

get_string = Operation(operations.nullary("singular strings", _string))
set_string = Operation(operations.binary("singular strings", _set_string))
get_string_item = Operation(operations.unary("list strings", _string_item))
add_string = Operation(operations.binary("list strings", _add_string))

get_child = Operation(operations.nullary("singular messages", _child))
mutable_child = Operation(operations.nullary("singular messages", _mutable_child))
get_child_item = Operation(operations.unary("list messages", _child_item))
add_child = Operation(operations.nullary("list messages", _add_child))

get_map = Operation(operations.nullary("map", _map))
mutable_map = Operation(operations.nullary("map", _mutable_map))
