"""Lays out messages in the text format."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from jproto._core import storage
from jproto._java.numbers import double_to_string, float_to_string
from jproto._java.objects import string_order
from jproto._layout.layout import Field
from jproto._message.redaction import is_sensitive
from jproto._reflect import facts
from jproto._reflect.descriptors import FieldDescriptor
from jproto._reflect.registry import ExtensionRegistryLite
from jproto._reflect.type_registry import TypeRegistry
from jproto._wire.escapes import escape_quotes, quote_text
from jproto._wire.field_types import FIELD_TYPES
from jproto._wire.unknown_fields import UnknownFieldSet
from jproto._wire.unknown_text import REDACTED, UnknownWriter, quote_bytes, unsigned64


class Options(NamedTuple):
    escape_non_ascii: bool = True
    single_line: bool = False
    short_repeated: bool = False
    redact: bool = False
    types: TypeRegistry | None = None
    extensions: ExtensionRegistryLite | None = None


def unsigned32(value: int) -> str:
    return str(value & 0xFFFF_FFFF)


def enum_names(field: Field) -> dict[int, str]:
    """The first name of each number."""
    values = field.descriptor.getEnumType().getValues()
    return {value.getNumber(): value.getName() for value in reversed(values)}


def _unicode(value: str) -> str:
    return '"' + escape_quotes(value).replace("\n", "\\n") + '"'


_FORMATS: dict[str, Callable[[Any], str]] = {
    **{
        row.name: (
            (unsigned32 if row.bits == 32 else unsigned64) if row.unsigned else str
        )
        for row in FIELD_TYPES.values()
        if row.bits
    },
    "BOOL": ("false", "true").__getitem__,
    "FLOAT": float_to_string,
    "DOUBLE": double_to_string,
    "STRING": quote_text,
    "BYTES": quote_bytes,
}


_Style: TypeAlias = tuple[str, Callable[[Any], str] | None]


@lru_cache(maxsize=8192)
def _style(field: Field, escape_non_ascii: bool) -> _Style:
    """The field's label and, unless they are messages, how to spell its values."""
    label = label_of(field.descriptor)
    if field.kind == "ENUM":
        names = enum_names(field)
        return label, lambda number: names.get(number) or str(number)
    if field.kind == "STRING" and not escape_non_ascii:
        return label, _unicode
    return label, _FORMATS.get(field.kind)


def label_of(field: FieldDescriptor) -> str:
    if not field.isExtension():
        is_group = facts.is_group_like(field)
        return (field.getMessageType() if is_group else field).getName()
    named = field.getMessageType() if facts.is_named_by_its_type(field) else field
    return f"[{named.getFullName()}]"


class Writer(UnknownWriter):
    def __init__(self, options: Options) -> None:
        super().__init__(UnknownFieldSet.parseFrom, options.single_line, options.redact)
        self.options = options
        # The fields met so far that need no more than their style.
        self._plain: dict[Field, _Style] = {}

    def message(self, message: Any, depth: int = 0) -> Writer:
        if self.options.types is not None and self.expanded_any(message, depth):
            return self
        add, plain, indent = self.add, self._plain, self.step * depth
        for field, value in storage.present(message):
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
        unknown = storage.held(message, storage.layout_of(message).unknown)
        return self if unknown is None else self.unknown_fields(unknown.fields, depth)

    def field(self, field: Field, value: Any, depth: int = 0) -> Writer:
        options, add, indent = self.options, self.add, self.step * depth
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
                self.lines += map(f"{indent}{label}: ".__add__, map(spell, value))
            return self

        opening, closing = f"{indent}{label} {{", indent + "}"
        if hidden:
            block = [opening, indent + self.step + REDACTED, closing]
            self.lines += block * (len(value) if field.repeated else 1)
        elif field.is_map:
            key_field, value_field = field.entry
            order = string_order if key_field.kind == "STRING" else None
            # Only `buildFrom` allows bytes for keys, which have no order.
            for key in value if key_field.kind == "BYTES" else sorted(value, key=order):
                add(opening)
                self.field(key_field, key, depth + 1)
                self.field(value_field, value[key], depth + 1)
                add(closing)
        else:
            for child in value if field.repeated else (value,):
                add(opening)
                self.message(child, depth + 1)
                add(closing)
        return self

    def value(self, field: Field, value: Any) -> str:
        """One value of the field, without its name."""
        if self.options.redact and is_sensitive(field.descriptor):
            return REDACTED
        spell = _style(field, self.options.escape_non_ascii)[1]
        return self.message(value).text() if spell is None else spell(value)

    def expanded_any(self, message: Any, depth: int) -> bool:
        """Write an `Any` as its content, which takes a subclass that can parse."""
        return False


def _redacted(value: object) -> str:
    return REDACTED
