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
    Error,
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
    IOException,
    JavaAssertionError,
    JavaException,
    NegativeArraySizeException,
    NoSuchElementException,
    NoSuchFileException,
    NullPointerException,
    NumberFormatException,
    OutOfMemoryError,
    ParseException,
    RuntimeException,
    StackOverflowError,
    StringIndexOutOfBoundsException,
    Throwable,
    UnsupportedEncodingException,
    UnsupportedOperationException,
)
from jproto._packages import PackageOfClasses as _PackageOfClasses

__all__ = [
    "Arguments",
    "ArithmeticException",
    "ArrayDeque",
    "ArrayIndexOutOfBoundsException",
    "Arrays",
    "Ascii",
    "Assert",
    "AtomicBoolean",
    "AtomicInteger",
    "AtomicLong",
    "AtomicReference",
    "Base64",
    "BlockingQueue",
    "Boolean",
    "BufferOverflowException",
    "BufferUnderflowException",
    "Byte",
    "ByteArrayOutputStream",
    "ByteBuffer",
    "CancellationException",
    "CaseFormat",
    "Character",
    "Class",
    "ClassCastException",
    "Collections",
    "Collector",
    "Collectors",
    "Comparator",
    "ConcurrentHashMap",
    "CountDownLatch",
    "Double",
    "DoubleStream",
    "Duration",
    "EOFException",
    "Entry",
    "Error",
    "ExecutionException",
    "Executor",
    "ExecutorService",
    "Executors",
    "FileAlreadyExistsException",
    "FileNotFoundException",
    "Files",
    "Float",
    "Functions",
    "Future",
    "FutureCallback",
    "Futures",
    "HashMap",
    "HashSet",
    "HexFormat",
    "IOException",
    "IOStreams",
    "IllegalArgumentException",
    "IllegalFormatException",
    "IllegalStateException",
    "ImmutableBiMap",
    "ImmutableList",
    "ImmutableMap",
    "ImmutableSet",
    "ImmutableSortedMap",
    "ImmutableSortedSet",
    "IndexOutOfBoundsException",
    "InetAddress",
    "InetSocketAddress",
    "Instant",
    "IntStream",
    "Integer",
    "InterruptedException",
    "Ints",
    "Iterables",
    "JavaAssertionError",
    "JavaCollection",
    "JavaException",
    "JavaIterator",
    "JavaList",
    "JavaMap",
    "JavaSet",
    "Joiner",
    "Level",
    "LinkedList",
    "Lists",
    "Logger",
    "Long",
    "LongStream",
    "Longs",
    "Maps",
    "Matcher",
    "Math",
    "MoreExecutors",
    "Multimap",
    "NavigableMap",
    "NavigableSet",
    "NegativeArraySizeException",
    "NoSuchElementException",
    "NoSuchFileException",
    "NullPointerException",
    "NumberFormatException",
    "Objects",
    "Optional",
    "OptionalDouble",
    "OptionalInt",
    "OptionalLong",
    "OutOfMemoryError",
    "ParseException",
    "Pattern",
    "PatternSyntaxException",
    "Preconditions",
    "PriorityQueue",
    "Queue",
    "Random",
    "ReadBinaryProto",
    "ReadTextProto",
    "RejectedExecutionException",
    "RuntimeException",
    "SSLPeerUnverifiedException",
    "SSLSession",
    "Semaphore",
    "Sets",
    "SettableFuture",
    "Short",
    "SocketAddress",
    "Splitter",
    "StackOverflowError",
    "Stream",
    "String",
    "StringBuilder",
    "StringIndexOutOfBoundsException",
    "StringJoiner",
    "StringWriter",
    "Strings",
    "TemporaryFolder",
    "Thread",
    "ThreadLocal",
    "Throwable",
    "Throwables",
    "TimeUnit",
    "TimeoutException",
    "ToStringHelper",
    "TreeMap",
    "TreeSet",
    "UncheckedIOException",
    "UnsignedLong",
    "UnsupportedEncodingException",
    "UnsupportedOperationException",
    "Verify",
    "VerifyException",
    "WriteBinaryProto",
    "WriteTextProto",
    "X500Principal",
    "X509Certificate",
    "detach",
    "from_pb2",
    "java_view",
    "to_pb2",
]

# Some classes also have a module of their name here, for static imports.
_sys.modules[__name__].__class__ = _PackageOfClasses

# Stored pickles, such as those of the method `Msg.toByteArray`, name what has moved.
_redirect("jproto._core", "jproto._message")

