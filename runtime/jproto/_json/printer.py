"""Lays out messages as JSON, the way Java does."""

from __future__ import annotations

import math
import re
from binascii import b2a_base64
from collections.abc import Callable, Container
from functools import lru_cache
from json.encoder import encode_basestring
from typing import TYPE_CHECKING, Any, NamedTuple

from jproto._core import storage
from jproto._java.numbers import double_to_string, float_to_string
from jproto._java.objects import string_order
from jproto._json import paths, times, well_known
from jproto._lang import IllegalArgumentException
from jproto._message.dynamic import dynamic_type
from jproto._message.printer import enum_names, unsigned32
from jproto._reflect import facts
from jproto._text import access
from jproto._wire import errors
from jproto._wire.field_types import INTEGER_TYPES, FieldType

if TYPE_CHECKING:
    from jproto._layout.layout import Field
    from jproto._message.message import Message
    from jproto._reflect.descriptors import FieldDescriptor
    from jproto._reflect.type_registry import TypeRegistry
    from jproto._wire.bytestring import ByteString

# Each Any parses its own bytes, so the binary parser's limit does not bound a chain.
_MAX_NESTED_ANY = 100
_HTML_ESCAPES = {unsafe: f"\\u{ord(unsafe):04x}" for unsafe in "<>&='\u2028\u2029"}
_has_html = re.compile(f"[{''.join(_HTML_ESCAPES)}]").search


class Options(NamedTuple):
    types: TypeRegistry
    shows_unset: Callable[[Field], bool] | None = None
    """Picks the fields that are printed even when they are not set."""
    proto_names: bool = False
    compact: bool = False
    enums_as_ints: bool = False
    sort_keys: bool = False


def has_no_presence(field: Field) -> bool:
    return not field.descriptor.hasPresence()


def has_printable_default(field: Field) -> bool:
    descriptor = field.descriptor
    if field.is_message and descriptor.isOptional():
        return False
    return descriptor.getContainingOneof() is None


def among(chosen: Container[FieldDescriptor]) -> Callable[[Field], bool]:
    return lambda field: field.descriptor in chosen and has_printable_default(field)


def _string(text: str) -> str:
    quoted = encode_basestring(text)
    return _html_safe(quoted) if _has_html(text) else quoted


def _html_safe(text: str) -> str:
    for character, escape in _HTML_ESCAPES.items():
        text = text.replace(character, escape)
    return text


def _unsigned64(value: int) -> str:
    return f'"{value & 0xFFFF_FFFF_FFFF_FFFF}"'


def _integer_format(row: FieldType) -> Callable[[int], str]:
    if row.bits == 32:
        return unsigned32 if row.unsigned else str
    return _unsigned64 if row.unsigned else '"%d"'.__mod__


def _double(value: float) -> str:
    text = double_to_string(value)
    return text if math.isfinite(value) else f'"{text}"'


def _float(value: float) -> str:
    text = float_to_string(value)
    return text if math.isfinite(value) else f'"{text}"'


def _bytes(value: ByteString) -> str:
    return f'"{b2a_base64(value.toByteArray(), newline=False).decode()}"'


_FORMATS: dict[str, Callable[[Any], str]] = {
    **{row.name: _integer_format(row) for row in INTEGER_TYPES},
    "BOOL": ("false", "true").__getitem__,
    "FLOAT": _float,
    "DOUBLE": _double,
    "STRING": _string,
    "BYTES": _bytes,
}


@lru_cache(maxsize=8192)
def _style(
    field: Field, proto_names: bool, enums_as_ints: bool
) -> tuple[str, Callable[[Any], str] | None]:
    """The field's quoted name and, unless they are messages, how to spell its values."""
    descriptor = field.descriptor
    name = descriptor.getName() if proto_names else descriptor.getJsonName()
    name = encode_basestring(name)
    if field.kind != "ENUM":
        return name, _FORMATS.get(field.kind)
    if descriptor.getEnumType().getFullName() == well_known.NULL_VALUE:
        return name, lambda number: "null"
    if enums_as_ints:
        return name, str
    quoted = {number: f'"{text}"' for number, text in enum_names(field).items()}
    enum = descriptor.getEnumType()
    for value, custom in facts.custom_json_names(enum).items():
        if enum.findValueByNumber(value.getNumber()) is value:
            quoted[value.getNumber()] = _string(custom)
    return name, lambda number: quoted.get(number) or str(number)


