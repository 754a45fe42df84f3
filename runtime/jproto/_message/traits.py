"""What a message type, or any type below it, can hold."""

from __future__ import annotations

from jproto._reflect import facts
from jproto._reflect.descriptors import Descriptor, FieldDescriptor

REQUIRED = 1
EXTENDABLE = 2

_MESSAGE = FieldDescriptor.JavaType.MESSAGE


def _own(descriptor: Descriptor) -> tuple[int, set[Descriptor]]:
    """Its own traits, and the types of its fields."""
    known = facts.attachments(descriptor)
    if _own not in known:
        fields = descriptor.getFields()
        flags = REQUIRED if any(field.isRequired() for field in fields) else 0
        flags |= EXTENDABLE if descriptor.isExtendable() else 0
        children = {f.getMessageType() for f in fields if f.getJavaType() is _MESSAGE}
        known[_own] = flags, children
    own: tuple[int, set[Descriptor]] = known[_own]
    return own


def reached(descriptor: Descriptor) -> int:
    """The union of the traits of `descriptor` and of every type below it."""
    flags = 0
    seen = {descriptor}
    pending = [descriptor]
    while pending:
        current = pending.pop()
        if facts.is_plain(current.getFile()):
            continue
        if (known := facts.attachments(current).get(reached)) is not None:
            flags |= known
            continue
        own, children = _own(current)
        flags |= own
        pending += children - seen
        seen |= children
    # A type that reaches nothing tells the same of all those below it.
    for settled in (descriptor,) if flags else seen:
        facts.attachments(settled)[reached] = flags
    return flags
