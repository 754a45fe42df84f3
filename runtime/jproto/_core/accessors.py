"""What the common generated methods do. Each checks its arguments before any change."""

from __future__ import annotations

from typing import Any

from jproto._core import building, cast, runs, storage, tree
from jproto._core.record import Record, Run
from jproto._lang import (
    ABSENT,
    IllegalArgumentException,
    IndexOutOfBoundsException,
)
from jproto._layout import checks
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes, utf8
from jproto._wire.string_list import ProtocolStringList

_TEXTS = frozenset([str, utf8.RawText])


def checked(field: Field, value: Any) -> Any:
    """The stored form of an argument. Only an unusual one reaches `field.check`."""
    kind: Any = type(value)
    if kind is field.plain_type:
        if field.bits:
            if fits(field, c.long_of(value)):
                return value
        elif field.code != codes.FLOAT:
            return value
        else:
            rounded: c.Double = c.float_of(c.float_bits(value))
            return value if c.double_bits(rounded) == c.double_bits(value) else rounded
    elif field.is_message:
        if kind is _child(field).message_class:
            return value
    elif field.numbers is not None and kind is field.enum_class:
        number = field.numbers.get(value)
        if number is not None:
            return number
    return field.check(field, value)


def fits(field: Field, number: c.Long) -> c.Flag:
    return number != c.NO_LONG if field.bits == 64 else number == c.int32(number)


def _child(field: Field) -> Layout:
    return field.link() if field.linked is None else field.linked


def _built(field: Field, value: Any) -> Any:
    """As `checked`, but a message field also takes a builder, which is built at once."""
    if field.is_message and type(value) is _child(field).builder_class:
        return building.build(cast.record(value))
    return checked(field, value)


def _shown(record: Record, field: Field, value: Any) -> Any:
    if field.is_message and record._is_builder:
        return building.settled(value)
    return value if field.constants is None else field.constants[value]


def as_index(field: Field, index: Any) -> Any:
    """Converting runs the caller's code, so do it before looking at the list."""
    return int(checks.as_int(field, index, "an int index"))


def position(field: Field, index: Any, size: c.Index, slack: c.Index) -> c.Index:
    """Check an index; an insertion has one more place to choose from."""
    if type(index) is not int:
        index = as_index(field, index)
    place: c.Long = c.long_of(index)
    if 0 <= place < size + slack:
        return place
    raise IndexOutOfBoundsException(f"Index {index} out of bounds for length {size}")


# Singular fields


def get(record: Record, field: Field) -> Any:
    slots = storage.slots_of(record) if record._slots is None else record._slots
    value = c.get(slots, field.index)
    if value is None:
        value = field.default if field.unset is None else field.unset
    return _shown(record, field, value)


def get_or_builder(record: Record, field: Field) -> Any:
    value = storage.held(record, field)
    return field.default if value is None else value


def has(record: Record, field: Field) -> Any:
    return c.has(storage.slots_of(record), field.index)


def get_case(record: Record, field: Field) -> Any:
    slots = storage.slots_of(record) if record._slots is None else record._slots
    if not c.has(slots, field.case_index):
        return field.cases[0]
    return cast.field(
        record._layout.ordered[c.get_number(slots, field.case_index)]
    ).case


def set_value(builder: Record, field: Field, value: Any) -> Any:
    if field.bits:
        number: c.Long = c.long_of(value)
        if fits(field, number):
            storage.store_number(builder, field, number)
            return builder
    storage.store(builder, field, _built(field, value))
    return builder


def clear(builder: Record, field: Field) -> Any:
    storage.clear(builder, field)
    return builder


def get_builder(builder: Record, field: Field) -> Any:
    return storage.child_builder(builder, field)


def adopt(parent: Record, child: Record) -> Any:
    """What `parent` stores to follow the edits of a builder that was made elsewhere."""
    found: list[Any] = [child]
    seen = {id(child)}
    for builder in found:
        for below in tree.children(cast.record(builder)):
            if cast.record(below)._is_builder and id(below) not in seen:
                seen.add(id(below))
                found.append(below)
    if id(parent) in seen:  # No builder may hold itself.
        return building.view(child)
    stand_in: Record = storage.attach(parent, child._layout.default)
    if child._above is None:
        child._above = stand_in._above
        if child._ties is not None:
            child._ties.above = stand_in._above
    return child


# Repeated fields


def count(record: Record, field: Field) -> Any:
    return storage.count(record, field)


