"""What the runtime needs to know about a field, worked out once from its descriptor."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from jproto._core import checks, opening
from jproto._core.lazy import lazy
from jproto._java.lists import FloatList, FrozenList, StringList
from jproto._java.maps import JavaMap
from jproto._wire.bytestring import ByteString

if TYPE_CHECKING:
    from jproto._core.message_type import MessageType
    from jproto._reflect.descriptors import FieldDescriptor

EMPTY_LIST: FrozenList[Any] = FrozenList()
EMPTY_STRINGS = StringList()
EMPTY_MAP: JavaMap[Any, Any] = JavaMap({})

_INT64 = checks.integer(64, unsigned=False)
_UINT32 = checks.integer(32, unsigned=True)
_UINT64 = checks.integer(64, unsigned=True)

# The check of each type, and the Python type that usually needs no conversion.
_KINDS: dict[str, tuple[checks.Check, type | None]] = {
    "INT32": (checks.int32, int),
    "SINT32": (checks.int32, int),
    "SFIXED32": (checks.int32, int),
    "UINT32": (_UINT32, int),
    "FIXED32": (_UINT32, int),
    "INT64": (_INT64, int),
    "SINT64": (_INT64, int),
    "SFIXED64": (_INT64, int),
    "UINT64": (_UINT64, int),
    "FIXED64": (_UINT64, int),
    "FLOAT": (checks.float32, float),
    "DOUBLE": (checks.double, float),
    "BOOL": (checks.boolean, bool),
    "STRING": (checks.string, str),
    "BYTES": (checks.byte_string, ByteString),
    "ENUM": (checks.enum, None),
    "MESSAGE": (checks.message, None),
    "GROUP": (checks.message, None),
}

_UNCHECKED = frozenset({"BOOL", "BYTES", "DOUBLE", "STRING"})

_LIST_CLASSES: dict[str, type[FrozenList[Any]]] = {
    "STRING": StringList,
    "FLOAT": FloatList,
}

_extension_serials = itertools.count()


def key_of(descriptor: FieldDescriptor) -> str:
    """The attribute that holds a field. Generated code spells it the same way."""
    stem = descriptor.getName().lstrip("_")
    return f"{stem if stem[:1].isalpha() else 'f' + stem}_{descriptor.getNumber()}"


class Field:
    """One field of one message class.

    Stored values are Java's, except that an enum is its number.
    """

    def __init__(self, owner: MessageType, descriptor: FieldDescriptor) -> None:
        self.owner = owner
        self.descriptor = descriptor
        self.name = descriptor.getFullName()
        self.number = descriptor.getNumber()
        self.kind = descriptor.getType().name()
        self.extension = descriptor.isExtension()
        # Two extensions of different files may claim one number.
        self.key = (
            f"extension {next(_extension_serials)}"
            if self.extension
            else key_of(descriptor)
        )
        self.repeated = descriptor.isRepeated()
        self.is_map = descriptor.isMapField()
        self.is_message = self.kind in ("MESSAGE", "GROUP")
        self.is_float = self.kind in ("FLOAT", "DOUBLE")
        self.bits = 32 if self.kind.endswith("32") else 64
        self.required = descriptor.isRequired()
        self.packed = descriptor.isPacked()
        self.implicit = not (
            self.repeated or owner.is_entry or descriptor.hasPresence()
        )
        self.checks_utf8 = self.kind == "STRING" and descriptor._checks_utf8
        self.check, self.exact_type = _KINDS[self.kind]
        self.unchecked_type: object = (
            self.exact_type if self.kind in _UNCHECKED else None
        )
        """Every value of exactly this type is right as it is."""
        self.list_class = _LIST_CLASSES.get(self.kind, FrozenList)
        self.frozen: Callable[[Any], Any] = JavaMap if self.is_map else self.list_class
        """Turns the list or the dict that a builder edited into a message's."""
        self.null_message = (
            f"map {descriptor.getName()}"
            if owner.is_entry
            else f"{self.name} does not take None"
        )
        self.oneof: frozenset[str] = frozenset()
        """The keys of the other members of its oneof."""

    @lazy
    def label(self) -> str:
        """What an error calls it. The schema never names a map's entry type."""
        entry = self.owner.descriptor
        holder = entry.getContainingType() if self.owner.is_entry else None
        for field in holder.getFields() if holder else ():
            if field.isMapField() and field.getMessageType() is entry:
                return f"A {self.descriptor.getName()} of {field.getFullName()}"
        return self.name

    @lazy
    def child(self) -> MessageType:
        """The type of a message field, or of a map's entries."""
        return self.owner.related(self.descriptor.getMessageType(), self.extension)

    @lazy
    def entry(self) -> tuple[Field, Field]:
        """The key and the value of a map."""
        return self.child.by_number[1], self.child.by_number[2]

    @lazy
    def open_all(self) -> Callable[[Any], Any]:
        """Turns upb's form of a repeated field or a map into Java's."""
        return opening.opener(self)

    @lazy
    def enum_class(self) -> Any:
        from jproto._core.files import generated_class

        return generated_class(self.descriptor.getEnumType())

    @lazy
    def closed_numbers(self) -> frozenset[int] | None:
        """The numbers that a closed enum accepts from the wire; None if all are."""
        if self.kind != "ENUM" or not self.descriptor.legacyEnumFieldTreatedAsClosed():
            return None
        values = self.descriptor.getEnumType().getValues()
        return frozenset(value.getNumber() for value in values)

    @lazy
    def default(self) -> Any:
        """The stored form of the value of an unset field."""
        if self.is_map:
            return EMPTY_MAP
        if self.repeated:
            return EMPTY_STRINGS if self.kind == "STRING" else EMPTY_LIST
        if self.is_message:
            return self.child.default
        value: Any = self.descriptor.getDefaultValue()
        return value.getNumber() if self.kind == "ENUM" else value

    def is_set(self, value: Any) -> bool:
        """Whether a stored value counts as present."""
        if self.repeated:
            return len(value) > 0
        if self.implicit:
            return bool(value) or (self.is_float and repr(value) == "-0.0")
        return True
