"""Merges JSON into a builder."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from jproto._core import storage
from jproto._json import paths, reader, scalars, times, well_known
from jproto._json.reader import Number, show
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
_VALUE_FIELDS = {type(None): 1, Number: 2, str: 3, bool: 4, dict: 5, list: 6}


class Options(NamedTuple):
    types: TypeRegistry
    ignore_unknown: bool = False


def merge(text: str, builder: Builder, options: Options) -> None:
    try:
        _Merger(options).message(reader.read(text), builder, _RECURSION_LIMIT)
    except UninitializedMessageException as error:
        raise Invalid(error.getMessage()) from error
    except RecursionError:
        # The caller was itself deep in the stack.
        raise Invalid(_TOO_DEEP) from None


@lru_cache(maxsize=4096)
def _fields_by_name(
    message_type: MessageType,
) -> dict[str, tuple[Field, Callable[[Any], Any] | None]]:
    """Each field, with the parser of its values if it is a lone scalar."""
    by_name = {}
    for field in message_type.declared:
        parse = (
            None
            if field.repeated or field.case_index >= 0
            else scalars.PARSERS.get(field.kind)
        )
        by_name[field.descriptor.getName()] = field, parse
        by_name[field.descriptor.getJsonName()] = field, parse
    return by_name


class _Merger:
    """One parse. `room` is how many more levels of messages may open."""

    def __init__(self, options: Options) -> None:
        self._options = options

    def message(self, json: Any, builder: Builder, room: int) -> None:
        name = storage.layout_of(builder).name
        _SPECIAL.get(name, _Merger._fields)(self, json, builder, room)

    def _fields(self, json: Any, builder: Builder, room: int) -> None:
        if type(json) is not dict:
            raise Invalid(f"Expect message object but got: {show(json)}")
        by_name = _fields_by_name(storage.layout_of(builder))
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
            elif value is None:
                raise Invalid(
                    f"Repeated field elements cannot be null in field: {field.name}"
                )

    def _map(self, json: Any, builder: Builder, field: Field, room: int) -> None:
        if type(json) is not dict:
            raise Invalid(f"Expect a map object but found: {show(json)}")
        key_field, value_field = field.entry
        parse_key = scalars.KEY_PARSERS[key_field.kind]
        entries = storage.open_map(builder, field)
        for name, value in json.items():
            key, item = parse_key(name), self._item(value, value_field, room)
            if item is not None:
                entries[key] = item
            elif value is None:
                raise Invalid("Map value cannot be null.")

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
        return None if json is None else scalars.PARSERS[field.kind](json)

    def _enum_number(self, json: Any, field: Field) -> int | None:
        enum: EnumDescriptor = field.descriptor.getEnumType()
        if json is None:
            return 0 if enum.getFullName() == well_known.NULL_VALUE else None
        if type(json) is str and (named := enum.findValueByName(json)):
            return named.getNumber()
        if type(json) is str and (named := facts.find_by_custom_json_name(enum, json)):
            return named.getNumber()
        number = scalars.whole_number(json)
        if number is not None and -(2**31) <= number < 2**31:
            if field.closed_numbers is None or number in field.closed_numbers:
                return number
        if self._options.ignore_unknown and type(json) is not list:
            return None
        raise Invalid(
            f"Invalid enum value: {show(json)} for enum type: {enum.getFullName()}"
        )

    def _any(self, json: Any, builder: Builder, room: int) -> None:
        if type(json) is not dict:
            raise Invalid(f"Expect message object but got: {show(json)}")
        if not json:
            return
        if "@type" not in json:
            raise Invalid(f"Missing type url when parsing: {show(json)}")
        url = json.pop("@type")
        if type(url) is not str:
            raise Invalid(f"Invalid type url found: {show(url)}")
        descriptor = self._options.types.getDescriptorForTypeUrl(url)
        if descriptor is None:
            raise Invalid(f"Cannot resolve type: {url}")
        if room < 1:
            raise Invalid(_TOO_DEEP)
        access.set_values(builder, scalars.parse_string(url))
        content = access.new_dynamic(descriptor)
        if descriptor.getFullName() not in _SPECIAL:
            self._fields(json, content, room - 1)
        elif "value" in json:
            self.message(json["value"], content, room - 1)
        access.set_values(builder, url, content.build().toByteString())

    def _value(self, json: Any, builder: Builder, room: int) -> None:
        field = access.field_of(builder, _VALUE_FIELDS[type(json)])
        if field.is_message:
            # Java counts a Value and the Struct or ListValue in it as one level.
            child = storage.new_builder(field.child)
            fill = self._map if type(json) is dict else self._list
            fill(json, child, access.field_of(child, 1), room)
            access.store(builder, field, child.build())
        else:
            access.store(builder, field, self._item(json, field, room))

    def _struct(self, json: Any, builder: Builder, room: int) -> None:
        self._map(json, builder, access.field_of(builder, 1), room)

    def _list_value(self, json: Any, builder: Builder, room: int) -> None:
        self._list(json, builder, access.field_of(builder, 1), room)

    def _wrapper(self, json: Any, builder: Builder, room: int) -> None:
        field = access.field_of(builder, 1)
        if json is None:
            raise Invalid(f"Invalid value: null for expected type: {field.kind}")
        access.store(builder, field, self._item(json, field, room))

    def _timestamp(self, json: Any, builder: Builder, room: int) -> None:
        _merge_time(json, builder, times.parse_timestamp, "timestamp")

    def _duration(self, json: Any, builder: Builder, room: int) -> None:
        _merge_time(json, builder, times.parse_duration, "duration")

    def _field_mask(self, json: Any, builder: Builder, room: int) -> None:
        if type(json) is not str or "_" in json:
            raise Invalid(f"Failed to parse field mask: {show(json)}")
        field = access.field_of(builder, 1).descriptor
        for path in paths.parse_paths(scalars.parse_string(json)):
            Builder.addRepeatedField(builder, field, path)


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


def _check_oneof(builder: Builder, field: Field) -> None:
    if (other := storage.chosen(builder, field)) is not None:
        raise Invalid(
            f"Cannot set field {field.name} because another field "
            f"{other.name} belonging to the same oneof has already been set "
        )


def _merge_time(
    json: Any,
    builder: Builder,
    parse: Callable[[str], tuple[int, int] | None],
    what: str,
) -> None:
    parsed = parse(json) if type(json) is str else None
    if parsed is None:
        raise Invalid(f"Failed to parse {what}: {show(json)}")
    for number, value in enumerate(parsed, 1):
        # A merge: zero does not overwrite.
        if value:
            access.set_value(builder, number, value)
