"""What ported code needs beside `com.google.protobuf`: parts of the JDK, and bridges.

PYTEST_DONT_REWRITE: pytest would warn of this package if it were imported first.
"""

import sys as _sys
import typing as _typing
from importlib import import_module as _import_module

from jproto._aliases import redirect as _redirect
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
from jproto._packages import PackageOfClasses as _PackageOfClasses

__all__ = [
    "ArithmeticException",
    "ArrayIndexOutOfBoundsException",
    "AtomicReference",
    "CancellationException",
    "ClassCastException",
    "Collector",
    "Collectors",
    "Comparator",
    "DoubleStream",
    "Entry",
    "ExecutionException",
    "IOException",
    "IllegalArgumentException",
    "IllegalStateException",
    "IndexOutOfBoundsException",
    "InetSocketAddress",
    "IntStream",
    "JavaList",
    "JavaMap",
    "JavaSet",
    "LongStream",
    "NoSuchElementException",
    "NullPointerException",
    "NumberFormatException",
    "Optional",
    "OptionalDouble",
    "OptionalInt",
    "OptionalLong",
    "ParseException",
    "ReadBinaryProto",
    "ReadTextProto",
    "RuntimeException",
    "SSLPeerUnverifiedException",
    "SSLSession",
    "SocketAddress",
    "Stream",
    "Throwable",
    "TimeUnit",
    "TimeoutException",
    "UnsupportedEncodingException",
    "UnsupportedOperationException",
    "WriteBinaryProto",
    "WriteTextProto",
    "X509Certificate",
    "detach",
    "from_pb2",
    "to_pb2",
]

# Some classes also have a module of their name here, for static imports.
_sys.modules[__name__].__class__ = _PackageOfClasses

# Stored pickles, such as those of the method `Msg.toByteArray`, name what has moved.
_redirect("jproto._core", "jproto._message")

# Every binding imports this package, so these load only when they are named. Nor may it
# load a compiled module or a subpackage: they wait for it, and two threads would deadlock.
_LAZY = {
    "AtomicReference": "_java.concurrent",
    "CancellationException": "_java.concurrent",
    "Collector": "_java.collector",
    "Collectors": "_java.collectors",
    "Comparator": "_java.comparator",
    "DoubleStream": "_java.number_streams",
    "Entry": "_java.map_views",
    "ExecutionException": "_java.concurrent",
    "InetSocketAddress": "_java.network",
    "IntStream": "_java.number_streams",
    "JavaList": "_java.lists",
    "JavaMap": "_java.maps",
    "JavaSet": "_java.sets",
    "LongStream": "_java.number_streams",
    "Optional": "_java.optional",
    "OptionalDouble": "_java.optional",
    "OptionalInt": "_java.optional",
    "OptionalLong": "_java.optional",
    "ReadBinaryProto": "_cpp.proto_io",
    "ReadTextProto": "_cpp.proto_io",
    "SSLPeerUnverifiedException": "_java.network",
    "SSLSession": "_java.network",
    "SocketAddress": "_java.network",
    "Stream": "_java.streams",
    "TimeUnit": "_java.time_unit",
    "TimeoutException": "_java.concurrent",
    "WriteBinaryProto": "_cpp.proto_io",
    "WriteTextProto": "_cpp.proto_io",
    "X509Certificate": "_java.network",
    "detach": "_message.detaching",
    "from_pb2": "_bridge",
    "to_pb2": "_bridge",
}

if _typing.TYPE_CHECKING:
    from jproto._bridge import from_pb2, to_pb2
    from jproto._cpp.proto_io import (
        ReadBinaryProto,
        ReadTextProto,
        WriteBinaryProto,
        WriteTextProto,
    )
    from jproto._java.collector import Collector
    from jproto._java.collectors import Collectors
    from jproto._java.comparator import Comparator
    from jproto._java.concurrent import (
        AtomicReference,
        CancellationException,
        ExecutionException,
        TimeoutException,
    )
    from jproto._java.lists import JavaList
    from jproto._java.map_views import Entry
    from jproto._java.maps import JavaMap
    from jproto._java.network import (
        InetSocketAddress,
        SocketAddress,
        SSLPeerUnverifiedException,
        SSLSession,
        X509Certificate,
    )
    from jproto._java.number_streams import DoubleStream, IntStream, LongStream
    from jproto._java.optional import (
        Optional,
        OptionalDouble,
        OptionalInt,
        OptionalLong,
    )
    from jproto._java.sets import JavaSet
    from jproto._java.streams import Stream
    from jproto._java.time_unit import TimeUnit
    from jproto._message.detaching import detach
else:
    _PUBLIC = globals().pop("__all__")

    def _importable_names():
        """Google's package is optional at run time, and only the bridge needs it."""
        try:
            __getattr__("to_pb2")
        except ModuleNotFoundError:
            return [name for name in _PUBLIC if _LAZY.get(name) != "_bridge"]
        return _PUBLIC

    def __dir__():
        return sorted({*globals(), *_PUBLIC})

    def __getattr__(name):
        if name == "__all__":
            return _importable_names()
        if name not in _LAZY:
            raise AttributeError(f"module 'jproto' has no attribute {name!r}")
        return getattr(_import_module(f"jproto.{_LAZY[name]}"), name)
