"""Every place where a `Node` of places.proto holds another, and every way to read one."""

import io
from collections.abc import Callable
from typing import NamedTuple

import pytest
from places import PlacesProto
from places.PlacesProto import Node, Plain

from com.google.protobuf import ByteString, CodedInputStream, ExtensionRegistry
from support.kinds import delimited, varint
from support.sides import Trickle

REGISTRY = ExtensionRegistry.newInstance()
PlacesProto.registerAllExtensions(REGISTRY)


def group(number, payload):
    return varint(number << 3 | 3) + payload + varint(number << 3 | 4)


class Place(NamedTuple):
    """`put` gives a builder a child, `get` returns it, and `wire` does so with bytes."""

    put: Callable
    get: Callable
    wire: Callable

    def holding(self, child):
        return self.put(Node.newBuilder(), child).build()


def _field(name, number, encode=delimited):
    return Place(
        lambda builder, child: getattr(builder, f"set{name}")(child),
        lambda node: getattr(node, f"get{name}")(),
        lambda data: encode(number, data),
    )


def _list(name, number, encode=delimited):
    return Place(
        lambda builder, child: getattr(builder, f"add{name}")(child),
        lambda node: getattr(node, f"get{name}")(0),
        lambda data: encode(number, data),
    )


def _extension(extension, encode=delimited):
    return Place(
        lambda builder, child: builder.setExtension(extension, child),
        lambda node: node.getExtension(extension),
        lambda data: encode(extension.getNumber(), data),
    )


PLACES = {
    "child": _field("Child", 8),
    "oneof": _field("Picked", 5),
    "group": _field("Grouped", 11, group),
    "list": _list("Children", 9),
    "list of groups": _list("Groups", 12, group),
    "map value": Place(
        lambda builder, child: builder.putChildByName("k", child),
        lambda node: node.getChildByNameOrThrow("k"),
        lambda data: delimited(10, delimited(1, b"k") + delimited(2, data)),
    ),
    "map value of a plain child": Place(
        lambda builder, child: builder.setPlain(
            Plain.newBuilder().putNodeById(1, child)
        ),
        lambda node: node.getPlain().getNodeByIdOrThrow(1),
        lambda data: delimited(15, delimited(1, b"\x08\x01" + delimited(2, data))),
    ),
    "extension": _extension(PlacesProto.childExt),
    "group extension": _extension(PlacesProto.groupedExt, group),
    "list extension": Place(
        lambda builder, child: builder.addExtension(PlacesProto.childrenExt, child),
        lambda node: node.getExtension(PlacesProto.childrenExt, 0),
        lambda data: delimited(103, data),
    ),
}
ROOT = Place(lambda builder, child: builder.mergeFrom(child), lambda n: n, lambda d: d)


def _sized(data):
    return varint(len(data)) + data


def _coded(data, limit=100):
    stream = CodedInputStream.newInstance(data)
    stream.setRecursionLimit(limit)
    return stream


def _as_group(data):
    return _coded(data + varint(1 << 3 | 4))


# Each takes a builder, bytes and a registry.
MERGES = {
    "bytes": lambda b, data, r: b.mergeFrom(data, r),
    "range": lambda b, data, r: b.mergeFrom(b"\0" + data + b"\0", 1, len(data), r),
    "ByteString": lambda b, data, r: b.mergeFrom(ByteString.copyFrom(data), r),
    "stream": lambda b, data, r: b.mergeFrom(Trickle(data, 3), r),
    "delimited": lambda b, data, r: b.mergeDelimitedFrom(io.BytesIO(_sized(data)), r),
    "coded stream": lambda b, data, r: b.mergeFrom(_coded(data), r),
    "lower limit": lambda b, data, r: b.mergeFrom(_coded(data, 20), r),
    "higher limit": lambda b, data, r: b.mergeFrom(_coded(data, 200), r),
    "readMessage": lambda b, data, r: _coded(_sized(data)).readMessage(b, r),
    "readGroup": lambda b, data, r: _as_group(data).readGroup(1, b, r),
}
# Each takes a parser, bytes and a registry.
PARSES = {
    "bytes": lambda p, data, r: p.parseFrom(data, r),
    "partial": lambda p, data, r: p.parsePartialFrom(data, r),
    "ByteString": lambda p, data, r: p.parseFrom(ByteString.copyFrom(data), r),
    "stream": lambda p, data, r: p.parseFrom(Trickle(data, 3), r),
    "delimited": lambda p, data, r: p.parseDelimitedFrom(io.BytesIO(_sized(data)), r),
    "lower limit": lambda p, data, r: p.parseFrom(_coded(data, 20), r),
    "readMessage": lambda p, data, r: _coded(_sized(data)).readMessage(p, r),
    "readGroup": lambda p, data, r: _as_group(data).readGroup(1, p, r),
}


def each(name, table):
    """Parametrize a test by the values of `table`, with its keys for ids."""
    return pytest.mark.parametrize(name, table.values(), ids=list(table))