def stored_item(record: Record, field: Field, index: Any) -> Any:
    run: Run
    if type(index) is not int:
        index = as_index(field, index)
    value = storage.held(record, field)
    if type(value) is Run and field.packable:
        run = value
        if run.items is None:
            return runs.packed_item(run, position(field, index, run.count, 0))
    items = () if value is None else storage.content(value)
    return items[position(field, index, len(items), 0)]


def get_item(record: Record, field: Field, index: Any) -> Any:
    return _shown(record, field, stored_item(record, field, index))


def add(builder: Record, field: Field, value: Any) -> Any:
    value = _built(field, value)
    storage.open_list(builder, field).append(value)
    return builder


def insert(builder: Record, field: Field, first: Any, second: Any) -> Any:
    """Append `first`, or insert `second` at the index `first`."""
    if second is ABSENT:
        return add(builder, field, first)
    value = _built(field, second)
    place: c.Index = position(field, first, storage.count(builder, field), 1)
    storage.open_list(builder, field).insert(place, value)
    return builder


def add_all(builder: Record, field: Field, values: Any) -> Any:
    items = values if type(values) is list else list(checks.listed(field, values))
    if field.code == codes.ENUM:
        # Java adds enums one by one, so those before a bad one stay.
        for item in tuple(items):
            add(builder, field, item)
        return builder
    stored = c.frozen(field.list_class, items)
    if not _keeps_bytes(field, values, items):
        stored = _all_checked(field, stored)
    if stored:
        storage.extend(builder, field, stored)
    return builder


def _keeps_bytes(field: Field, values: Any, items: Any) -> c.Flag:
    """Java copies the bytes of another field's strings, even if they are not UTF-8."""
    if field.code != codes.STRING or type(values) is not ProtocolStringList:
        return False
    return _TEXTS.issuperset(map(type, items))


def _all_checked(field: Field, items: Any) -> Any:
    """A frozen list, which is `items` itself unless some need converting."""
    index: c.Index
    converted = None
    for index, item in enumerate(c.as_tuple(items)):
        if item is None:
            raise checks.null_element(index)
        value = checked(field, item)
        if value is not item:
            if converted is None:
                converted = list(items)
            converted[index] = value
    return items if converted is None else c.frozen(field.list_class, converted)


def set_item(builder: Record, field: Field, index: Any, value: Any) -> Any:
    replace(builder, field, index, _built(field, value))
    return builder


def replace(builder: Record, field: Field, index: Any, stored: Any) -> None:
    place: c.Index = position(field, index, storage.count(builder, field), 0)
    _at_least(storage.open_list(builder, field), place)[place] = stored


def _at_least(items: list[Any], place: c.Index) -> list[Any]:
    """The list may have become shorter, and nothing else checks."""
    if place >= len(items):
        raise IndexOutOfBoundsException(
            f"Index {place} out of bounds for length {len(items)}"
        )
    return items


def item_builder(builder: Record, field: Field, index: Any) -> Any:
    place: c.Index = position(field, index, storage.count(builder, field), 0)
    return builder_at(builder, storage.live(builder, field), place)


def builder_at(builder: Record, items: list[Any], place: c.Index) -> Any:
    """An item of one of the builder's live lists, made a child builder."""
    child: Record = cast.record(_at_least(items, place)[place])
    if not child._is_builder:
        child = storage.attach(builder, child)
        _at_least(items, place)[place] = child
    return child


def add_builder(builder: Record, field: Field, index: Any) -> Any:
    place: c.Index = storage.count(builder, field)
    if index is not ABSENT:
        place = position(field, index, place, 1)
    items: list[Any] = storage.live(builder, field)
    child: Record = storage.attach(builder, _child(field).default)
    items.insert(place, child)
    return child


# Maps


def _key(field: Field, key: Any) -> Any:
    return checked(_child(field).map_key, key)


def contains(record: Record, field: Field, key: Any) -> Any:
    return _key(field, key) in storage.collection(record, field)


def get_or_default(record: Record, field: Field, key: Any, default: Any) -> Any:
    key = _key(field, key)
    value = storage.collection(record, field).get(key)
    return default if value is None else _shown(record, field.map_value, value)  # type: ignore[arg-type]


def get_or_throw(record: Record, field: Field, key: Any) -> Any:
    value = get_or_default(record, field, key, None)
    if value is None:
        raise IllegalArgumentException()
    return value


def put(builder: Record, field: Field, key: Any, value: Any) -> Any:
    key = _key(field, key)
    value = checked(field.map_value, value)  # type: ignore[arg-type]
    storage.open_map(builder, field)[key] = value
    return builder
