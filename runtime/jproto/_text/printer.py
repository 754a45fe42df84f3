"""Lays out messages in the text format."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from jproto._core.opening import glance, glance_unknown
from jproto._java.numbers import double_to_string, float_to_string
from jproto._java.objects import string_order
from jproto._text import access
from jproto._text.escapes import escape_bytes, escape_quotes, quote_text
from jproto._text.redaction import is_sensitive
from jproto._wire.errors import InvalidProtocolBufferException
from jproto._wire.unknown_fields import UnknownFieldSet

if TYPE_CHECKING:
    from jproto._core.fields import Field
    from jproto._core.message import Message
    from jproto._core.reading import MessageOrBuilder
    from jproto._reflect.descriptors import FieldDescriptor
    from jproto._reflect.registry import ExtensionRegistryLite
    from jproto._reflect.type_registry import TypeRegistry
    from jproto._wire.bytestring import ByteString

# Bytes may hold messages to any depth; past this one they are shown as bytes.
_MAX_EXPANDED_DEPTH = 200
_REDACTED = "[REDACTED]"


class Options(NamedTuple):
    escape_non_ascii: bool = True
    single_line: bool = False
    short_repeated: bool = False
    redact: bool = False
    types: TypeRegistry | None = None
    extensions: ExtensionRegistryLite | None = None


def to_string(message: MessageOrBuilder) -> str:
    """The `toString()` of a message or a builder."""
    return Writer(Options()).message(message._view()).text()


def unknown_to_string(fields: UnknownFieldSet) -> str:
    """The `toString()` of an `UnknownFieldSet`."""
    return Writer(Options()).unknown_fields(fields).text()


def unsigned32(value: int) -> str:
    return str(value & 0xFFFF_FFFF)


def unsigned64(value: int) -> str:
    return str(value & 0xFFFF_FFFF_FFFF_FFFF)


def _bytes(value: ByteString) -> str:
    return f'"{escape_bytes(value.toByteArray())}"'


def _unicode(value: str) -> str:
    return '"' + escape_quotes(value).replace("\n", "\\n") + '"'


_FORMATS: dict[str, Callable[[Any], str]] = {
    **dict.fromkeys("INT32 SINT32 SFIXED32 INT64 SINT64 SFIXED64".split(), str),
    **dict.fromkeys(("UINT32", "FIXED32"), unsigned32),
    **dict.fromkeys(("UINT64", "FIXED64"), unsigned64),
    "BOOL": ("false", "true").__getitem__,
    "FLOAT": float_to_string,
    "DOUBLE": double_to_string,
    "STRING": quote_text,
    "BYTES": _bytes,
}


_Style: TypeAlias = tuple[str, Callable[[Any], str] | None]


@lru_cache(maxsize=8192)
def _style(field: Field, escape_non_ascii: bool) -> _Style:
    """The field's label and, unless they are messages, how to spell its values."""
    label = _label(field.descriptor)
    if field.kind == "ENUM":
        names = access.enum_names(field)
        return label, lambda number: names.get(number) or str(number)
    if field.kind == "STRING" and not escape_non_ascii:
        return label, _unicode
    return label, _FORMATS.get(field.kind)


def _label(field: FieldDescriptor) -> str:
    if not field.isExtension():
        return (field.getMessageType() if field._is_group_like() else field).getName()
    if (
        field.getContainingType()._message_set
        and field.isOptional()
        and field._message_type is not None
        and field._message_type is field.getExtensionScope()
    ):
        return f"[{field._message_type.getFullName()}]"
    return f"[{field.getFullName()}]"


