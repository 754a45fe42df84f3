"""One view of a message's known fields and of its unknown ones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from jproto._message.dynamic import DynamicMessage
from jproto._message.message import Message
from jproto._reflect.descriptors import Descriptor, FieldDescriptor
from jproto._reflect.registry import ExtensionRegistry
from jproto._reflect.type_registry import TypeRegistry
from jproto._wire.errors import InvalidProtocolBufferException
from jproto._wire.unknown_fields import UnknownFieldSet


class Unknown(NamedTuple):
    """The unknown values that have one number and one wire type."""

    number: int
    kind: str


Step: TypeAlias = FieldDescriptor | Unknown | Descriptor
"""A way down from a message. A `Descriptor` leads into an `Any` that holds that type."""


def unknown_values(fields: UnknownFieldSet) -> dict[Unknown, list[Any]]:
    found: dict[Unknown, list[Any]] = {}
    for number, field in fields.asMap().items():
        by_kind = {
            "varint": field.getVarintList(),
            "fixed32": field.getFixed32List(),
            "fixed64": field.getFixed64List(),
            "bytes": field.getLengthDelimitedList(),
            "group": field.getGroupList(),
        }
        for kind, values in by_kind.items():
            if values:
                found[Unknown(number, kind)] = list(values)
    return found


def map_values(field: FieldDescriptor, entries: Any) -> dict[Any, Any]:
    """A map, which reflection gives as a list of entries."""
    key, value = field.getMessageType().getFields()
    return {entry.getField(key): entry.getField(value) for entry in entries}


def is_any(descriptor: Descriptor) -> bool:
    names = [field.getName() for field in descriptor.getFields()]
    is_named_so = descriptor.getFullName() == "google.protobuf.Any"
    return is_named_so and names == ["type_url", "value"]


class Unpacker(NamedTuple):
    types: TypeRegistry
    extensions: ExtensionRegistry

    def content(self, packed: Message) -> Message | None:
        """What an `Any` holds, if its type is known and its bytes parse."""
        url, data = map(packed.getField, packed.getDescriptorForType().getFields())
        try:
            descriptor = self.types.getDescriptorForTypeUrl(url)
            if descriptor is None:
                return None
            return DynamicMessage.parseFrom(descriptor, data, self.extensions)
        except InvalidProtocolBufferException:
            return None


def contents(
    tree: Message | UnknownFieldSet, unpacker: Unpacker | None
) -> Iterator[tuple[Step, Sequence[Message | UnknownFieldSet]]]:
    """Each step that is set, with the messages or groups that it leads to."""
    if isinstance(tree, Message):
        is_packed = is_any(tree.getDescriptorForType())
        content = unpacker.content(tree) if unpacker and is_packed else None
        for field, value in tree.getAllFields().items():
            if content is not None and field.getName() == "value":
                yield content.getDescriptorForType(), [content]
            elif field.getJavaType().name() != "MESSAGE":
                yield field, ()
            else:
                yield field, value if field.isRepeated() else [value]
        tree = tree.getUnknownFields()
    for step, values in unknown_values(tree).items():
        yield step, values if step.kind == "group" else ()
