"""The operations that generated methods name, and the accessors that replace them."""

from __future__ import annotations

from collections.abc import Mapping
from operator import getitem
from typing import Any

from jproto._core import (
    accessors,
    builder_lists,
    building,
    merging,
    method,
    storage,
    views,
)
from jproto._core.record import Record
from jproto._lang import ABSENT, NullPointerException
from jproto._layout import checks
from jproto._layout.layout import Field, Layout
from jproto._native import c


class Operation:
    """Something that can be done to a field, as in `get(message, "name")`.

    `needs` says on what: a `builder`, and a field that is `singular`, a `list`, a `map`,
    in a `oneof` (with an enum of `cases`), or of `messages`, C++'s `strings` or other
    `values`. With `converted` it sees an enum as its number, or a string as its bytes.
    """

    __slots__ = ("arity", "binary", "needs", "nullary", "unary")

    nullary: method.Nullary
    unary: method.Unary
    binary: method.Binary

    def __init__(self, needs: str, arity: int) -> None:
        """Of the three functions, only the one that takes `arity` arguments is called."""
        self.needs = frozenset(needs.split())
        self.arity = arity
        self.nullary, self.unary, self.binary = _build, _merge, accessors.put

    def __call__(self, target: Any, name: str, /, *arguments: Any) -> Any:
        if not isinstance(target, Record):
            raise TypeError(f"Expected a message or a builder, not {target!r}")
        record: Record = target
        field = self.field(record._layout, name)
        if field is None or ("builder" in self.needs and not record._is_builder):
            raise TypeError(
                f"This method of {name} does not suit a {type(target).__qualname__}"
            )
        return self.on(target, field, *arguments)

    def on(
        self, record: Record, field: Field, first: Any = ABSENT, second: Any = ABSENT
    ) -> Any:
        """For callers in the runtime, who have a field that suits."""
        if self.arity == 0:
            return self.nullary(record, field)
        if self.arity == 1:
            return self.unary(record, field, first)
        return self.binary(record, field, first, second)

    def field(self, layout: Layout, name: str) -> Any:
        """None if the operation would misread it: the core does not check again."""
        field: Field = layout.by_name.get(name)  # type: ignore[assignment]
        if field is None or not self.needs <= _traits(field):
            return None
        return field.converted if "converted" in self.needs else field

    def converted(self) -> Operation:
        twin: Operation = Operation(" ".join(self.needs) + " converted", self.arity)
        twin.nullary, twin.unary, twin.binary = self.nullary, self.unary, self.binary
        return twin

    def bind(self, declared: Any, layout: Layout, name: str) -> Any:
        """A method that does what `declared` does, only faster."""
        reader = (
            layout.builder_class if "builder" in self.needs else layout.message_class
        )
        field = self.field(layout, name)
        return self.bind_to(declared, reader, layout.builder_class, field, None)

    def bind_to(
        self, declared: Any, first: Any, second: Any, field: Any, through: Any
    ) -> Any:
        if field is None:
            return declared
        most: c.Index = self.arity
        least: c.Index = most - len(declared.__defaults__ or ())
        return method.accessor(
            declared,
            first,
            second,
            field,
            through,
            ABSENT,
            least,
            most,
            self.nullary,
            self.unary,
            self.binary,
        )


def _traits(field: Field) -> set[str]:
    shape = "map" if field.is_map else "list" if field.repeated else "singular"
    traits = {"builder", shape}
    if field.case_index >= 0:
        traits.add("oneof")
    if field.cases is not None:
        traits.add("cases")
    if field.as_bytes:
        traits.add("strings")
    elif not field.is_message:
        traits.add("values")
    if field.converted is not None:
        traits.add("converted")
    if field.value_kind in ("MESSAGE", "GROUP"):
        traits.add("messages")
    return traits


def nullary(needs: str, run: method.Nullary) -> Operation:
    operation: Operation = Operation(needs, 0)
    operation.nullary = run
    return operation


def unary(needs: str, run: method.Unary) -> Operation:
    operation: Operation = Operation(needs, 1)
    operation.unary = run
    return operation


def binary(needs: str, run: method.Binary) -> Operation:
    operation: Operation = Operation(needs, 2)
    operation.binary = run
    return operation


def _build(builder: Record, field: Field) -> Any:
    return building.build(builder)


