"""Java's `equals` and `hashCode` for messages, at any depth."""

from __future__ import annotations

from typing import Any

from jproto._core import cast, storage, tree
from jproto._core.record import Record
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes


def equal(first: Record, second: Record) -> c.Flag:
    storage.need_message(first)
    pending: list[Any] = [first, second]
    while pending:
        if not _same_level(
            cast.record(pending.pop()), cast.record(pending.pop()), pending
        ):
            return False
    return True


def _same_input(first: Record, second: Record) -> c.Flag:
    """Whether both were read from the same bytes in the same way."""
    size: c.Index = first._end - first._start
    # Only a type that may be incomplete can hold extensions, which depend on a registry.
    if first._layout is not second._layout or first._layout.may_be_incomplete:
        return False
    if size != second._end - second._start:
        return False
    ours = memoryview(first._source.data)[first._start : first._end]
    return second._source.data.startswith(ours, second._start)


def _same_level(first: Record, second: Record, pending: list[Any]) -> c.Flag:
    """Compare all but the children, which go on `pending` in pairs."""
    field: Field
    layout: Layout = first._layout
    if first is second:
        return True
    if layout.descriptor is not second._layout.descriptor:
        return False
    if first._source is not None and second._source is not None:
        if _same_input(first, second):
            return True
    ours, theirs = storage.slots_of(first), storage.slots_of(second)
    if ours is theirs:
        return True
    if layout.extendable:
        index: c.Index = layout.extension_index
        if len(c.get(ours, index) or ()) != len(c.get(theirs, index) or ()):
            return False
    for field in storage.fields_with(layout, ours, layout.ordered):
        left, right = storage.load(ours, field), storage.load(theirs, field)
        if left is not right:
            if left is None or right is None:
                return False
            if not _same_field(
                field, storage.content(left), storage.content(right), pending
            ):
                return False
    return True


def _same_field(field: Field, left: Any, right: Any, pending: list[Any]) -> c.Flag:
    if not field.repeated:
        return _same_value(field, left, right, pending)
    if field.code == codes.UNKNOWN:
        return list(left) == list(right) or bool(left.fields == right.fields)
    if len(left) != len(right):
        return False
    if field.is_map:
        field = field.entry[1]
        for key, value in left.items():
            if key not in right or not _same_value(field, value, right[key], pending):
                return False
        return True
    for value, other in zip(left, right, strict=True):
        if not _same_value(field, value, other, pending):
            return False
    return True


def _same_value(field: Field, left: Any, right: Any, pending: list[Any]) -> c.Flag:
    if field.is_float:
        return _bits(left) == _bits(right)
    if not field.is_message:
        return left is right or bool(left == right)
    pending.append(left)
    pending.append(right)
    return True


def _bits(value: c.Double) -> c.Long:
    """All NaNs are one value, and the two zeros are two."""
    return c.double_bits(value) if value == value else -1


def _is_hashed(message: Record) -> bool:
    return message._hash != 0


def hash_of(root: Record) -> int:
    """A signed 32-bit number, which Python's `hash` leaves as it is."""
    message: Record
    if not root._hash:
        storage.need_message(root)
        for message in tree.bottom_up(root, _is_hashed):
            message._hash = _hash_level(message)
    return root._hash


def _hash_level(message: Record) -> c.Long:
    field: Field
    layout: Layout = message._layout
    slots = storage.slots_of(message)
    code: c.Long = c.int32(hash(layout.descriptor))
    for field in storage.fields_with(layout, slots, layout.ordered):
        value = storage.load(slots, field)
        if value is not None:
            # A sum, since two extensions with one number have no fixed order.
            part: c.Long = c.mix(
                _hash_field(field, storage.content(value)), field.number
            )
            code = c.int32(code + c.int32(part * (2 * field.number + 1)))
    return code if code != 0 and code != -1 else 1


def _hash_field(field: Field, value: Any) -> c.Long:
    code: c.Long = 0
    if not field.repeated:
        return _hash_value(field, value)
    if field.code == codes.UNKNOWN:
        return c.int32(hash(value.fields))
    if field.is_map:
        field = field.entry[1]
        for key, item in value.items():
            code = c.int32(code + (c.mix(hash(key), 1) ^ _hash_value(field, item)))
        return code
    for item in value:
        code = c.mix(code, _hash_value(field, item))
    return code


def _hash_value(field: Field, value: Any) -> c.Long:
    if field.is_message:
        return cast.record(value)._hash
    code: c.Long = _bits(value) if field.is_float else hash(value)
    return c.int32(code ^ code >> 32)
