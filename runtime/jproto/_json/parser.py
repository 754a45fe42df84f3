"""Merges JSON into a builder."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from jproto._core import storage
from jproto._json import (
    lenient_scalars,
    paths,
    reader,
    scalars,
    time_text,
    times,
    well_known,
)
from jproto._json.lenient_scalars import text_of, text_or_refuse, with_ascii_digits
from jproto._json.reader import show
from jproto._json.syntax import Number
from jproto._lang import ParseException, RuntimeException
from jproto._message.builder import Builder
from jproto._reflect import facts
from jproto._text import access
from jproto._wire.errors import InvalidProtocolBufferException as Invalid
from jproto._wire.errors import UninitializedMessageException

if TYPE_CHECKING:
    from jproto._layout.layout import Field
    from jproto._message.message_type import MessageType
    from jproto._reflect.descriptors import EnumDescriptor
    from jproto._reflect.type_registry import TypeRegistry

_RECURSION_LIMIT = 100
_TOO_DEEP = "Hit recursion limit."
# The field of a Value that holds each kind of JSON value.
_VALUE_FIELDS = {
    type(None): "null_value",
    Number: "number_value",
    str: "string_value",
    bool: "bool_value",
    dict: "struct_value",
    list: "list_value",
}
_read_timestamp = partial(time_text.read_timestamp, carry=False)


class Options(NamedTuple):
    types: TypeRegistry
    ignore_unknown: bool = False
    strict: bool = False


def merge(text: str, builder: Builder, options: Options) -> None:
    try:
        _Merger(options).message(
            reader.read(text, options.strict), builder, _RECURSION_LIMIT
        )
    except UninitializedMessageException as error:
        raise Invalid(error) from error
    except RecursionError:
        # The caller was itself deep in the stack.
        raise Invalid(_TOO_DEEP) from None


@lru_cache(maxsize=4096)
def _fields_by_name(
    message_type: MessageType, strict: bool
) -> dict[str, tuple[Field, Callable[[Any], Any] | None]]:
    """Each field, with the parser of its values if it is a lone scalar."""
    by_name, parsers = {}, (scalars if strict else lenient_scalars).PARSERS
    for field in message_type.declared:
        parse = (
            None if field.repeated or field.case_index >= 0 else parsers.get(field.kind)
        )
        by_name[field.descriptor.getName()] = field, parse
        by_name[field.descriptor.getJsonName()] = field, parse
    return by_name


class _Merger:
    """One parse. `room` is how many more levels of messages may open."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._strict = options.strict
        self._parsers = (scalars if options.strict else lenient_scalars).PARSERS
        self._key_parsers = scalars.KEY_PARSERS if options.strict else self._parsers

    def message(self, json: Any, builder: Builder, room: int) -> None:
        name = storage.layout_of(builder).name
        _SPECIAL.get(name, _Merger._fields)(self, json, builder, room)

    def _fields(self, json: Any, builder: Builder, room: int) -> None:
        if type(json) is not dict:
            raise Invalid(f"Expect message object but got: {show(json)}")
        by_name = _fields_by_name(storage.layout_of(builder), self._strict)
        for name, value in json.items():
            if name not in by_name:
                if self._options.ignore_unknown:
                    continue
                owner = storage.layout_of(builder).name
                raise Invalid(f"Cannot find field: {name} in message {owner}")
            field, parse = by_name[name]
            if storage.is_set(builder, field):
                raise Invalid(f"Field {field.name} has already been set.")
            if parse and value is not None and type(value) is not dict:
                storage.store(builder, field, parse(value))
            elif not field.repeated:
                item = self._item(value, field, room)
                if item is not None:
                    if field.case_index >= 0:
                        _check_oneof(builder, field)
                    storage.store(builder, field, item)
            elif value is not None:
                (self._map if field.is_map else self._list)(value, builder, field, room)

    def _list(self, json: Any, builder: Builder, field: Field, room: int) -> None:
        if type(json) is not list:
            name = field.descriptor.getName()
            raise Invalid(f"Expected an array for {name} but found {show(json)}")
        items = storage.open_list(builder, field)
        for value in json:
            item = self._item(value, field, room)
            if item is not None:
                items.append(item)
            elif value is None and not self._skips_null(field):
                raise Invalid(
                    f"Repeated field elements cannot be null in field: {field.name}"
                )

    def _map(self, json: Any, builder: Builder, field: Field, room: int) -> None:
        if type(json) is not dict:
            raise Invalid(f"Expect a map object but found: {show(json)}")
        key_field, value_field = field.entry
        parse_key = self._key_parsers[key_field.kind]
        entries = storage.open_map(builder, field)
        for name, value in json.items():
            key, item = parse_key(name), self._item(value, value_field, room)
            if item is not None:
                entries[key] = item
            elif value is None and not self._skips_null(value_field):
                raise Invalid("Map value cannot be null.")

    def _skips_null(self, field: Field) -> bool:
        """Java takes a null among enum values for an unknown one."""
        ignores = self._options.ignore_unknown and not self._strict
        return ignores and field.kind == "ENUM"

    def _item(self, json: Any, field: Field, room: int) -> Any:
        """One stored value; None for null, and for an enum value that is ignored."""
        if field.is_message:
            name = field.child.name
            if json is None and name != well_known.VALUE:
                return None
            if room < 1:
                raise Invalid(_TOO_DEEP)
            child = storage.new_builder(field.child)
            _SPECIAL.get(name, _Merger._fields)(self, json, child, room - 1)
            return child.build()
        if type(json) is dict:
            raise Invalid(
                f"Invalid value: {show(json)} for expected type: {field.kind}"
            )
        if field.kind == "ENUM":
            return self._enum_number(json, field)
        return None if json is None else self._parsers[field.kind](json)

    def _enum_number(self, json: Any, field: Field) -> int | None:
        enum: EnumDescriptor = field.descriptor.getEnumType()
        if json is None:
            return 0 if enum.getFullName() == well_known.NULL_VALUE else None
        if type(json) is str and (named := enum.findValueByName(json)):
            return named.getNumber()
        if type(json) is str and (named := facts.find_by_custom_json_name(enum, json)):
            return named.getNumber()
        number = scalars.whole_number(json)
        if number is None and not self._strict:
            try:
                text = text_of(json)
            except RuntimeException as error:
                raise _invalid_enum(json, enum) from error
            named = enum.findValueByName(text)
            if named := named or facts.find_by_custom_json_name(enum, text):
                return named.getNumber()
            number = scalars.whole_number(with_ascii_digits(text))
        if number is not None and -(2**31) <= number < 2**31:
            if field.closed_numbers is None or number in field.closed_numbers:
                return number
        if self._options.ignore_unknown and not (self._strict and type(json) is list):
            return None
        raise _invalid_enum(json, enum)

    def _text(self, json: Any, problem: str) -> str:
        """The text of what the specification wants to be a string."""
        if type(json) is str:
            return json
        if self._strict:
            raise Invalid(f"{problem}: {show(json)}")
        return text_or_refuse(json, problem)

    def _any(self, json: Any, builder: Builder, room: int) -> None:
        url_field, data_field = well_known.any_fields(builder)
        if type(json) is not dict:
            raise Invalid(f"Expect message object but got: {show(json)}")
        if not json:
            return
        if "@type" not in json:
            raise Invalid(f"Missing type url when parsing: {show(json)}")
        url = self._text(json.pop("@type"), "Invalid type url found")
        descriptor = self._options.types.getDescriptorForTypeUrl(url)
        if descriptor is None:
            raise Invalid(f"Cannot resolve type: {url}")
        if room < 1:
            raise Invalid(_TOO_DEEP)
        storage.store(builder, url_field, self._parsers["STRING"](url))
        content = access.new_dynamic(descriptor)
        if descriptor.getFullName() not in _SPECIAL:
            self._fields(json, content, room - 1)
        elif "value" in json:
            self.message(json["value"], content, room - 1)
        storage.store(builder, data_field, content.build().toByteString())

    def _value(self, json: Any, builder: Builder, room: int) -> None:
        field = access.field_named(builder, _VALUE_FIELDS[type(json)])
        if field is None or field.repeated:
            raise well_known.invalid_type("Value")
        item: Any
        if field.is_message:
            # Java counts a Value and the Struct or ListValue in it as one level.
            child = storage.new_builder(field.child)
            if type(json) is dict:
                self._map(json, child, well_known.struct_field(child), room)
            else:
                self._list(json, child, well_known.list_field(child), room)
            item = child.build()
        elif type(json) is Number and field.kind == "DOUBLE" and not self._strict:
            # Here alone, Java lets any number overflow to infinity.
            item = float(json)
        elif (item := self._item(json, field, room)) is None:
            raise well_known.invalid_type("Value")
        storage.store(builder, field, item)

    def _struct(self, json: Any, builder: Builder, room: int) -> None:
        self._map(json, builder, well_known.struct_field(builder), room)

    def _list_value(self, json: Any, builder: Builder, room: int) -> None:
        field = well_known.list_field(builder)
        if type(json) is not list:
            raise Invalid(f"Expected an array but found: {show(json)}")
        self._list(json, builder, field, room)

    def _wrapper(self, json: Any, builder: Builder, room: int) -> None:
        field = access.field_named(builder, "value")
        if field is None or field.repeated:
            raise Invalid(f"Invalid wrapper type: {storage.layout_of(builder).name}")
        item = self._item(json, field, room)
        if item is None:
            raise Invalid(
                f"Invalid value: {show(json)} for expected type: {field.kind}"
            )
        storage.store(builder, field, item)

    def _timestamp(self, json: Any, builder: Builder, room: int) -> None:
        time = self._time(json, "timestamp", times.parse_timestamp, _read_timestamp)
        well_known.merge_time(builder, time)

    def _duration(self, json: Any, builder: Builder, room: int) -> None:
        read = time_text.read_duration
        time = self._time(json, "duration", times.parse_duration, read)
        well_known.merge_time(builder, time)

    def _time(
        self,
        json: Any,
        what: str,
        read_strictly: Callable[[str], tuple[int, int] | None],
        read_leniently: Callable[[str], tuple[int, int]],
    ) -> tuple[int, int]:
        if type(json) is str and (time := read_strictly(json)):
            return time
        problem = f"Failed to parse {what}"
        if self._strict:
            raise Invalid(f"{problem}: {show(json)}")
        try:
            return read_leniently(text_or_refuse(json, problem))
        except time_text.NoSuchTime as error:
            raise Invalid(f"{problem}: {show(json)}. {error}") from error
        except ParseException as error:
            raise Invalid(f"{problem}: {show(json)}") from error

    def _field_mask(self, json: Any, builder: Builder, room: int) -> None:
        problem = "Failed to parse field mask"
        text = self._text(json, problem)
        if self._strict and "_" in text:
            raise Invalid(f"{problem}: {show(json)}")
        well_known.merge_paths(
            builder, paths.parse_paths(self._parsers["STRING"](text))
        )


_SPECIAL: dict[str, Callable[[_Merger, Any, Builder, int], None]] = {
    well_known.ANY: _Merger._any,
    well_known.VALUE: _Merger._value,
    well_known.STRUCT: _Merger._struct,
    well_known.LIST_VALUE: _Merger._list_value,
    well_known.TIMESTAMP: _Merger._timestamp,
    well_known.DURATION: _Merger._duration,
    well_known.FIELD_MASK: _Merger._field_mask,
    **dict.fromkeys(well_known.WRAPPERS, _Merger._wrapper),
}


def _invalid_enum(json: Any, enum: EnumDescriptor) -> Invalid:
    return Invalid(
        f"Invalid enum value: {show(json)} for enum type: {enum.getFullName()}"
    )


def _check_oneof(builder: Builder, field: Field) -> None:
    if (other := storage.chosen(builder, field)) is not None:
        raise Invalid(
            f"Cannot set field {field.name} because another field "
            f"{other.name} belonging to the same oneof has already been set "
        )
