"""To and from the Builder flavour and `_pb2`; copies and pickles."""

import copy
import pickle
import sys

import pytest
from cpp.google.protobuf import Struct, Timestamp
from cpp.trap.three import All
from cpp.trap.two import Needs, Old
from google.protobuf import struct_pb2, timestamp_pb2
from io_.trap.lambda_.in_.NamingTrapsOuterClass import Words
from trap.two import Two

from com.google.protobuf import DynamicMessage, ExtensionRegistry
from jproto import from_pb2, to_pb2
from org.bytedeco.tensorflow import GraphDef
from org.tensorflow import framework
from support import in_process
from support.generate import run_python
from support.pb2 import pb2_class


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


def test_extensions_reach_every_kind_of_target():
    old = Old()
    old.ParseFromString(b"\xfa\x01\x05\xb2\x06\x02\x08\x01")
    for target in Two.Old, Two.Old.getDescriptor(), Old.GetDescriptor().get():
        converted = old.ConvertTo(target)
        assert "child { [trap.two.Scope.scoped] { v: 1 } }" in repr(converted)
        plain = old.ConvertTo(target, ExtensionRegistry.getEmptyRegistry())
        assert "child { 102: {" in repr(plain)
        copy = Old()
        copy.CopyFrom(plain)
        assert text(copy) == text(old)
    assert text(from_pb2(Old, old.ConvertTo(pb2_class(Two.Old)))) == text(old)


def test_a_descriptor_gives_a_dynamic_message():
    needs = Needs()
    needs.set_id(4)
    dynamic = needs.ConvertTo(Two.Needs.getDescriptor())
    assert isinstance(dynamic, DynamicMessage) and not dynamic.isInitialized()
    assert dynamic == Two.Needs.newBuilder().setId(4).buildPartial()


def run_with_versions(folder, ours, theirs, code):
    """`C` and `D` are two versions of `M` in this flavour; `J` is the second, in Java's."""
    start = 'syntax = "proto2"; package p; option java_multiple_files = true; '
    for body, options in (
        (ours, "api=javacpp,package=c"),
        (theirs, "api=javacpp,package=d"),
        (theirs, ""),
    ):
        in_process.write_bindings(folder, {"v.proto": start + body}, options)
    imports = "from c import M as C; from d import M as D; from p import M as J\n"
    return run_python(imports + code, folder).splitlines()


def test_schemas_that_disagree_are_refused(tmp_path):
    schema = "message M {{ map<int32, N> m = 1; }} message N {{ {} x = 2; }}"
    code = """
for call in (
    lambda: C().ConvertTo(J),
    lambda: C().ConvertTo(J.getDescriptor()),
    lambda: C().ConvertTo(D),
    lambda: C().CopyFrom(J.newBuilder()),
    lambda: C().MergeFrom(J.getDefaultInstance()),
):
    try:
        call()
    except TypeError as error:
        print(error)
"""
    ours, theirs = schema.format("optional int32"), schema.format("optional float")
    errors = run_with_versions(tmp_path, ours, theirs, code)
    assert len(errors) == 5
    for error in errors:
        assert (
            "field 2 of p.N" in error and "`int32 x`" in error and "`float x`" in error
        )


def test_what_one_version_lacks_is_kept(tmp_path):
    ours = "message M { optional int32 a = 1; extensions 5; }"
    theirs = """message M { optional int64 a = 1; optional int32 b = 2; extensions 5; }
        extend M { optional int32 e = 5; }"""
    code = r"""
c = C()
c.CopyFrom(J.parseFrom(b"\x08\x01\x10\x02\x28\x03"))
print(repr(c), repr(c.ConvertTo(J)), repr(c.ConvertTo(D)), sep="\n")
"""
    assert run_with_versions(tmp_path, ours, theirs, code) == [
        "<M a: 1 2: 2 5: 3>",
        "<M a: 1 b: 2 [p.e]: 3>",
        "<M a: 1 b: 2 [p.e]: 3>",
    ]


def test_googles_package_loads_only_for_a_pb2(tmp_path):
    code = f"""
import sys, jproto
from org.bytedeco.tensorflow import NodeDef
from org.tensorflow import framework
node = NodeDef()
node.CopyFrom(framework.NodeDef.newBuilder().setName("x"))
jproto.WriteTextProto({str(tmp_path / "node")!r}, node)
jproto.ReadTextProto({str(tmp_path / "node")!r}, node)
try:
    node.CopyFrom("x")
except TypeError:
    print(node.ConvertTo(framework.NodeDef).getName(), "google.protobuf" in sys.modules)
"""
    assert run_python(code, *sys.path) == "x False\n"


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
