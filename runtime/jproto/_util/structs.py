"""`Structs` and `Values`: shorthands for the messages of `struct.proto`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any, overload

from com.google.protobuf.StructProto import ListValue, NullValue, Struct, Value
from jproto._util.static import Static
from jproto._wire.checks import wrong_type

_NULL = Value.newBuilder().setNullValue(NullValue.NULL_VALUE).build()


class Structs(Static):
    """Creates `Struct` messages."""

    @overload
    @staticmethod
    def of(k1: str, v1: Value, /) -> Struct: ...
    @overload
    @staticmethod
    def of(k1: str, v1: Value, k2: str, v2: Value, /) -> Struct: ...
    @overload
    @staticmethod
    def of(k1: str, v1: Value, k2: str, v2: Value, k3: str, v3: Value, /) -> Struct: ...
    @staticmethod
    def of(*entries: Any) -> Struct:
        """A struct with one, two or three entries.

        Overloads:
            of(k1, v1)
            of(k1, v1, k2, v2)
            of(k1, v1, k2, v2, k3, v3)
        """
        if len(entries) not in (2, 4, 6):
            raise TypeError("Structs.of takes one to three keys, each with its Value")
        struct = Struct.newBuilder()
        for key, value in zip(entries[::2], entries[1::2], strict=True):
            struct.putFields(key, value)
        return struct.build()


class Values(Static):
    """Creates `Value` messages."""

    @staticmethod
    def ofNull() -> Value:
        return _NULL

    @staticmethod
    def of(
        content: (
            bool
            | float
            | str
            | Struct
            | ListValue
            | Mapping[str, Value]
            | Iterable[Value]
        ),
        /,
    ) -> Value:
        """The value of the kind that fits `content`."""
        value = Value.newBuilder()
        if isinstance(content, bool):
            value.setBoolValue(content)
        elif isinstance(content, float | int | Real):
            value.setNumberValue(content)
        elif isinstance(content, str):
            value.setStringValue(content)
        elif isinstance(content, Struct):
            value.setStructValue(content)
        elif isinstance(content, ListValue):
            value.setListValue(content)
        elif isinstance(content, Mapping):
            value.setStructValue(Struct.newBuilder().putAllFields(content))
        elif isinstance(content, Iterable) and not isinstance(content, bytes):
            value.setListValue(ListValue.newBuilder().addAllValues(content))
        else:
            kinds = "a bool, a number, a str, a Struct, a ListValue or several Values"
            raise wrong_type(content, kinds)
        return value.build()
