"""`shapes.proto` for proto-plus, whose classes are written by hand."""

import proto

__protobuf__ = proto.module(
    package="proto_plus_shapes",
    manifest={"Chunk", "Dump", "Span", "Node", "Maps", "Strings", "Numbers"}
    | {"Role", "Variant", "Attribute", "Event", "Outcome", "TraceSpan", "Trace"},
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


class Role(proto.Enum):
    UNSPECIFIED = 0
    SERVER = 1


class Variant(proto.Message):
    text = proto.Field(proto.STRING, number=1, oneof="kind")
    number = proto.Field(proto.INT64, number=2, oneof="kind")
    ratio = proto.Field(proto.DOUBLE, number=3, oneof="kind")
    flag = proto.Field(proto.BOOL, number=4, oneof="kind")


class Attribute(proto.Message):
    key = proto.Field(proto.STRING, number=1)
    value = proto.Field(Variant, number=2)


class Event(proto.Message):
    time = proto.Field(proto.FIXED64, number=1)
    name = proto.Field(proto.STRING, number=2)
    attributes = proto.RepeatedField(Attribute, number=3)


class Outcome(proto.Message):
    code = proto.Field(proto.INT32, number=1)


class TraceSpan(proto.Message):
    span_id = proto.Field(proto.BYTES, number=1)
    name = proto.Field(proto.STRING, number=2)
    role = proto.Field(Role, number=3)
    start = proto.Field(proto.FIXED64, number=4)
    end = proto.Field(proto.FIXED64, number=5)
    attributes = proto.RepeatedField(Attribute, number=6)
    events = proto.RepeatedField(Event, number=7)
    outcome = proto.Field(Outcome, number=8)


class Trace(proto.Message):
    service = proto.Field(proto.STRING, number=1)
    spans = proto.RepeatedField(TraceSpan, number=2)
