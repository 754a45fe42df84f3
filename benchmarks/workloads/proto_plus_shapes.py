"""`shapes.proto` for proto-plus, whose classes are written by hand."""

import proto

__protobuf__ = proto.module(
    package="proto_plus_shapes",
    manifest={"Chunk", "Dump", "Span", "Node", "Maps", "Strings", "Numbers"},
)


class Chunk(proto.Message):
    address = proto.Field(proto.UINT64, number=1)
    size = proto.Field(proto.INT64, number=2)
    requested_size = proto.Field(proto.INT64, number=3)
    bin = proto.Field(proto.INT32, number=4)
    op_name = proto.Field(proto.STRING, number=5)
    freed_at = proto.Field(proto.UINT64, number=6)
    actions = proto.Field(proto.UINT64, number=7)
    in_use = proto.Field(proto.BOOL, number=8)
    step = proto.Field(proto.UINT64, number=9)


class Dump(proto.Message):
    allocator = proto.Field(proto.STRING, number=1)
    chunks = proto.RepeatedField(Chunk, number=2)


class Span(proto.Message):
    start = proto.Field(proto.INT64, number=1)
    end = proto.Field(proto.INT64, number=2)


class Node(proto.Message):
    name = proto.Field(proto.STRING, number=1)
    weight = proto.Field(proto.INT32, number=2)
    span = proto.Field(Span, number=3)
    children = proto.RepeatedField(proto.MESSAGE, number=4, message="Node")


class Maps(proto.Message):
    counts = proto.MapField(proto.STRING, proto.INT64, number=1)
    spans = proto.MapField(proto.INT32, proto.MESSAGE, number=2, message=Span)


class Strings(proto.Message):
    lines = proto.RepeatedField(proto.STRING, number=1)


class Numbers(proto.Message):
    floats = proto.RepeatedField(proto.FLOAT, number=1)
    longs = proto.RepeatedField(proto.INT64, number=2)
