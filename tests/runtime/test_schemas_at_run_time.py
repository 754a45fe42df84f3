"""Schemas of unusual shape, and schemas that share a process."""

import itertools
import sys

import pytest

from com.google.protobuf import DynamicMessage, TextFormat
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor
from support import generate
from support.cache import ROOT

REQUIRED = "".join(f"required int32 f{n} = {n};" for n in range(1, 66))
UNUSUAL = f"""
    syntax = "proto2";
    package refused;
    option java_multiple_files = true;
    message Wide {{ {REQUIRED} }}
    message Holder {{ repeated Wide wide = 1; }}
    message Tiny {{
      optional double d = 1 [default = 5e-324];
      optional float f = 2 [default = 1e-45];
    }}
    message Twins {{
      optional int32 same_name = 1;
      optional int32 sameName = 2;
    }}
"""


@pytest.fixture(scope="module")
def refused(tmp_path_factory):
    folder = tmp_path_factory.mktemp("refused")
    root = generate.write_schemas(folder / "in", {"schema.proto": UNUSUAL})
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(generate.generate(root, folder / "out"))
        yield __import__("refused")


@pytest.mark.parametrize("missing", [1, 63, 64, 65])
def test_more_required_fields_than_a_word_has_bits(refused, missing):
    builder = refused.Wide.newBuilder()
    for number in range(1, 66):
        getattr(builder, f"setF{number}")(number)
    whole = refused.Holder.newBuilder().addWide(builder).build()
    assert refused.Holder.parseFrom(whole.toByteArray()).getWide(0).getF65() == 65
    partial = getattr(builder, f"clearF{missing}")().buildPartial()
    data = refused.Holder.newBuilder().addWide(partial).buildPartial().toByteArray()
    with pytest.raises(OSError, match=rf"required fields: wide\[0\]\.f{missing}$"):
        refused.Holder.parseFrom(data)


def test_subnormal_defaults(refused):
    for message in (refused.Tiny.newBuilder().build(), refused.Tiny.parseFrom(b"")):
        assert (message.getD(), message.getF()) == (5e-324, 2.0**-149)


def test_two_fields_with_one_json_name(refused):
    message = refused.Twins.parseFrom(b"\x08\x01\x10\x02")
    assert (message.getSameName1(), message.getSameName2()) == (1, 2)
    assert message.toBuilder().setSameName2(3).build().toByteArray().hex() == "08011003"


def test_thousands_of_fields():
    strings = "".join(
        f'field {{ name: "s{n}" number: {n} type: TYPE_STRING }}'
        for n in range(2, 4400)
    )
    schema = f"""
        name: "wide.proto"
        message_type {{
          name: "Holder" field {{ name: "wide" number: 1 type_name: "Wide" }}
        }}
        message_type {{
          name: "Wide" {strings}
          field {{ name: "n" number: 1 type: TYPE_INT32 label: LABEL_REPEATED }}
        }}"""
    file = FileDescriptor.buildFrom(TextFormat.parse(schema, FileDescriptorProto), [])
    data = bytes.fromhex("0a07 0801 0802 120161")
    message = DynamicMessage.parseFrom(file.getMessageTypes()[0], data)
    assert TextFormat.shortDebugString(message) == 'wide { n: 1 n: 2 s2: "a" }'
    assert message.toByteArray() == data


@pytest.mark.parametrize(
    "step", ["MessageType._field", "LinkedType.child_of", "binding._accessor"]
)
def test_an_interrupted_first_use_leaves_the_type_usable(step):
    code = f"""if True:
        from jproto._message import binding
        from jproto._message.dynamic import LinkedType, MessageType
        from trap.ring.left import All

        def interrupted(*arguments):
            calls.append(arguments)
            if len(calls) == 2:
                raise KeyboardInterrupt
            return original(*arguments)

        def use():
            builder = All.newBuilder()
            builder.getLeafBuilder().getLeafBuilder().setA(1)
            return All.parseFrom(builder.build().toByteArray()).getLeaf().getLeaf()

        calls, original, {step} = [], {step}, interrupted
        try:
            use()
        except KeyboardInterrupt:
            print(use(), end="")
        """
    assert generate.run_python(code, *sys.path) == "a: 1\n"


USES = {
    "proto": "from org.tensorflow.proto import ValuesDef as A; a = A.parseFrom(data)",
    "framework": "from org.tensorflow.framework import ValuesDef as B\n"
    "b = B.parseFrom(data)",
    "pb2": "from control_flow_pb2 import ValuesDef as C; c = C.FromString(data)",
}


@pytest.mark.parametrize("order", [*itertools.permutations(USES)], ids="-".join)
def test_both_versions_of_values_def_load_beside_a_pb2(order, tmp_path):
    root = ROOT / "proto" / "tensorflow_proto"
    done = generate.protoc(
        f"-I{root}", f"--python_out={tmp_path}", "control_flow.proto"
    )
    assert done.returncode == 0, done.stderr
    lines = [
        r"data = b'\n\x01v'",
        *(USES[name] for name in order),
        "print(a.getValues(0), b.getValues(0), c.values[0], a == b)",
        "print(*{A.getDescriptor().getFullName(), B.getDescriptor().getFullName(),"
        " C.DESCRIPTOR.full_name})",
    ]
    output = generate.run_python("\n".join(lines), tmp_path, *sys.path)
    assert output == "v v v False\ntensorflow.ValuesDef\n"
