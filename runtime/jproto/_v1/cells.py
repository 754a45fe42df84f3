"""What level-1 bindings of `api=javacpp` took for storage, served by the core."""

from __future__ import annotations

from typing import Any

from jproto._core import accessors as core
from jproto._core import building, storage
from jproto._cpp import accessors, children, generated, maps, strings
from jproto._cpp.cell import readable, thawed
from jproto._cpp.message import cell_under
from jproto._lang import ABSENT
from jproto._layout.layout import Field
from jproto._v1.storage import field_of


def _place(values: Any, key: str) -> tuple[Any, Field]:
    cell = values.__cell__
    return cell, field_of(cell.layout, key, None)


class _Values:
    """The fields of a cell, as attributes."""

    __slots__ = ("__cell__",)

    def __init__(self, cell: Any) -> None:
        object.__setattr__(self, "__cell__", cell)

    def __getattr__(self, key: str) -> Any:
        cell, field = _place(self, key)
        return _Items(cell, field) if field.repeated else building.value_of(cell, field)

    def __setattr__(self, key: str, value: Any) -> None:
        store(self, key, value)


class _Items:
    def __init__(self, cell: Any, field: Field) -> None:
        self._cell, self._field = cell, field

    def __len__(self) -> int:
        return storage.count(readable(self._cell, self._field), self._field)

    def __getitem__(self, index: Any) -> Any:
        cell, field = self._cell, self._field
        place = accessors.position(cell, field, index)
        return (thawed if field.is_message else core.stored_item)(cell, field, place)

    def append(self, value: Any) -> None:
        operation = accessors.add_string if self._field.as_bytes else accessors.add
        operation.on(self._cell, self._field, value)


class Message(generated.Message):
    __slots__ = ()

    @property
    def _c(self) -> Any:
        return _Values(cell_under(self))


def checked(values: Any, key: str, value: Any) -> Any:
    return core.checked(_place(values, key)[1], value)


def has(values: Any, key: str) -> Any:
    return accessors.has.on(*_place(values, key))


def clear(values: Any, *keys: str) -> None:
    for key in keys:
        accessors.clear.on(*_place(values, key))


def store(values: Any, key: str, value: Any) -> None:
    cell, field = _place(values, key)
    (accessors.set_string if field.as_bytes else accessors.set_value).on(
        cell, field, value
    )


def case(values: Any, *keys: str) -> Any:
    return accessors.get_case.on(*_place(values, keys[0]))


def items(values: Any, key: str) -> Any:
    return _Items(*_place(values, key))


def item(values: Any, key: str, index: int) -> Any:
    return items(values, key)[index]


def replace(values: Any, key: str, index: int, value: Any) -> None:
    cell, field = _place(values, key)
    if field.as_bytes:
        strings.set_string_item(cell, field, index, value, None)
    else:
        accessors.set_item.on(cell, field, index, value)


def child(values: Any, key: str) -> Any:
    return accessors.get_child.on(*_place(values, key))


def mutable_child(values: Any, key: str) -> Any:
    return accessors.mutable_child.on(*_place(values, key))


def add_child(values: Any, key: str) -> Any:
    return accessors.add_child.on(*_place(values, key))


def release(values: Any, key: str, *, unsafe: bool = False) -> Any:
    return children.release(*_place(values, key), unsafe=unsafe)


def adopt(values: Any, key: str, message: Any, *, unsafe: bool = False) -> None:
    children.adopt(*_place(values, key), message, unsafe=unsafe)


def mutable_string(values: Any, key: str, index: int = ABSENT) -> Any:
    return strings.mutable_string(*_place(values, key), index)


def add_string(values: Any, key: str, value: Any, size: int | None) -> Any:
    return accessors.add_string.on(*_place(values, key), value, size)


def adopt_string(values: Any, key: str, pointer: Any) -> None:
    strings.adopt_string(*_place(values, key), pointer)


def release_string(values: Any, key: str) -> Any:
    return strings.release_string(*_place(values, key))


def map_field(values: Any, key: str, cls: Any, *, mutable: bool = False) -> Any:
    cell, field = _place(values, key)
    if field.facade is None:
        field.facade = maps.checked_class(field, cls)
    return (accessors.mutable_map if mutable else accessors.get_map).on(cell, field)
