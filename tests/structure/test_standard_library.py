"""Bindings work where neither Google's packages nor grpcio can be imported."""

import pytest

from support import generate

WITHOUT_GOOGLE = """
import sys
sys.modules["google"] = sys.modules["grpc"] = None
"""
JAVA = """
from org.tensorflow.framework import AttrValue, NodeDef
value = AttrValue.newBuilder().setI(3)
node = NodeDef.newBuilder().setName("n").putAttr("k", value.build()).build()
"""
USES = {
    "bytes": "copy = NodeDef.parseFrom(node.toByteArray())",
    "text": """
from com.google.protobuf import TextFormat
copy = TextFormat.parse(node.toString(), NodeDef)
""",
    "json": """
from com.google.protobuf.util import JsonFormat
builder = NodeDef.newBuilder()
JsonFormat.parser().merge(JsonFormat.printer().print(node), builder)
copy = builder.build()
""",
    "buildFrom": """
from com.google.protobuf import DynamicMessage
from com.google.protobuf.Descriptors import FileDescriptor
file = NodeDef.getDescriptor().getFile()
built = FileDescriptor.buildFrom(file.toProto(), file.getDependencies())
dynamic = DynamicMessage.parseFrom(built.findMessageTypeByName("NodeDef"), node.toByteArray())
copy = NodeDef.parseFrom(dynamic.toByteArray())
""",
    "pickle": "import pickle; copy = pickle.loads(pickle.dumps(node))",
    "javacpp": """
import pickle
from org.bytedeco.tensorflow import NodeDef as CppNodeDef
cpp = CppNodeDef()
assert cpp.ParseFromString(node.toByteArray())
assert 'name: "n"' in cpp.DebugString().getString()
other = CppNodeDef()
other.CopyFrom(pickle.loads(pickle.dumps(cpp)))
copy = NodeDef.parseFrom(other.SerializeAsString().getStringBytes())
""",
}


def run(code):
    return generate.run_python(WITHOUT_GOOGLE + code, generate.GENERATED)


@pytest.mark.parametrize("use", USES)
def test_a_message_makes_a_round_trip(use):
    printed = run(f"{JAVA}\n{USES[use]}\nprint(copy.toByteArray().hex())")
    assert bytes.fromhex(printed) == b"\n\x01n*\x07\n\x01k\x12\x02\x18\x03"


def test_every_public_class_of_the_library_loads():
    code = "from com.google.protobuf import *\nfrom com.google.protobuf.util import *\n"
    assert (
        run(f"{code}print(Durations.toString(Durations.fromMillis(1500)))")
        == "1.500s\n"
    )


def test_the_bridge_does_not():
    with pytest.raises(AssertionError, match="ModuleNotFoundError: .*google"):
        run("from jproto import to_pb2")
