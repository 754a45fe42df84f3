"""Serializes a message: with upb wherever that gives Java's bytes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jproto._core.floats import FloatArray
from jproto._core.values import UNKNOWN, Deferred
from jproto._wire import varint

if TYPE_CHECKING:
    from jproto._core.fields import Field
    from jproto._core.message import Message
    from jproto._core.message_type import MessageType

CHECKED_SIZE = 4096
"""A larger parsed message, if unedited, is written without the check for Java's
order of unknown fields and for duplicate map keys. The check triples the time."""

# upb recurses without a limit on nested dicts, and would overflow the C stack.
DEEPEST = 100

# A list this long is worth a detour round upb's constructor.
_BULK = 200

_UINT32 = 2**32 - 1


class NotForUpb(Exception):
    """The message has unknown fields, or is too deep."""


def encode(message: Message, deterministic: bool = False) -> bytes:
    values = message._v
    if values is not message._o and not deterministic:
        try:
            data: bytes = values.SerializeToString()
        except _upb_errors():
            pass
        else:
            if len(data) > CHECKED_SIZE or is_canonical(message._type, data):
                return data
    attempt = UpbAttempt(deterministic)
    encoded = attempt.encode(message)
    if encoded is None:
        from jproto._core.writer import write

        return write(message, attempt)
    return encoded


def _upb_errors() -> tuple[type[Exception], ...]:
    from google.protobuf.message import Error

    # ValueError: a key that is no field, or a lone surrogate. TypeError: a child from
    # another pool. Error: a missing required field.
    return NotForUpb, ValueError, TypeError, Error


def is_canonical(message_type: MessageType, data: bytes) -> bool:
    """Whether upb's output has neither unknown fields nor duplicate map keys."""
    try:
        copy = message_type.upb_with_maps.FromString(data)
    except _upb_errors():
        return False
    copy.DiscardUnknownFields()
    size: int = copy.ByteSize()
    return size == len(data)


class UpbAttempt:
    """Hands a tree of messages to upb's constructor, as nested dicts."""

    __slots__ = ("_refused", "_saw_parsed", "deterministic")

    def __init__(self, deterministic: bool) -> None:
        self.deterministic = deterministic
        self._refused: set[int] = set()

    def encode(self, message: Message) -> bytes | None:
        """Java's bytes, or None if upb cannot write them."""
        message_type = message._type
        if (
            message_type.is_entry
            or (self.deterministic and message_type.has_maps)
            or id(message) in self._refused
        ):
            return None
        self._saw_parsed = False
        try:
            tree = self._tree(message, 0)
            root = message_type.upb(**tree) if type(tree) is dict else tree
            data: bytes = root.SerializeToString()
        except _upb_errors():
            return None
        if self._saw_parsed and not is_canonical(message_type, data):
            return None
        return data

    def _tree(self, message: Message, depth: int) -> Any:
        values = message._v
        if values is not message._o:
            self._saw_parsed = True
            return values
        converted = message._type.converted
        if not converted:
            return values.__dict__
        tree = values.__dict__.copy()
        try:
            if depth > DEEPEST or UNKNOWN in tree:
                raise NotForUpb
            depth += 1
            bulk: tuple[Field, ...] = ()
            for key in converted if len(converted) < len(tree) else values.__dict__:
                if key not in tree or key not in converted:
                    continue
                field, value = converted[key], tree[key]
                if not field.repeated:
                    if not field.is_message:
                        is_bytes = field.kind == "BYTES"
                        tree[key] = value.toByteArray() if is_bytes else value & _UINT32
                    elif value._v is value._o and not value._type.converted:
                        tree[key] = value._v.__dict__
                    else:
                        tree[key] = self._tree(value, depth)
                elif type(value) is Deferred or type(value) is FloatArray:
                    if type(value) is Deferred and len(value) < _BULK:
                        self._saw_parsed |= field.is_message
                        tree[key] = value.source
                    else:
                        bulk += (field,)
                elif field.is_map:
                    tree[key] = self._entries(field, value._data, depth)
                else:
                    tree[key] = self._items(field, value, depth)
        except NotForUpb:
            # So that the writer does not try each level of this branch again.
            self._refused.add(id(message))
            raise
        return self._in_bulk(message._type, tree, bulk) if bulk else tree

    def _in_bulk(
        self, message_type: MessageType, tree: dict[str, Any], fields: tuple[Field, ...]
    ) -> Any:
        """Give upb the long lists whole; its constructor takes them item by item."""
        lists = {field.key: tree.pop(field.key) for field in fields}
        unread = {key for key, items in lists.items() if type(items) is Deferred}
        root = message_type.upb()
        if unread:
            # All come from one parsed message, whose unknown fields come along.
            self._saw_parsed = True
            root.CopyFrom(lists[min(unread)].parent)
            for upb_field, _ in root.ListFields():
                if upb_field.name not in unread:
                    root.ClearField(upb_field.name)
        for field in fields:
            if field.key not in unread:
                root.MergeFromString(_packed(field, lists[field.key]))
        root.MergeFrom(message_type.upb(**tree))
        return root

    def _entries(self, field: Field, entries: dict[Any, Any], depth: int) -> Any:
        keys = self._items(field.entry[0], entries, depth)
        values = self._items(field.entry[1], entries.values(), depth + 1)
        return [{"key": k, "value": v} for k, v in zip(keys, values, strict=True)]

    def _items(self, field: Field, items: Any, depth: int) -> Any:
        if not field.is_message:
            if field.kind == "BYTES":
                return [item.toByteArray() for item in items]
            if field.kind == "UINT32":
                return [item & _UINT32 for item in items]
            return items
        tree = self._tree
        if field.child.converted:
            return [tree(item, depth) for item in items]
        return [
            item._v.__dict__ if item._v is item._o else tree(item, depth)
            for item in items
        ]


def _packed(field: Field, floats: FloatArray) -> bytes:
    data = floats.numbers.tobytes()
    return varint.encode(field.number << 3 | 2) + varint.encode(len(data)) + data
