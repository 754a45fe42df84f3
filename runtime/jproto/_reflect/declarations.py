"""Reads a serialized `FileDescriptorProto` before any descriptor exists.

Descriptors describe messages and are made from messages. The circle is broken here:
the few fields that they need have layouts written by hand, which the core parses.
"""

from __future__ import annotations

from typing import Any

from jproto._core import building, reader, storage, writer
from jproto._layout.layout import Field, Layout
from jproto._wire import codes
from jproto._wire.field_types import FIELD_TYPES

# Each field is `name=number:type`, with `*` after a repeated one.
_SCHEMA = {
    "File": """name=1:STRING package=2:STRING dependency=3:STRING* message_type=4:Message*
        enum_type=5:Enum* service=6:Service* extension=7:Field* options=8:FileOptions
        public_dependency=10:INT32* syntax=12:STRING edition=14:INT32""",
    "Message": """name=1:STRING field=2:Field* nested_type=3:Message* enum_type=4:Enum*
        extension_range=5:Range* extension=6:Field* options=7:MessageOptions
        oneof_decl=8:Oneof* reserved_range=9:Range* reserved_name=10:STRING*""",
    "Range": "start=1:INT32 end=2:INT32",
    "Field": """name=1:STRING extendee=2:STRING number=3:INT32 label=4:ENUM type=5:ENUM
        type_name=6:STRING default_value=7:STRING options=8:FieldOptions
        oneof_index=9:INT32 json_name=10:STRING proto3_optional=17:BOOL""",
    "Oneof": "name=1:STRING options=2:OneofOptions",
    "Enum": """name=1:STRING value=2:EnumValue* options=3:EnumOptions
        reserved_range=4:Range* reserved_name=5:STRING*""",
    "EnumValue": "name=1:STRING number=2:INT32 options=3:EnumValueOptions",
    "Service": "name=1:STRING method=2:Method*",
    "Method": """name=1:STRING input_type=2:STRING output_type=3:STRING
        client_streaming=5:BOOL server_streaming=6:BOOL""",
    "FileOptions": "java_string_check_utf8=27:BOOL features=50:Features",
    "MessageOptions": "message_set_wire_format=1:BOOL map_entry=7:BOOL features=12:Features",
    "FieldOptions": "packed=2:BOOL features=21:Features",
    "OneofOptions": "features=1:Features",
    "EnumOptions": "features=7:Features",
    "EnumValueOptions": "json=998:JsonOptions",
    "JsonOptions": "string=1:STRING",
    "Features": """field_presence=1:INT32 enum_type=2:INT32 repeated_field_encoding=3:INT32
        utf8_validation=4:INT32 message_encoding=5:INT32
        cpp=1000:LanguageFeatures java=1001:LanguageFeatures""",
    "LanguageFeatures": "legacy_closed_enum=1:BOOL utf8_validation=2:INT32",
}
_DEFAULTS = {"STRING": "", "INT32": 0, "BOOL": False, "ENUM": 1}
_CLOSED_ENUMS = {"label": range(1, 4), "type": range(1, len(FIELD_TYPES) + 1)}


class Declaration:
    """A part of a file, with its fields as attributes. Children are read on demand."""

    def __init__(self, message: Any) -> None:
        self._layout: Layout = storage.layout_of(message)
        self._given: dict[str, Any] = {}
        for field, value in storage.present(message):
            self._given[field.short_name] = value
            if not field.is_message:
                setattr(self, field.short_name, value)

    def has(self, name: str) -> bool:
        return name in self._given

    def names_in(self, name: str) -> list[str]:
        """Those of the items of a list, which is far quicker than reading the items."""
        field = self._layout.by_name[name].child.by_name["name"]
        return [building.value_of(item, field) for item in self._given.get(name, ())]

    def item_of(self, name: str, index: int) -> Declaration:
        return _declaration(self._given[name][index])

    def __getattr__(self, name: str) -> Any:
        field = self._layout.by_name[name]
        value = self._given.get(name) or field.default
        found = (
            tuple(map(_declaration, value)) if field.repeated else _declaration(value)
        )
        return vars(self).setdefault(name, found)


class _Layout(Layout):
    def __init__(self, name: str) -> None:
        super().__init__(name, storage.Bare, storage.Bare)
        self.child_names: dict[str, str] = {}
        self.arrange(map(self._field, _SCHEMA[name].split()))
        self.default = storage.new_default(self)
        defaults = {f.short_name: f.unset for f in self.declared if not f.is_message}
        self.declaration = type(name, (Declaration,), defaults)

    def _field(self, spelling: str) -> Field:
        name, _, rest = spelling.partition("=")
        number, _, kind = rest.rstrip("*").partition(":")
        field_type = FIELD_TYPES.get(kind, FIELD_TYPES["MESSAGE"])
        field = Field(self, name, int(number), field_type, rest.endswith("*"))
        if field.is_message:
            self.child_names[name] = kind
        elif not field.repeated:
            field.unset = _DEFAULTS[kind]
        if kind == "ENUM":
            field.closed_numbers = frozenset(_CLOSED_ENUMS[name])
        return field

    def child_of(self, field: Field) -> Layout:
        return _layout(self.child_names[field.short_name])


_LAYOUTS: dict[str, _Layout] = {}


def _layout(name: str) -> _Layout:
    return _LAYOUTS.get(name) or _LAYOUTS.setdefault(name, _Layout(name))


def _declaration(message: Any) -> Declaration:
    declaration: Declaration = storage.layout_of(message).declaration(message)
    return declaration


def read_file(serialized: bytes) -> Declaration:
    return _declaration(
        reader.parse(_layout("File"), serialized, None, codes.RECURSION_LIMIT)
    )


def write_file(**fields: Any) -> bytes:
    """Each list holds the fields of its items, as dicts."""
    return writer.to_bytes(_message(_layout("File"), fields), False)


def _message(layout: Layout, fields: dict[str, Any]) -> Any:
    builder = storage.new_builder(layout)
    for name, value in fields.items():
        field = layout.by_name[name]
        if field.repeated:
            storage.open_list(builder, field).extend(
                _message(field.child, v) for v in value
            )
        else:
            storage.store(builder, field, value)
    return building.build_partial(builder)
