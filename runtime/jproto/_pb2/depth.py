"""Keeps deep messages from upb, which recurses until the interpreter crashes.

Its writer has no useful limit, and any code in the process can lift that of its parser
with `SetAllowOversizeProtos`.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from google.protobuf.message import DecodeError
from google.protobuf.message import Message as Pb2Message
from google.protobuf.struct_pb2 import ListValue

from jproto._wire import errors
from jproto._wire.codes import RECURSION_LIMIT
from jproto._wire.unknown_fields import UnknownFieldSet

# Far from what fills a thread's stack. Whoever reads the bytes has a limit of its own.
_DEEPEST_WRITTEN = 1000

# The fields of a MessageSet, and of its items.
_ITEM, _ITEM_NUMBER, _ITEM_MESSAGE = 1, 2, 3


def fields_below(root: Pb2Message) -> Iterator[Any]:
    """The set fields of all that may recur or be extended. Raises if it is too deep."""
    level: list[Any] = [root] if _is_open_ended(root.DESCRIPTOR) else []
    for _ in range(_DEEPEST_WRITTEN):
        if not level:
            return
        messages, level = level, []
        for message in messages:
            for field, value in message.ListFields():
                yield field
                child = field.message_type
                if child is None or not _is_open_ended(child):
                    continue
                if not field.is_repeated:
                    level.append(value)
                else:
                    level += value.values() if hasattr(value, "values") else value
    raise errors.too_deep()


@lru_cache(maxsize=4096)
def _is_open_ended(root: Any) -> bool:
    """Whether the schema leaves the depth of its messages open."""
    level = {root}
    for _ in range(RECURSION_LIMIT):
        if any(descriptor.extension_ranges for descriptor in level):
            return True
        level = {f.message_type for owner in level for f in owner.fields} - {None}
        if not level:
            return False
    return True


def check_input(data: bytes, descriptor: Any) -> None:
    """Refuse what upb's parser refuses for its depth unless its limit is lifted."""
    # A level takes two bytes. Measuring takes far longer than asking upb.
    if len(data) <= 2 * RECURSION_LIMIT or _upb_has_its_limit():
        return
    level = [(UnknownFieldSet.parseFrom(data), descriptor)]
    for _ in range(RECURSION_LIMIT + 1):
        level = [child for parent in level for child in _children(*parent)]
    if level:
        raise errors.too_deep()


def _upb_has_its_limit() -> bool:
    try:
        ListValue.FromString(_just_too_deep())
    except DecodeError:
        return True
    return False


@cache
def _just_too_deep() -> bytes:
    root = inner = ListValue()
    for _ in range(RECURSION_LIMIT // 2):
        inner = inner.values.add().list_value
    inner.values.add()
    return root.SerializeToString()


def _children(
    fields: UnknownFieldSet, descriptor: Any
) -> Iterator[tuple[UnknownFieldSet, Any]]:
    """The messages and groups in `fields`, each with its type, or None if unknown."""
    is_set = descriptor and descriptor.GetOptions().message_set_wire_format
    for number, field in fields.asMap().items():
        child = _message_type(descriptor, number)
        for group in field.getGroupList():
            yield group, child
            if is_set and number == _ITEM:
                yield from _item_contents(group, descriptor)
        for data in field.getLengthDelimitedList() if child else ():
            yield UnknownFieldSet.parseFrom(data), child


def _item_contents(
    item: UnknownFieldSet, descriptor: Any
) -> Iterator[tuple[UnknownFieldSet, Any]]:
    numbers = item.getField(_ITEM_NUMBER).getVarintList()
    for child in {_message_type(descriptor, n & 0x7FFF_FFFF) for n in numbers} - {None}:
        for data in item.getField(_ITEM_MESSAGE).getLengthDelimitedList():
            yield UnknownFieldSet.parseFrom(data), child


def _message_type(descriptor: Any, number: int) -> Any:
    if descriptor is None:
        return None
    if field := descriptor.fields_by_number.get(number):
        return field.message_type
    try:
        pool = descriptor.file.pool
        return pool.FindExtensionByNumber(descriptor, number).message_type
    except KeyError:
        return None
