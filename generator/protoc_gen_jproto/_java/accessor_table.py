"""The accessors that Java gives each kind of field.

In a name, `{}` is the field's stem. In a type, `{T}` is the type of a value, `{K}` that
of a map's key, and `{Builder}` and `{OrBuilder}` go with a message's `{T}`.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from protoc_gen_jproto._java.java_names import has_open_enum
from protoc_gen_jproto._schema.model import Field


@dataclass(frozen=True)
class Accessor:
    name: str
    operation: str
    """What its one line calls, in `jproto._v2`."""
    parameters: tuple[tuple[str, str], ...]
    returns: str
    on_builder: bool
    principal: bool
    """Whether its docstring repeats the field's comment."""
    indexed_overload: bool
    """Whether it also takes an index before its parameters."""


def _accessor(on_builder: bool, row: str) -> Accessor:
    """`name(parameters) -> type: operation`, then `*` if principal and `+` if overloaded."""
    name, _, rest = row.partition("(")
    parameters, _, rest = rest.partition(") -> ")
    returns, _, operation = rest.rpartition(": ")
    pairs = (item.partition(": ")[::2] for item in parameters.split("; ") if item)
    return Accessor(
        name,
        operation.rstrip("*+"),
        tuple(pairs),
        returns,
        on_builder,
        "*" in operation,
        "+" in operation,
    )


def _getters(*rows: str) -> list[Accessor]:
    return [_accessor(False, row) for row in rows]


def _setters(*rows: str) -> list[Accessor]:
    return [_accessor(True, row) for row in rows]


_HAS = _getters("has{}() -> {bool}: has")
_CLEAR = _setters("clear{}() -> {Self}: clear")

_SINGULAR = _getters("get{}() -> {T}: get*") + _setters(
    "set{}(value: {T}) -> {Self}: set_value*"
)
_STRING = _getters("get{}Bytes() -> _rt.ByteString: get_bytes") + _setters(
    "set{}Bytes(value: _rt.ByteString) -> {Self}: set_bytes"
)
_OPEN_ENUM = _getters("get{}Value() -> {int}: get_number") + _setters(
    "set{}Value(value: {int}) -> {Self}: set_number"
)
_MESSAGE = _getters(
    "get{}() -> {T}: get*",
    "get{}OrBuilder() -> {OrBuilder}: get_or_builder",
) + _setters(
    "set{}(value: {T} | {Builder}) -> {Self}: set_value*",
    "merge{}(value: {T}) -> {Self}: merge",
    "get{}Builder() -> {Builder}: get_builder",
)

_REPEATED = _getters(
    "get{}List() -> {List}: get_list*",
    "get{}Count() -> {int}: count",
    "get{}(index: {int}) -> {T}: get_item",
) + _setters("addAll{}(values: {Iterable}[{T}]) -> {Self}: add_all")
_REPEATED_VALUE = _setters(
    "add{}(value: {T}) -> {Self}: add*",
    "set{}(index: {int}; value: {T}) -> {Self}: set_item",
)
_REPEATED_STRING = _getters(
    "get{}Bytes(index: {int}) -> _rt.ByteString: get_item_bytes"
) + _setters("add{}Bytes(value: _rt.ByteString) -> {Self}: add_bytes")
_REPEATED_OPEN_ENUM = _getters(
    "get{}ValueList() -> _rt.JavaList[{int}]: get_numbers",
    "get{}Value(index: {int}) -> {int}: get_item_number",
) + _setters(
    "add{}Value(value: {int}) -> {Self}: add_number",
    "addAll{}Value(values: {Iterable}[{int}]) -> {Self}: add_all_numbers",
    "set{}Value(index: {int}; value: {int}) -> {Self}: set_item_number",
)
_REPEATED_MESSAGE = _getters(
    "get{}OrBuilderList() -> _rt.JavaList[{OrBuilder}]: get_or_builders",
    "get{}OrBuilder(index: {int}) -> {OrBuilder}: item_or_builder",
) + _setters(
    "add{}(value: {T} | {Builder}) -> {Self}: insert*+",
    "set{}(index: {int}; value: {T} | {Builder}) -> {Self}: set_item",
    "remove{}(index: {int}) -> {Self}: remove",
    "add{}Builder() -> {Builder}: add_builder+",
    "get{}Builder(index: {int}) -> {Builder}: item_builder",
    "get{}BuilderList() -> _rt.JavaList[{Builder}]: builder_list",
)

_MAP = _getters(
    "get{}Map() -> _rt.JavaMap[{K}, {T}]: get_map*",
    "get{}() -> _rt.JavaMap[{K}, {T}]: get_map",
    "get{}Count() -> {int}: count_entries",
    "contains{}(key: {K}) -> {bool}: contains",
    "get{}OrDefault(key: {K}; default: _rt.Default) -> {T} | _rt.Default: get_or_default",
    "get{}OrThrow(key: {K}) -> {T}: get_or_throw",
) + _setters(
    "put{}(key: {K}; value: {T}) -> {Self}: put*",
    "putAll{}(values: {Mapping}[{K}, {T}]) -> {Self}: put_all",
    "remove{}(key: {K}) -> {Self}: remove_key",
    "getMutable{}() -> _rt.MutableMapView[{K}, {T}]: get_mutable",
)
_MAP_OPEN_ENUM = _getters(
    "get{}ValueMap() -> _rt.JavaMap[{K}, {int}]: get_number_map",
    "get{}Value() -> _rt.JavaMap[{K}, {int}]: get_number_map",
    "get{}ValueOrDefault(key: {K}; default: {int}) -> {int}: get_number_or_default",
    "get{}ValueOrThrow(key: {K}) -> {int}: get_number_or_throw",
) + _setters(
    "put{}Value(key: {K}; value: {int}) -> {Self}: put_number",
    "putAll{}Value(values: {Mapping}[{K}, {int}]) -> {Self}: put_all_numbers",
    "getMutable{}Value() -> _rt.MutableMapView[{K}, {int}]: get_mutable_numbers",
)
_MAP_MESSAGE = _setters("put{}BuilderIfAbsent(key: {K}) -> {Builder}: put_builder")

ONEOF = _getters("get{}Case() -> {T}: get_case*") + _setters(
    "clear{}() -> {Self}: clear_oneof"
)


def accessors_of(field: Field) -> Iterator[Accessor]:
    if field.is_map:
        value = field.entry[1]
        yield from _MAP
        yield from _MAP_OPEN_ENUM if has_open_enum(value) else ()
        yield from _MAP_MESSAGE if value.message else ()
    elif field.repeated:
        yield from _REPEATED
        yield from _REPEATED_MESSAGE if field.message else _REPEATED_VALUE
        yield from _REPEATED_STRING if field.kind == "string" else ()
        yield from _REPEATED_OPEN_ENUM if has_open_enum(field) else ()
    else:
        yield from _HAS if field.has_presence else ()
        yield from _MESSAGE if field.message else _SINGULAR
        yield from _STRING if field.kind == "string" else ()
        yield from _OPEN_ENUM if has_open_enum(field) else ()
    yield from _CLEAR
