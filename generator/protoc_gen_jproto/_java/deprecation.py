"""What Java marks `@Deprecated`, as the advice that type checkers show; else empty."""

from __future__ import annotations

from protoc_gen_jproto._java.accessor_table import Accessor
from protoc_gen_jproto._schema.model import Field, Oneof

_MAP_GETTERS = ("get{}", "get{}Value")
_MUTABLE_MAPS = ("getMutable{}", "getMutable{}Value")


def by_schema(is_deprecated: bool) -> str:
    return "The schema deprecates it." if is_deprecated else ""


def of_accessor(member: Field | Oneof, accessor: Accessor) -> str:
    if member.deprecated or not (isinstance(member, Field) and member.is_map):
        return by_schema(member.deprecated)
    if accessor.name in _MAP_GETTERS:
        return "Use the getter that ends in Map."
    return "Use put, putAll and remove." if accessor.name in _MUTABLE_MAPS else ""
