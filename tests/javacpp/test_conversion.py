"""To and from the Builder flavour and `_pb2`; copies and pickles."""

import copy
import pickle

import pytest
from cpp.google.protobuf import Struct, Timestamp
from cpp.trap.three import All
from cpp.trap.two import Needs, Old
from google.protobuf import struct_pb2, timestamp_pb2
from io_.trap.lambda_.in_.NamingTrapsOuterClass import Words
from trap.two import Two

from com.google.protobuf import DynamicMessage
from jproto import from_pb2, to_pb2
from org.bytedeco.tensorflow import GraphDef
from org.tensorflow import framework


def text(message):
    return message.ShortDebugString().getString()


def test_the_builder_flavour():
    graph = GraphDef()
    graph.add_node().set_name("a")
    built = graph.ConvertTo(framework.GraphDef)
    builder = built.toBuilder()
    builder.getNodeBuilder(0).setName("b")
    graph.CopyFrom(builder)
    graph.MergeFrom(built)
    assert text(graph) == 'node { name: "b" } node { name: "a" }'


def test_required_fields_may_be_missing():
    needs = Needs()
    needs.CopyFrom(Two.Needs.newBuilder().setId(1))
    assert needs.ConvertTo(Two.Needs).getId() == 1


def test_extensions_survive():
    old = Old()
    old.CopyFrom(Two.Old.newBuilder().setExtension(Two.lowExt, 3).build())
    assert text(old) == "[trap.two.low_ext]: 3"
    assert old.ConvertTo(Two.Old).getExtension(Two.lowExt) == 3


def test_pb2():
    theirs = struct_pb2.Struct()
    theirs.update({"k": [1.5]})
    ours = from_pb2(Struct, theirs)
    assert ours.fields().get("k").list_value().values(0).number_value() == 1.5
    assert to_pb2(ours, struct_pb2.Struct) == theirs == ours.ConvertTo(type(theirs))


def test_a_descriptor_serves_dynamic_messages():
    message = All()
    message.set_mood(1)
    descriptor = All.GetDescriptor().get()
    dynamic = DynamicMessage.parseFrom(descriptor, bytes(message.SerializeAsString()))
    mood = descriptor.findFieldByName("mood")
    low = mood.getEnumType().findValueByName("LOW")
    assert dynamic.getField(mood).getName() == "GLAD"
    message.CopyFrom(dynamic.toBuilder().setField(mood, low))
    assert text(message) == "mood: LOW"


@pytest.mark.parametrize(
    "call",
    [
        lambda m: m.CopyFrom(struct_pb2.Struct()),
        lambda m: m.CopyFrom(Words.getDefaultInstance()),
        lambda m: m.CopyFrom(b""),
        lambda m: m.ConvertTo(Words),
        lambda m: m.ConvertTo(dict),
        lambda m: to_pb2(m, struct_pb2.Struct),
        lambda m: from_pb2(Struct, timestamp_pb2.Timestamp()),
    ],
)
def test_another_type_is_refused(call):
    message = Timestamp()
    message.set_seconds(1)
    with pytest.raises(TypeError):
        call(message)
    assert message.seconds() == 1


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_copies_and_pickles_are_messages_of_their_own(duplicate):
    graph = GraphDef()
    graph.add_node().set_name("a")
    node = duplicate(graph.node(0))
    graph.close()
    assert text(node) == 'name: "a"'
