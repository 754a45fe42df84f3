"""Java's rules where Python's differ, for the code that `jproto port` writes."""

from jproto._java.objects import equal, hash_code, to_string
from jproto._language.arithmetic import (
    div,
    double_to_int,
    double_to_long,
    fdiv,
    float32,
    frem,
    int8,
    int16,
    int32,
    int64,
    rem,
    to_char,
)
from jproto._language.bases import Iterator, Record
from jproto._language.classes import (
    constructor,
    frozen,
    implement,
    nested_in,
    not_a_test,
)
from jproto._language.enums import Enum, constant, enum_constant
from jproto._language.errors import (
    NotPorted,
    java_exceptions,
    resource,
    unported,
    unported_field,
)
from jproto._language.monitors import monitor, synchronized
from jproto._language.statics import pending, static_initializer
from jproto._language.values import (
    array_size,
    cast,
    float_to_string,
    identity_string,
    index,
    not_null,
    set_field,
    set_item,
    writable,
)

__all__ = [
    "Enum",
    "Iterator",
    "NotPorted",
    "Record",
    "array_size",
    "cast",
    "constant",
    "constructor",
    "div",
    "double_to_int",
    "double_to_long",
    "enum_constant",
    "equal",
    "fdiv",
    "float32",
    "float_to_string",
    "frem",
    "frozen",
    "hash_code",
    "identity_string",
    "implement",
    "index",
    "int16",
    "int32",
    "int64",
    "int8",
    "java_exceptions",
    "monitor",
    "nested_in",
    "not_a_test",
    "not_null",
    "pending",
    "rem",
    "resource",
    "set_field",
    "set_item",
    "static_initializer",
    "synchronized",
    "to_char",
    "to_string",
    "unported",
    "unported_field",
    "writable",
]