def _merge(builder: Record, field: Field, value: Any) -> Any:
    if value is None and field.case_index < 0 and not storage.is_set(builder, field):
        return builder  # As in Java.
    merging.merge_child(builder, field, accessors.checked(field, value))
    return builder


def _clear_oneof(builder: Record, field: Field) -> Any:
    storage.store(builder, storage.chosen(builder, field) or field, None)
    return builder


def _item_or_builder(record: Record, field: Field, index: Any) -> Any:
    return accessors.stored_item(record, field, index)


def _remove(builder: Record, field: Field, index: Any) -> Any:
    place = accessors.position(field, index, storage.count(builder, field), 0)
    storage.open_list(builder, field).pop(place)
    return builder


def _put_all(builder: Record, field: Field, entries: Any) -> Any:
    keys, values = field.entry
    if not isinstance(entries, Mapping):
        raise checks.refusal(field, entries, "a mapping")
    if values.numbers is not None:
        # Java puts enums one by one, so those before a bad one stay.
        for key, value in list(entries.items()):
            accessors.put(builder, field, key, value)
        return builder
    checked = {
        accessors.checked(keys, key): accessors.checked(values, value)
        for key, value in entries.items()
    }
    storage.open_map(builder, field).update(checked)
    return builder


def _remove_key(builder: Record, field: Field, key: Any) -> Any:
    key = accessors.checked(field.entry[0], key)
    storage.open_map(builder, field).pop(key, None)
    return builder


def _put_builder(builder: Record, field: Field, key: Any) -> Any:
    keys, values = field.entry
    key = accessors.checked(keys, key)
    entries = storage.live(builder, field)
    child: Record = entries.get(key) or values.default
    if not child._is_builder:
        child = entries[key] = storage.attach(builder, child)
    return child


get = nullary("singular", accessors.get)
has = nullary("singular", accessors.has)
get_or_builder = nullary("singular messages", accessors.get_or_builder)
set_value = unary("builder singular", accessors.set_value)
merge = unary("builder singular messages", _merge)
get_builder = nullary("builder singular messages", accessors.get_builder)
clear = nullary("builder", accessors.clear)

get_case = nullary("cases", accessors.get_case)
clear_oneof = nullary("builder oneof", _clear_oneof)

get_list = nullary("list", views.get_list)
count = nullary("list", accessors.count)
get_item = unary("list", accessors.get_item)
get_or_builders = nullary("list messages", views.get_or_builders)
item_or_builder = unary("list messages", _item_or_builder)
add = unary("builder list", accessors.add)
insert = binary("builder list messages", accessors.insert)
add_all = unary("builder list", accessors.add_all)
set_item = binary("builder list", accessors.set_item)
remove = unary("builder list", _remove)
add_builder = unary("builder list messages", accessors.add_builder)
item_builder = unary("builder list messages", accessors.item_builder)
builder_list = nullary("builder list messages", builder_lists.of)

get_map = nullary("map", views.get_map)
count_entries = nullary("map", accessors.count)
contains = unary("map", accessors.contains)
get_or_default = binary("map", accessors.get_or_default)
get_or_throw = unary("map", accessors.get_or_throw)
put = binary("builder map", accessors.put)
put_all = unary("builder map", _put_all)
remove_key = unary("builder map", _remove_key)
get_mutable = nullary("builder map", views.get_mutable)
put_builder = unary("builder map messages", _put_builder)


def bind_build(declared: Any, layout: Layout) -> Any:
    cls = layout.builder_class
    return method.accessor(
        declared, cls, cls, None, None, None, 0, 0, _build, _merge, accessors.put
    )


class Starter:
    """Its method is a class's `newBuilder`: bound once, and not at each call."""

    __slots__ = ("layout",)

    def __init__(self, layout: Layout) -> None:
        self.layout = layout

    def newBuilder(self, prototype: Any = ABSENT, /) -> Any:
        """An empty builder, or one that starts from `prototype`."""
        if prototype is ABSENT:
            return storage.new_builder(self.layout)
        cls = self.layout.message_class
        if type(prototype) is not cls:
            error = NullPointerException if prototype is None else TypeError
            found = type(prototype).__qualname__
            raise error(f"newBuilder takes a {cls.__qualname__}, not {found}")
        return storage.to_builder(prototype)

    def __reduce__(self) -> tuple[Any, ...]:
        """As the class, so that a pickle of the method names `cls.newBuilder`."""
        return getitem, ((self.layout.message_class,), 0)