# Every binding imports this package, so these load only when they are named. Nor may it
# load a compiled module or a subpackage: they wait for it, and two threads would deadlock.
_LAZY = {
    "Arguments": "_jdk.junit",
    "ArrayDeque": "_jdk.queues",
    "Arrays": "_jdk.arrays",
    "Ascii": "_jdk.text_tools",
    "Assert": "_jdk.junit",
    "AtomicBoolean": "_jdk.atomics",
    "AtomicInteger": "_jdk.atomics",
    "AtomicLong": "_jdk.atomics",
    "AtomicReference": "_java.concurrent",
    "Base64": "_jdk.encodings",
    "BlockingQueue": "_jdk.queues",
    "Boolean": "_jdk.boxed",
    "BufferOverflowException": "_jdk.errors",
    "BufferUnderflowException": "_jdk.errors",
    "Byte": "_jdk.boxed",
    "ByteArrayOutputStream": "_jdk.streams",
    "ByteBuffer": "_jdk.buffers",
    "CancellationException": "_java.concurrent",
    "CaseFormat": "_jdk.text_tools",
    "Character": "_jdk.characters",
    "Class": "_jdk.objects",
    "Collections": "_jdk.collection_tools",
    "Collector": "_java.collector",
    "Collectors": "_java.collectors",
    "Comparator": "_java.comparator",
    "ConcurrentHashMap": "_java.concurrent_map",
    "CountDownLatch": "_jdk.synchronizers",
    "Double": "_jdk.boxed",
    "DoubleStream": "_java.number_streams",
    "Duration": "_jdk.times",
    "EOFException": "_jdk.errors",
    "Entry": "_java.map_views",
    "ExecutionException": "_java.concurrent",
    "Executor": "_jdk.futures",
    "ExecutorService": "_jdk.executors",
    "Executors": "_jdk.executors",
    "FileAlreadyExistsException": "_jdk.errors",
    "FileNotFoundException": "_jdk.errors",
    "Files": "_jdk.files",
    "Float": "_jdk.boxed",
    "Functions": "_jdk.functions",
    "Future": "_jdk.futures",
    "FutureCallback": "_jdk.futures",
    "Futures": "_jdk.futures",
    "HashMap": "_java.mutable",
    "HashSet": "_java.mutable",
    "HexFormat": "_jdk.encodings",
    "IOStreams": "_jdk.streams",
    "IllegalFormatException": "_jdk.errors",
    "ImmutableBiMap": "_java.immutable",
    "ImmutableList": "_java.immutable",
    "ImmutableMap": "_java.immutable",
    "ImmutableSet": "_java.immutable",
    "ImmutableSortedMap": "_java.immutable_sorted",
    "ImmutableSortedSet": "_java.immutable_sorted",
    "InetAddress": "_java.network",
    "InetSocketAddress": "_java.network",
    "Instant": "_jdk.times",
    "IntStream": "_java.number_streams",
    "Integer": "_jdk.boxed",
    "InterruptedException": "_jdk.errors",
    "Ints": "_jdk.primitives",
    "Iterables": "_jdk.collection_tools",
    "JavaCollection": "_java.collection",
    "JavaIterator": "_java.iterators",
    "JavaList": "_java.lists",
    "JavaMap": "_java.maps",
    "JavaSet": "_java.sets",
    "Joiner": "_jdk.text_tools",
    "Level": "_jdk.logs",
    "LinkedList": "_jdk.queues",
    "Lists": "_jdk.collection_tools",
    "Logger": "_jdk.logs",
    "Long": "_jdk.boxed",
    "LongStream": "_java.number_streams",
    "Longs": "_jdk.primitives",
    "Maps": "_jdk.collection_tools",
    "Matcher": "_jdk.regex",
    "Math": "_jdk.maths",
    "MoreExecutors": "_jdk.executors",
    "Multimap": "_jdk.multimaps",
    "NavigableMap": "_java.sorted",
    "NavigableSet": "_java.sorted",
    "Objects": "_jdk.objects",
    "Optional": "_java.optional",
    "OptionalDouble": "_java.optional",
    "OptionalInt": "_java.optional",
    "OptionalLong": "_java.optional",
    "Pattern": "_jdk.regex",
    "PatternSyntaxException": "_jdk.errors",
    "Preconditions": "_jdk.preconditions",
    "PriorityQueue": "_jdk.queues",
    "Queue": "_jdk.queues",
    "Random": "_jdk.randomness",
    "ReadBinaryProto": "_cpp.proto_io",
    "ReadTextProto": "_cpp.proto_io",
    "RejectedExecutionException": "_jdk.errors",
    "SSLPeerUnverifiedException": "_java.network",
    "SSLSession": "_java.network",
    "Semaphore": "_jdk.synchronizers",
    "Sets": "_jdk.collection_tools",
    "SettableFuture": "_jdk.futures",
    "Short": "_jdk.boxed",
    "SocketAddress": "_java.network",
    "Splitter": "_jdk.text_tools",
    "Stream": "_java.streams",
    "String": "_jdk.strings",
    "StringBuilder": "_jdk.string_builder",
    "StringJoiner": "_jdk.string_builder",
    "StringWriter": "_jdk.streams",
    "Strings": "_jdk.text_tools",
    "TemporaryFolder": "_jdk.junit",
    "Thread": "_jdk.threads",
    "ThreadLocal": "_jdk.threads",
    "Throwables": "_jdk.objects",
    "TimeUnit": "_java.time_unit",
    "TimeoutException": "_java.concurrent",
    "ToStringHelper": "_jdk.objects",
    "TreeMap": "_java.sorted",
    "TreeSet": "_java.sorted",
    "UncheckedIOException": "_jdk.errors",
    "UnsignedLong": "_jdk.primitives",
    "Verify": "_jdk.preconditions",
    "VerifyException": "_jdk.errors",
    "WriteBinaryProto": "_cpp.proto_io",
    "WriteTextProto": "_cpp.proto_io",
    "X500Principal": "_java.network",
    "X509Certificate": "_java.network",
    "detach": "_message.detaching",
    "from_pb2": "_bridge",
    "java_view": "_jdk.views",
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
    from jproto._java.collection import JavaCollection
    from jproto._java.collector import Collector
    from jproto._java.collectors import Collectors
    from jproto._java.comparator import Comparator
    from jproto._java.concurrent import (
        AtomicReference,
        CancellationException,
        ExecutionException,
        TimeoutException,
    )
    from jproto._java.concurrent_map import ConcurrentHashMap
    from jproto._java.immutable import (
        ImmutableBiMap,
        ImmutableList,
        ImmutableMap,
        ImmutableSet,
    )
    from jproto._java.immutable_sorted import ImmutableSortedMap, ImmutableSortedSet
    from jproto._java.iterators import JavaIterator
    from jproto._java.lists import JavaList
    from jproto._java.map_views import Entry
    from jproto._java.maps import JavaMap
    from jproto._java.mutable import HashMap, HashSet
    from jproto._java.network import (
        InetAddress,
        InetSocketAddress,
        SocketAddress,
        SSLPeerUnverifiedException,
        SSLSession,
        X500Principal,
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
    from jproto._java.sorted import NavigableMap, NavigableSet, TreeMap, TreeSet
    from jproto._java.streams import Stream
    from jproto._java.time_unit import TimeUnit
    from jproto._jdk.arrays import Arrays
    from jproto._jdk.atomics import AtomicBoolean, AtomicInteger, AtomicLong
    from jproto._jdk.boxed import Boolean, Byte, Double, Float, Integer, Long, Short
    from jproto._jdk.buffers import ByteBuffer
    from jproto._jdk.characters import Character
    from jproto._jdk.collection_tools import Collections, Iterables, Lists, Maps, Sets
    from jproto._jdk.encodings import Base64, HexFormat
    from jproto._jdk.errors import (
        BufferOverflowException,
        BufferUnderflowException,
        EOFException,
        FileAlreadyExistsException,
        FileNotFoundException,
        IllegalFormatException,
        InterruptedException,
        PatternSyntaxException,
        RejectedExecutionException,
        UncheckedIOException,
        VerifyException,
    )
    from jproto._jdk.executors import Executors, ExecutorService, MoreExecutors
    from jproto._jdk.files import Files
    from jproto._jdk.functions import Functions
    from jproto._jdk.futures import (
        Executor,
        Future,
        FutureCallback,
        Futures,
        SettableFuture,
    )
    from jproto._jdk.junit import Arguments, Assert, TemporaryFolder
    from jproto._jdk.logs import Level, Logger
    from jproto._jdk.maths import Math
    from jproto._jdk.multimaps import Multimap
    from jproto._jdk.objects import Class, Objects, Throwables, ToStringHelper
    from jproto._jdk.preconditions import Preconditions, Verify
    from jproto._jdk.primitives import Ints, Longs, UnsignedLong
    from jproto._jdk.queues import (
        ArrayDeque,
        BlockingQueue,
        LinkedList,
        PriorityQueue,
        Queue,
    )
    from jproto._jdk.randomness import Random
    from jproto._jdk.regex import Matcher, Pattern
    from jproto._jdk.streams import ByteArrayOutputStream, IOStreams, StringWriter
    from jproto._jdk.string_builder import StringBuilder, StringJoiner
    from jproto._jdk.strings import String
    from jproto._jdk.synchronizers import CountDownLatch, Semaphore
    from jproto._jdk.text_tools import Ascii, CaseFormat, Joiner, Splitter, Strings
    from jproto._jdk.threads import Thread, ThreadLocal
    from jproto._jdk.times import Duration, Instant
    from jproto._jdk.views import java_view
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
