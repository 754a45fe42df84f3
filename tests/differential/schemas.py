"""The types that sequences work on. Needs the bindings of tests/schemas on the path."""

import functools
import re

from shapes import three, two
from trap import mixed
from trap.mixed import Mixed
from trap.more import More
from trap.ring import left, right
from trap.ring.left import All, Edition2024, Edition2024Proto, Leaf
from trap.ring.right import Featured, Must
from trap.two import Two

from com.google import protobuf
from com.google.protobuf import Extension, ExtensionRegistry, TypeRegistry

FILES = [
    *("kinds3", "legacy2", "mixed2", "extensions2"),
    *("shapes2", "shapes3", "edition_2023", "edition_2024"),
]

_SHAPES = ("Explicit", "Choice", "Lists", "MapValues", "MapKeys")
ROOTS = {
    All: 14,
    Two.Old: 10,
    Two.Needs: 4,
    Featured: 3,
    Edition2024: 2,
    Two.Bag: 2,
    **dict.fromkeys([Two.Defaults, Leaf, Mixed, Must, three.Implicit], 1),
    **{getattr(package, name): 1 for package in (two, three) for name in _SHAPES},
}
"""The classes that a sequence starts from, with their weights."""

# The packages and outer classes that hold top-level classes.
_SCOPES = (two, three, left, right, mixed, protobuf, Two, More, Edition2024Proto)

REGISTRY = ExtensionRegistry.newInstance()
for _outer in (Two, More, Edition2024Proto):
    _outer.registerAllExtensions(REGISTRY)

TYPES = TypeRegistry.newBuilder().add(All.getDescriptor()).build()


@functools.cache
def fields_of(descriptor):
    """The fields and the extensions of a message type."""
    known = REGISTRY.getAllImmutableExtensionsByExtendedType(descriptor.getFullName())
    extensions = sorted((e.descriptor for e in known), key=lambda e: e.getNumber())
    return [*descriptor.getFields(), *extensions]


@functools.cache
def kind_of(field):
    """The field's Java type, such as "INT" or "MESSAGE"."""
    return field.getJavaType().name()


@functools.cache
def stem_of(member):
    """What the accessors of a field or a oneof are named after."""
    name = member.getName()
    if hasattr(member, "getType") and member.getType().name() == "GROUP":
        if member.getMessageType().getName().lower() == name:
            name = member.getMessageType().getName()
    return re.sub(r"(?:^|_)(.)", lambda match: match[1].upper(), name)


def is_open_enum(field):
    return kind_of(field) == "ENUM" and not field.legacyEnumFieldTreatedAsClosed()


def _reachable_types():
    """The descriptors of the messages and enums that the roots reach."""
    messages, enums = [root.getDescriptor() for root in ROOTS], set()
    for descriptor in messages:
        for field in fields_of(descriptor):
            if kind_of(field) == "ENUM":
                enums.add(field.getEnumType())
            elif kind_of(field) == "MESSAGE" and field.getMessageType() not in messages:
                messages.append(field.getMessageType())
    return messages, enums


def _class_of(descriptor):
    parent = descriptor.getContainingType()
    scopes = [_class_of(parent)] if parent else _SCOPES
    classes = (getattr(scope, descriptor.getName(), None) for scope in scopes)
    return next(cls for cls in classes if cls and cls.getDescriptor() is descriptor)


def _extensions_in(scope):
    for name in dir(scope):
        member = None if name.startswith("_") else getattr(scope, name)
        if isinstance(member, Extension):
            yield member
        elif hasattr(member, "getDefaultInstance"):
            yield from _extensions_in(member)


_MESSAGES, _ENUMS = _reachable_types()

MESSAGE_TYPES = {descriptor.getFullName(): descriptor for descriptor in _MESSAGES}
CLASSES = {
    descriptor.getFullName(): _class_of(descriptor)
    for descriptor in [*_MESSAGES, *_ENUMS]
    if descriptor in _ENUMS or not descriptor.getOptions().getMapEntry()
}
EXTENSIONS = {
    extension.getDescriptor().getFullName(): extension
    for outer in (Two, More, Edition2024Proto)
    for extension in _extensions_in(outer)
}