class Writer:
    """Collects the lines of one text. `depth` counts the enclosing braces."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._step = "" if options.single_line else "  "
        self._lines: list[str] = []
        self._add = self._lines.append
        # The fields met so far that need no more than their style.
        self._plain: dict[Field, _Style] = {}

    def text(self) -> str:
        if self._options.single_line:
            return " ".join(self._lines)
        return "\n".join([*self._lines, ""])

    def message(self, message: Message, depth: int = 0) -> Writer:
        if self._options.types is not None and self._expanded_any(message, depth):
            return self
        add, plain, indent = self._add, self._plain, self._step * depth
        for field, value in glance(message):
            if field not in plain:
                self.field(field, value, depth)
                continue
            label, spell = plain[field]
            if spell is not None:
                add(f"{indent}{label}: {spell(value)}")
                continue
            for child in value if field.repeated else (value,):
                add(f"{indent}{label} {{")
                self.message(child, depth + 1)
                add(indent + "}")
        unknown = glance_unknown(message)
        return self if unknown is None else self.unknown_fields(unknown, depth)

    def field(self, field: Field, value: Any, depth: int = 0) -> Writer:
        options, add, indent = self._options, self._add, self._step * depth
        label, spell = _style(field, options.escape_non_ascii)
        hidden = options.redact and is_sensitive(field.descriptor)
        if not (hidden or field.is_map or (field.repeated and spell)):
            self._plain[field] = label, spell
        if spell is not None:
            if hidden:
                spell = _redacted
            if not field.repeated:
                add(f"{indent}{label}: {spell(value)}")
            elif options.short_repeated:
                name = field.descriptor.getName()
                add(f"{indent}{name}: [{', '.join(map(spell, value))}]")
            else:
                self._lines += map(f"{indent}{label}: ".__add__, map(spell, value))
            return self

        opening, closing = f"{indent}{label} {{", indent + "}"
        if hidden:
            block = [opening, indent + self._step + _REDACTED, closing]
            self._lines += block * (len(value) if field.repeated else 1)
        elif field.is_map:
            key_field, value_field = field.entry
            entries = value._data
            order = string_order if key_field.kind == "STRING" else None
            for key in sorted(entries, key=order):
                add(opening)
                self.field(key_field, key, depth + 1)
                self.field(value_field, entries[key], depth + 1)
                add(closing)
        else:
            for child in value if field.repeated else (value,):
                add(opening)
                self.message(child, depth + 1)
                add(closing)
        return self

    def value(self, field: Field, value: Any) -> str:
        """One value of the field, without its name."""
        if self._options.redact and is_sensitive(field.descriptor):
            return _REDACTED
        spell = _style(field, self._options.escape_non_ascii)[1]
        return self.message(value).text() if spell is None else spell(value)

    def _expanded_any(self, message: Message, depth: int) -> bool:
        """Write an `Any` as its content, if that is known and parses."""
        types = self._options.types
        name = message.getDescriptorForType().getFullName()
        if not types or name != "google.protobuf.Any" or depth >= _MAX_EXPANDED_DEPTH:
            return False
        url, data = access.value_of(message, 1), access.value_of(message, 2)
        try:
            descriptor = types.getDescriptorForTypeUrl(url)
            if descriptor is None:
                return False
            content = access.new_dynamic(descriptor)
            if self._options.extensions is None:
                content.mergeFrom(data)
            else:
                content.mergeFrom(data, self._options.extensions)
        except InvalidProtocolBufferException:
            return False
        indent = self._step * depth
        self._add(f"{indent}[{url}] {{")
        self.message(content.buildPartial(), depth + 1)
        self._add(indent + "}")
        return True

    def unknown_fields(self, fields: UnknownFieldSet, depth: int = 0) -> Writer:
        indent = self._step * depth
        for number, field in fields.asMap().items():
            label = f"{indent}{number}: "
            for kind, values in (
                ("VARINT", field.getVarintList()),
                ("FIXED32", field.getFixed32List()),
                ("FIXED64", field.getFixed64List()),
            ):
                for value in values:
                    self._add(label + self.unknown_scalar(kind, value))
            for data in field.getLengthDelimitedList():
                self.unknown_bytes(label, data, depth)
            for group in field.getGroupList():
                self._add(f"{indent}{number} {{")
                self.unknown_fields(group, depth + 1)
                self._add(indent + "}")
        return self

    def unknown_scalar(self, kind: str, value: Any) -> str:
        if self._options.redact:
            return f"UNKNOWN_{kind} {_REDACTED}"
        return _UNKNOWN_FORMATS[kind](value)

    def unknown_bytes(self, label: str, data: ByteString, depth: int = 0) -> Writer:
        """Write the bytes as a message if they parse as one."""
        nested = _try_parse(data) if depth < _MAX_EXPANDED_DEPTH else None
        if nested is None:
            self._add(label + self.unknown_scalar("STRING", data))
        else:
            self._add(label + "{")
            self.unknown_fields(nested, depth + 1)
            self._add(self._step * depth + "}")
        return self


_UNKNOWN_FORMATS: dict[str, Callable[[Any], str]] = {
    "VARINT": unsigned64,
    "FIXED32": lambda value: f"0x{value & 0xFFFF_FFFF:08x}",
    "FIXED64": lambda value: f"0x{value & 0xFFFF_FFFF_FFFF_FFFF:016x}",
    "STRING": _bytes,
}


def _redacted(value: object) -> str:
    return _REDACTED


def _try_parse(data: ByteString) -> UnknownFieldSet | None:
    try:
        return UnknownFieldSet.parseFrom(data)
    except InvalidProtocolBufferException:
        return None