class Writer:
    """Makes one text. `margin` is the line break and indent of the enclosing line."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._naming = options.proto_names, options.enums_as_ints
        self._step, self._colon, self._comma = (
            ("", ":", ",") if options.compact else ("  ", ": ", ", ")
        )
        self._open_anys = 0
        self._styles: dict[Field, tuple[str, Callable[[Any], str] | None]] = {}

    def text(self, message: Message) -> str:
        return self._message(message, "" if self._options.compact else "\n")

    def _message(self, message: Message, margin: str, type_member: str = "") -> str:
        special = _SPECIAL.get(storage.layout_of(message).name)
        if special is not None:
            return special(self, message, margin)
        present = storage.present(message)
        if self._options.shows_unset is not None:
            present = _with_unset(message, present, self._options.shows_unset)
        members = [type_member] if type_member else []
        inner, styles = margin + self._step, self._styles
        for field, value in present:
            if field not in styles:
                name, spell = _style(field, *self._naming)
                styles[field] = name + self._colon, spell
            lead, spell = styles[field]
            if not field.repeated:
                text = spell(value) if spell else self._message(value, inner)
            elif field.is_map:
                text = self._map(field, value, inner)
            else:
                text = self._array(spell, value, inner)
            members.append(lead + text)
        return self._object(members, margin)

    def _object(self, members: list[str], margin: str) -> str:
        if not members:
            return f"{{{margin}}}"
        inner = margin + self._step
        return f"{{{inner}{(',' + inner).join(members)}{margin}}}"

    def _array(
        self, spell: Callable[[Any], str] | None, items: Any, margin: str
    ) -> str:
        if spell is _string:
            return _html_safe(f"[{self._comma.join(map(encode_basestring, items))}]")
        if spell is not None:
            return f"[{self._comma.join(map(spell, items))}]"
        texts = []
        for item in items:
            texts.append(self._message(item, margin))
        return f"[{self._comma.join(texts)}]"

    def _map(self, field: Field, entries: Any, margin: str) -> str:
        key_field, value_field = field.entry
        spell_key = _FORMATS[key_field.kind]
        spell = _style(value_field, *self._naming)[1]
        keys = entries
        if self._options.sort_keys and key_field.kind != "BYTES":
            order = string_order if key_field.kind == "STRING" else None
            keys = sorted(keys, key=order)
        members, inner = [], margin + self._step
        for key in keys:
            name = spell_key(key)
            if name[0] != '"':
                name = f'"{name}"'
            text = spell(entries[key]) if spell else self._message(entries[key], inner)
            members.append(name + self._colon + text)
        return self._object(members, margin)

    def _any(self, message: Message, margin: str) -> str:
        if not storage.present(message) and message.getUnknownFields().isEmpty():
            return "{}"
        url, data = (
            access.value_of(message, f) for f in well_known.any_fields(message)
        )
        descriptor = self._options.types.getDescriptorForTypeUrl(url)
        if descriptor is None:
            raise errors.InvalidProtocolBufferException(
                f"Cannot find type for url: {url}"
            )
        if self._open_anys == _MAX_NESTED_ANY:
            raise errors.too_deep()
        content = dynamic_type(descriptor).parser.parseFrom(data)
        type_member = f'"@type"{self._colon}{_string(url)}'
        self._open_anys += 1
        try:
            if descriptor.getFullName() not in _SPECIAL:
                return self._message(content, margin, type_member)
            value = self._message(content, margin + self._step)
        except RecursionError:
            raise errors.too_deep() from None
        finally:
            self._open_anys -= 1
        return self._object([type_member, f'"value"{self._colon}{value}'], margin)

    def _value(self, message: Message, margin: str) -> str:
        present = storage.present(message)
        for field, value in present:
            if len(present) > 1 or field.repeated:
                raise well_known.invalid_type("Value")
            spell = _style(field, *self._naming)[1]
            if spell is None:
                write = _SPECIAL.get(storage.layout_of(value).name, Writer._message)
                return write(self, value, margin)
            if field.is_float and not math.isfinite(value):
                raise IllegalArgumentException(
                    "google.protobuf.Value cannot encode double values for infinity "
                    "or nan, because they would be parsed as a string."
                )
            return spell(value)
        return "null"

    def _struct(self, message: Message, margin: str) -> str:
        field = well_known.struct_field(message)
        return self._map(field, access.value_of(message, field), margin)

    def _list_value(self, message: Message, margin: str) -> str:
        field = well_known.list_field(message)
        spell = None if field.is_message else _style(field, *self._naming)[1]
        return self._array(spell, access.value_of(message, field), margin)

    def _wrapper(self, message: Message, margin: str) -> str:
        field = access.field_named(message, "value")
        if field is None or field.repeated:
            raise well_known.invalid_type("Wrapper")
        spell, value = _style(field, *self._naming)[1], access.value_of(message, field)
        return spell(value) if spell else self._message(value, margin)

    def _timestamp(self, message: Message, margin: str) -> str:
        return f'"{times.format_timestamp(*well_known.time_of(message))}"'

    def _duration(self, message: Message, margin: str) -> str:
        return f'"{times.format_duration(*well_known.time_of(message))}"'

    def _field_mask(self, message: Message, margin: str) -> str:
        return _string(paths.format_paths(well_known.paths_of(message)))


_SPECIAL: dict[str, Callable[[Writer, Message, str], str]] = {
    well_known.ANY: Writer._any,
    well_known.VALUE: Writer._value,
    well_known.STRUCT: Writer._struct,
    well_known.LIST_VALUE: Writer._list_value,
    well_known.TIMESTAMP: Writer._timestamp,
    well_known.DURATION: Writer._duration,
    well_known.FIELD_MASK: Writer._field_mask,
    **dict.fromkeys(well_known.WRAPPERS, Writer._wrapper),
}


def _with_unset(
    message: Message, present: list[tuple[Field, Any]], shows: Callable[[Field], bool]
) -> list[tuple[Field, Any]]:
    values = dict(present)
    for field in storage.layout_of(message).declared:
        if field not in values and shows(field):
            values[field] = {} if field.is_map else field.default
    return sorted(values.items(), key=lambda item: item[0].number)
