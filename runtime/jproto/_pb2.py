"""Checks that one of Google's `_pb2` types can exchange bytes with one of ours."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from google.protobuf.message import DecodeError

from jproto._reflect.descriptors import Descriptor
from jproto._reflect.field_types import TYPE_BY_NUMBER, JavaType, Type

REFUSALS = DecodeError, UnicodeDecodeError
"""The second comes from protobuf's pure-Python back end."""

# A later version of a schema may swap types that are written the same way.
_INTERCHANGEABLE = (
    {Type.INT32, Type.INT64, Type.UINT32, Type.UINT64, Type.BOOL, Type.ENUM},
    {Type.SINT32, Type.SINT64},
    {Type.FIXED32, Type.SFIXED32},
    {Type.FIXED64, Type.SFIXED64},
    {Type.STRING, Type.BYTES},
    {Type.MESSAGE, Type.BYTES},
)


@lru_cache(maxsize=1024)
def check_match(ours: Descriptor, theirs: Any) -> None:
    """Refuse types in which a value would be misread, or would vanish unnoticed."""
    if ours.getFullName() != theirs.full_name:
        raise TypeError(
            f"The message types differ: {ours.getFullName()} in jproto, "
            f"{theirs.full_name} in _pb2"
        )
    pairs = [(ours, theirs)]
    seen = set(pairs)
    for our_type, their_type in pairs:
        for field in our_type.getFields():
            other = their_type.fields_by_number.get(field.getNumber())
            if other is None:
                continue
            kinds = field.getType(), TYPE_BY_NUMBER[other.type]
            if field.isRepeated() != other.is_repeated or not _readable_as(*kinds):
                raise TypeError(
                    f"The schemas disagree on field {other.number} of "
                    f"{our_type.getFullName()}: it is "
                    f"{_spelled(field.isRepeated(), kinds[0], field.getName())} in jproto, "
                    f"{_spelled(other.is_repeated, kinds[1], other.name)} in _pb2"
                )
            if field.getJavaType() is JavaType.MESSAGE and other.message_type:
                pair = field.getMessageType(), other.message_type
                if pair not in seen:
                    seen.add(pair)
                    pairs.append(pair)


def _readable_as(first: Type, second: Type) -> bool:
    return first is second or any({first, second} <= kin for kin in _INTERCHANGEABLE)


def _spelled(repeated: bool, kind: Type, name: str) -> str:
    return f"`{'repeated ' if repeated else ''}{kind.name().lower()} {name}`"
