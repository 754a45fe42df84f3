"""The only ways into and out of a `_pb2` message. Both check its type and its depth."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, TypeVar

from google.protobuf.message import DecodeError
from google.protobuf.message import Message as Pb2Message

from jproto._lang import IllegalArgumentException
from jproto._message.matching import Declared, check_fields
from jproto._pb2 import depth
from jproto._reflect.descriptors import Descriptor
from jproto._reflect.field_types import TYPE_BY_NUMBER
from jproto._wire.errors import InvalidProtocolBufferException

P = TypeVar("P", bound=Pb2Message)

# The second comes from protobuf's pure-Python back end.
_REFUSALS = DecodeError, UnicodeDecodeError, InvalidProtocolBufferException


def bytes_of(message: Pb2Message, ours: Descriptor) -> tuple[bytes, set[str]]:
    """Also returns the full names of the extensions that are set, at any depth."""
    _check_match(ours, message.DESCRIPTOR)
    extensions = set()
    for field in depth.fields_below(message):
        if field.is_extension:
            extensions.add(field.full_name)
    return message.SerializePartialToString(), extensions


def parsed(cls: type[P], data: bytes, ours: Descriptor) -> P:
    _check_match(ours, cls.DESCRIPTOR)
    try:
        depth.check_input(data, cls.DESCRIPTOR)
        return cls.FromString(data)
    except _REFUSALS as error:
        raise IllegalArgumentException(
            f"The _pb2 class cannot hold this {ours.getFullName()}: it is nested "
            f"too deeply, or a field has bytes that are not valid there ({error})"
        ) from error


@lru_cache(maxsize=1024)
def _check_match(ours: Descriptor, theirs: Any) -> None:
    if ours.getFullName() != theirs.full_name:
        raise TypeError(
            f"The message types differ: {ours.getFullName()} in jproto, "
            f"{theirs.full_name} in _pb2"
        )
    check_fields(ours, theirs, _declared_in, ("jproto", "_pb2"))


def _declared_in(descriptor: Any) -> dict[int, Declared]:
    return {
        field.number: Declared(
            field.name,
            TYPE_BY_NUMBER[field.type],
            field.is_repeated,
            field.message_type,
        )
        for field in descriptor.fields
    }
