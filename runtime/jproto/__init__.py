"""What ported code needs beside `com.google.protobuf`: parts of the JDK, and bridges."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from jproto._lang import (
    ArithmeticException,
    ArrayIndexOutOfBoundsException,
    ClassCastException,
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
    IOException,
    NoSuchElementException,
    NullPointerException,
    NumberFormatException,
    ParseException,
    RuntimeException,
    Throwable,
    UnsupportedEncodingException,
    UnsupportedOperationException,
)

__all__ = [
    "ArithmeticException",
    "ArrayIndexOutOfBoundsException",
    "ClassCastException",
    "Collectors",
    "Comparator",
    "IOException",
    "IllegalArgumentException",
    "IllegalStateException",
    "IndexOutOfBoundsException",
    "JavaList",
    "JavaMap",
    "NoSuchElementException",
    "NullPointerException",
    "NumberFormatException",
    "Optional",
    "ParseException",
    "RuntimeException",
    "Stream",
    "Throwable",
    "UnsupportedEncodingException",
    "UnsupportedOperationException",
]

# Every binding imports this package, so these load only when they are named.
_LAZY = {
    "Collectors": "_java.collectors",
    "Comparator": "_java.comparator",
    "JavaList": "_java.lists",
    "JavaMap": "_java.maps",
    "Optional": "_java.optional",
    "Stream": "_java.streams",
}

if _TYPE_CHECKING:
    from jproto._java.collectors import Collectors
    from jproto._java.comparator import Comparator
    from jproto._java.lists import JavaList
    from jproto._java.maps import JavaMap
    from jproto._java.optional import Optional
    from jproto._java.streams import Stream
else:

    def __getattr__(name):
        if name not in _LAZY:
            raise AttributeError(f"module 'jproto' has no attribute {name!r}")
        return getattr(_import_module(f"jproto.{_LAZY[name]}"), name)
