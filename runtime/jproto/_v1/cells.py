"""What level-1 bindings of `api=javacpp` took for storage, served by the core."""

from __future__ import annotations

from typing import Any

from jproto._core import accessors as core
from jproto._core import building, operations, storage
from jproto._core.cell import readable, thawed
from jproto._cpp import accessors, children, generated, maps, strings
from jproto._cpp.message import cell_under
from jproto._lang import ABSENT
from jproto._layout.layout import Field
from jproto._v1.storage import field_of

_ON_A_LIST = accessors.Operation(operations.Operation("list", 0))


def _place(
    values: Any, key: str, like: accessors.Operation | None = None
) -> tuple[Any, Field]:
    """The field must suit the operation `like`: the method may be another class's."""
    cell = values.__cell__
    return cell, field_of(cell.layout, key, like.inner if like else None)


def _run(operation: accessors.Operation, values: Any, key: str, *arguments: Any) -> Any:
    return operation.on(*_place(values, key, operation), *arguments)


class _Values:
    """The fields of a cell, as attributes."""

    __slots__ = ("__cell__",)

    def __init__(self, cell: Any) -> None:
        object.__setattr__(self, "__cell__", cell)

    def __getattr__(self, key: str) -> Any:
        cell, field = _place(self, key)
        return items(self, key) if field.repeated else building.value_of(cell, field)

    def __setattr__(self, key: str, value: Any) -> None:
        store(self, key, value)


class _Items:
    def __init__(self, values: Any, key: str) -> None:
        self._values, self._key = values, key
        self._cell, self._field = _place(values, key)

    def __len__(self) -> int:
        return storage.count(readable(self._cell, self._field), self._field)

    def __getitem__(self, index: Any) -> Any:
        cell, field = _place(self._values, self._key, _ON_A_LIST)
        place = accessors.position(cell, field, index)
        return (thawed if field.is_message else core.stored_item)(cell, field, place)

    def append(self, value: Any) -> None:
        operation = accessors.add_string if self._field.as_bytes else accessors.add
        _run(operation, self._values, self._key, value)


class Message(generated.Message):
    __slots__ = ()

    @property
    def _c(self) -> Any:
        return _Values(cell_under(self))


def checked(values: Any, key: str, value: Any) -> Any:
    return core.checked(_place(values, key)[1], value)


def has(values: Any, key: str) -> Any:
    return _run(accessors.has, values, key)


def clear(values: Any, *keys: str) -> None:
    for key in keys:
        _run(accessors.clear, values, key)


def store(values: Any, key: str, value: Any) -> None:
    is_string = _place(values, key)[1].as_bytes
    _run(accessors.set_string if is_string else accessors.set_value, values, key, value)


def case(values: Any, *keys: str) -> Any:
    return _run(accessors.get_case, values, keys[0])


def items(values: Any, key: str) -> Any:
    return _Items(values, key)


def item(values: Any, key: str, index: int) -> Any:
    return items(values, key)[index]


def replace(values: Any, key: str, index: int, value: Any) -> None:
    cell, field = _place(values, key, _ON_A_LIST)
    if field.as_bytes:
        strings.set_string_item(cell, field, index, value, None)
    else:
        _run(accessors.set_item, values, key, index, value)


def child(values: Any, key: str) -> Any:
    return _run(accessors.get_child, values, key)


def mutable_child(values: Any, key: str) -> Any:
    return _run(accessors.mutable_child, values, key)


def add_child(values: Any, key: str) -> Any:
    return _run(accessors.add_child, values, key)


def release(values: Any, key: str, *, unsafe: bool = False) -> Any:
    return children.release(*_place(values, key, accessors.get_child), unsafe=unsafe)


def adopt(values: Any, key: str, message: Any, *, unsafe: bool = False) -> None:
    children.adopt(*_place(values, key, accessors.get_child), message, unsafe=unsafe)


def mutable_string(values: Any, key: str, index: int = ABSENT) -> Any:
    like = accessors.get_string if index is ABSENT else accessors.get_string_item
    return strings.mutable_string(*_place(values, key, like), index)


def add_string(values: Any, key: str, value: Any, size: int | None) -> Any:
    return _run(accessors.add_string, values, key, value, size)


def adopt_string(values: Any, key: str, pointer: Any) -> None:
    strings.adopt_string(*_place(values, key, accessors.get_string), pointer)


def release_string(values: Any, key: str) -> Any:
    return strings.release_string(*_place(values, key, accessors.get_string))


def map_field(values: Any, key: str, cls: Any, *, mutable: bool = False) -> Any:
    cell, field = _place(values, key, accessors.get_map)
    if field.facade is None:
        field.facade = maps.checked_class(field, cls)
    return (accessors.mutable_map if mutable else accessors.get_map).on(cell, field)
