"""What a message type, or any type below it, needs beyond upb's plain parsing."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jproto._core.message_type import MessageType
    from jproto._reflect.descriptors import Descriptor, FieldDescriptor

REQUIRED = 1
EXTENDABLE = 2
MAPS = 4
FOREIGN = 8
"""upb would not parse it as Java does."""

# upb refuses a message with more.
MOST_REQUIRED_FIELDS = 63


def has_upb() -> bool:
    """protobuf's other back ends parse less like Java, and no faster than we do."""
    from google.protobuf.internal import api_implementation

    return api_implementation.Type() == "upb"


class Traits:
    """The traits of one descriptor, kept on it for all its message classes."""

    __slots__ = ("children", "dynamic", "own", "reached")

    def __init__(self, descriptor: Descriptor) -> None:
        fields = descriptor.getFields()
        self.children = [
            field.getMessageType()
            for field in fields
            if field.getJavaType().name() == "MESSAGE"
        ]
        required = sum(field.isRequired() for field in fields)
        foreign = (
            descriptor._message_set
            or required > MOST_REQUIRED_FIELDS
            or any(map(_closed_beyond_upb, fields))
        )
        self.own = (
            (REQUIRED if required else 0)
            | (EXTENDABLE if descriptor.isExtendable() else 0)
            | (MAPS if descriptor._map_entry else 0)
            | (FOREIGN if foreign else 0)
        )
        self.reached: int | None = None
        self.dynamic: dict[bool, MessageType] = {}


def _closed_beyond_upb(field: FieldDescriptor) -> bool:
    """A closed enum as a map's value, or without presence."""
    return (
        field.getJavaType().name() == "ENUM"
        and field.legacyEnumFieldTreatedAsClosed()
        and (
            field.getContainingType()._map_entry
            or not (field.isRepeated() or field.hasPresence())
        )
    )


def traits_of(descriptor: Descriptor) -> Traits:
    traits: Traits | None = descriptor._runtime
    if traits is None:
        created = Traits(descriptor)
        # Checked again, with no call in between, in case a thread came first.
        traits = descriptor._runtime = descriptor._runtime or created
    return traits


def reached_traits(descriptor: Descriptor) -> int:
    """The union of the traits of `descriptor` and of every type below it."""
    flags = 0
    seen = {descriptor}
    pending = [descriptor]
    while pending:
        traits = traits_of(pending.pop())
        if traits.reached is not None:
            flags |= traits.reached
            continue
        flags |= traits.own
        unseen = set(traits.children) - seen
        seen |= unseen
        pending += unseen
    traits_of(descriptor).reached = flags
    return flags
