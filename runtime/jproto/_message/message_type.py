"""Makes the layout of a message class from its descriptor."""

from __future__ import annotations

from typing import Any

from jproto._core import storage
from jproto._java import sharing
from jproto._java.lazy import lazy
from jproto._lang import IllegalArgumentException, NullPointerException
from jproto._layout import checks
from jproto._layout.layout import Field, Layout
from jproto._message import enums, files, traits
from jproto._message.parser import Parser
from jproto._reflect import facts
from jproto._reflect.descriptors import Descriptor, FieldDescriptor
from jproto._wire.bytestring import ByteString
from jproto._wire.field_types import FIELD_TYPES
from jproto._wire.string_list import bytes_of

_JavaType = FieldDescriptor.JavaType
_NO_KEYS = _JavaType.MESSAGE, _JavaType.ENUM


class _Utf8:
    """Shows a string as its bytes."""

    def __getitem__(self, text: str) -> ByteString:
        return bytes_of(text)


def text_of(field: Field, data: Any) -> str:
    """The argument of `setXBytes`, which `getXBytes` then gives back."""
    text = checks.string_bytes(field, data)
    if sharing.find(text, ByteString) is None:
        sharing.share(text, ByteString, data)
    return text


def is_entry(descriptor: Descriptor) -> bool:
    """Whether it is a map's entry in shape too, which `buildFrom` does not check."""
    if not facts.is_map_entry(descriptor) or descriptor.getFieldCount() != 2:
        return False
    key, value = map(descriptor.findFieldByNumber, (1, 2))
    if key is None or value is None or key.getJavaType() in _NO_KEYS:
        return False
    if value.getJavaType() is _JavaType.MESSAGE:
        if value.getType().name() == "GROUP" or facts.is_map_entry(
            value.getMessageType()
        ):
            return False
    is_plain = not (descriptor.getOneofs() or descriptor.isExtendable())
    return is_plain and not (key.isRepeated() or value.isRepeated())


class MessageType(Layout):
    """Links a descriptor to a message class, its builder class and their fields."""

    descriptor: Descriptor

    def __init__(
        self,
        descriptor: Descriptor,
        message_class: type[Any],
        builder_class: type[Any],
        *,
        generated: bool,
    ) -> None:
        super().__init__(descriptor.getFullName(), message_class, builder_class)
        self.descriptor = descriptor
        self.generated = generated
        self.is_entry = is_entry(descriptor)
        self.message_set = facts.is_message_set(descriptor)
        self.extendable = descriptor.isExtendable()
        reached = traits.reached(descriptor)
        self.may_be_incomplete = bool(reached)
        self.has_extensions = bool(reached & traits.EXTENDABLE)

        self._declared = {field: self._field(field) for field in descriptor.getFields()}
        oneofs = {
            oneof.getName(): [self._declared[field] for field in oneof.getFields()]
            for oneof in descriptor.getRealOneofs()
        }
        self.arrange(self._declared.values(), oneofs.values())
        for name, members in oneofs.items():
            if members:
                self.by_name.setdefault(name, members[0])
        if generated:
            for field in self.declared:
                field.converted = _converted(field)
        self.default = storage.new_default(self)

    def _field(self, descriptor: FieldDescriptor) -> Field:
        field = Field(
            self,
            descriptor.getName(),
            descriptor.getNumber(),
            FIELD_TYPES[descriptor.getType().name()],
            descriptor.isRepeated(),
            descriptor.isPacked(),
        )
        field.descriptor = descriptor
        field.name = descriptor.getFullName()
        field.label = self._label(descriptor) if self.is_entry else field.name
        field.extension = descriptor.isExtension()
        field.required = descriptor.isRequired() and not field.repeated
        field.implicit = not (
            field.repeated or self.is_entry or descriptor.hasPresence()
        )
        field.checks_utf8 = descriptor.needsUtf8Check()
        # Only Java's generated fields keep the bytes.
        field.keeps_raw_text = self.generated and not (
            field.checks_utf8 or field.extension
        )
        if descriptor.isMapField() and not field.extension:
            entry = descriptor.getMessageType()
            if is_entry(entry):
                value: Any = entry.findFieldByNumber(2)
                field.is_map = True
                field.value_kind = value.getType().name()
        if field.kind == "ENUM":
            self._describe_enum(field, descriptor)
        elif not (field.repeated or field.is_message):
            field.unset = descriptor.getDefaultValue()
        self.adapt(field)
        return field

    def adapt(self, field: Field) -> None:
        """Lets a flavour with other rules than Java's change a field that is new."""

    def _describe_enum(self, field: Field, descriptor: FieldDescriptor) -> None:
        enum = descriptor.getEnumType()
        if not field.repeated:
            # A placeholder has no value for a declared default.
            field.unset = (descriptor.getDefaultValue() or enum.getValue(0)).getNumber()
        if descriptor.legacyEnumFieldTreatedAsClosed():
            field.closed_numbers = frozenset(v.getNumber() for v in enum.getValues())
        if self.generated and (cls := files.find_generated_class(enum)):
            field.enum_class = cls
            field.constants, field.numbers = enums.tables_of(cls)

    def _label(self, half: FieldDescriptor) -> str:
        """What an error calls a key or a value. The schema never names the entry."""
        holder = self.descriptor.getContainingType()
        for field in holder.getFields() if holder else ():
            if field.isMapField() and field.getMessageType() is self.descriptor:
                return f"A {half.getName()} of {field.getFullName()}"
        return half.getFullName()

    def publish(self) -> None:
        """Make this the type of its two classes."""
        self.builder_class._type = self.message_class._type = self

    @lazy
    def parser(self) -> Parser[Any]:
        return Parser(self)

    def field_for(self, descriptor: Any) -> Field:
        if not isinstance(descriptor, FieldDescriptor):
            error = NullPointerException if descriptor is None else TypeError
            raise error(f"Expected a FieldDescriptor, not {descriptor!r}")
        field = self._declared.get(descriptor) or self.extensions.get(descriptor)
        if field is None:
            if descriptor.getContainingType() is not self.descriptor:
                raise IllegalArgumentException(
                    "FieldDescriptor does not match message type."
                )
            field = self._extension(descriptor)
        return field

    def _extension(self, descriptor: FieldDescriptor) -> Field:
        is_local = descriptor.getFile() is self.descriptor.getFile()
        if is_local or files.is_generated(descriptor.getFile()):
            return self.add_extension(self._field(descriptor))
        kept: dict[Any, Field] = facts.attachments(descriptor)
        if self not in kept:
            kept.setdefault(self, self.add_guest(self._field(descriptor)))
        return kept[self]


def _converted(field: Field) -> Field | None:
    if field.value_kind not in ("ENUM", "STRING") or (
        field.is_map and field.value_kind == "STRING"
    ):
        return None
    twin = field.copy()
    if field.is_map:
        twin.map_value = field.entry[1].converted
    elif field.kind == "ENUM":
        twin.check, twin.plain_type, twin.bits = checks.int32, int, 32
        twin.constants = twin.numbers = None
    else:
        twin.check, twin.plain_type, twin.constants = text_of, None, _Utf8()
    return twin
