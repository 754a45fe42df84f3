"""Checks one value of each field type and gives its bytes, without a tag."""

from __future__ import annotations

import math
from struct import Struct
from typing import Any, Protocol

from jproto._wire import checks, utf8, varint

_pack_float = Struct("<f").pack
_pack_double = Struct("<d").pack


class Writable(Protocol):
    """A message, as far as writing it goes."""

    def getSerializedSize(self) -> int: ...
    def writeTo(self, output: Any, /) -> None: ...


def message(value: Writable) -> Writable:
    if not hasattr(value, "getSerializedSize"):
        raise checks.wrong_type(value, "a message")
    return value


def int32(value: int) -> bytes:
    return varint.encode(checks.int32(value))


def int64(value: int) -> bytes:
    return varint.encode(checks.int64(value))


def uint32(value: int) -> bytes:
    return varint.encode(checks.bits32(value))


def uint64(value: int) -> bytes:
    return varint.encode(checks.bits64(value))


def sint32(value: int) -> bytes:
    return varint.encode(varint.zigzag(checks.int32(value)))


def sint64(value: int) -> bytes:
    return varint.encode(varint.zigzag(checks.int64(value)))


def fixed32(value: int) -> bytes:
    return checks.bits32(value).to_bytes(4, "little")


def fixed64(value: int) -> bytes:
    return checks.bits64(value).to_bytes(8, "little")


def sfixed32(value: int) -> bytes:
    return checks.int32(value).to_bytes(4, "little", signed=True)


def sfixed64(value: int) -> bytes:
    return checks.int64(value).to_bytes(8, "little", signed=True)


def float32(value: float) -> bytes:
    value = checks.double(value)
    try:
        return _pack_float(value)
    except OverflowError:
        return _pack_float(math.copysign(math.inf, value))


def float64(value: float) -> bytes:
    return _pack_double(checks.double(value))


def boolean(value: bool) -> bytes:
    return b"\1" if checks.boolean(value) else b"\0"


def string(value: str) -> bytes:
    """The contents only: the length goes in front."""
    return utf8.encode(checks.text(value))
