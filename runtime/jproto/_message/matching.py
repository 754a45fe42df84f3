"""Checks that two descriptions of one message type can exchange bytes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from jproto._reflect.descriptors import Descriptor
from jproto._reflect.field_types import JavaType, Type

# A later version of a schema may swap types that are written the same way.
_INTERCHANGEABLE = (
    {Type.INT32, Type.INT64, Type.UINT32, Type.UINT64, Type.BOOL, Type.ENUM},
    {Type.SINT32, Type.SINT64},
    {Type.FIXED32, Type.SFIXED32},
    {Type.FIXED64, Type.SFIXED64},
    {Type.STRING, Type.BYTES},
    {Type.MESSAGE, Type.BYTES},
)


class Declared(NamedTuple):
    """A field, whichever library describes it."""

    name: str
    kind: Type
    repeated: bool
    message_type: Any

    def __str__(self) -> str:
        label = "repeated " if self.repeated else ""
        return f"`{label}{self.kind.name().lower()} {self.name}`"


def declared_in(descriptor: Descriptor) -> dict[int, Declared]:
    return {
        field.getNumber(): Declared(
            field.getName(),
            field.getType(),
            field.isRepeated(),
            field.getMessageType() if field.getJavaType() is JavaType.MESSAGE else None,
        )
        for field in descriptor.getFields()
    }


def check_fields(
    ours: Descriptor,
    theirs: Any,
    their_fields: Callable[[Any], dict[int, Declared]],
    sides: tuple[str, str],
) -> None:
    """Refuse types in which a value would be misread, or would vanish unnoticed."""
    pairs = [(ours, theirs)]
    seen = set(pairs)
    for our_type, their_type in pairs:
        others = their_fields(their_type)
        for number, field in declared_in(our_type).items():
            other = others.get(number)
            if other is None:
                continue
            if not _readable_as(field, other):
                raise TypeError(
                    f"The schemas disagree on field {number} of "
                    f"{our_type.getFullName()}: it is {field} in {sides[0]}, "
                    f"{other} in {sides[1]}"
                )
            pair = field.message_type, other.message_type
            if all(pair) and pair not in seen:
                seen.add(pair)
                pairs.append(pair)


def _readable_as(first: Declared, second: Declared) -> bool:
    kinds = {first.kind, second.kind}
    is_kin = len(kinds) == 1 or any(kinds <= kin for kin in _INTERCHANGEABLE)
    return is_kin and first.repeated == second.repeated
