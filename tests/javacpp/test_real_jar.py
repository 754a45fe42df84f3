"""Every member of JavaCPP's TensorFlow messages is in ours, or documented as left out."""

import re
from fnmatch import fnmatchcase

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from javacpp import left_out, real_jar
from javacpp.checkers import check_style_and_types, use_everything
from support import generate
from surface import python_side

pytestmark = pytest.mark.toolchain

_GAPS_IN_GLOBALS = """
from org.bytedeco.tensorflow.global_ import tensorflow
for name, number in {constants}.items():
    found = getattr(tensorflow, name, None)
    if found is None or number not in (found, ""):  # Empty if only native code has it.
        print(name)
for name in {functions}:
    if not callable(getattr(tensorflow, name, None)):
        print(name)
"""


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("out")
    return real_jar.generate_into(folder, folder / "schemas.binpb")


@pytest.fixture(scope="module")
def schemas(out):
    return FileDescriptorSet.FromString((out / "schemas.binpb").read_bytes()).file


@pytest.fixture(scope="module")
def gaps(out, schemas):
    """Pairs of a class and a member."""
    classes, globals_ = real_jar.surface()
    declared = {message.name for file in schemas for message in file.message_type}
    # The schemas of TensorFlow's distributed runtime are in neither jar.
    compared = [
        each
        for each in classes
        if each["base"] != "MessageLite" or each["name"].partition("_")[0] in declared
    ]
    assert sum(each["base"] == "MessageLite" for each in compared) == 136
    found = python_side.missing_in(compared, out)
    found += (f"tensorflow.{name}" for name in gaps_in_globals(globals_, schemas, out))
    return {gap.partition("/")[0].rpartition(".")[::2] for gap in found}


def gaps_in_globals(described, schemas, out):
    """Of enums, and of the functions for any message. The rest is TensorFlow's own."""
    functions = {name.partition("/")[0]: t for name, t in described["types"].items()}
    enums = re.findall(r"(\w+)_IsValid\b", " ".join(functions))
    stems = tuple(f"{enum}_" for enum in enums)
    values = {
        value.name
        for file in schemas
        for enum in file.enum_type
        if enum.name in enums
        for value in enum.value
    }
    constants = {
        name: number
        for name, number in described["constants"].items()
        if name.startswith(stems) or name in values
    }
    assert (constants["DT_FLOAT"], constants["RunOptions_TraceLevel_FULL_TRACE"]) == (
        1,
        3,
    )
    wanted = [
        n for n, t in functions.items() if n.startswith(stems) or "MessageLite" in t
    ]
    code = _GAPS_IN_GLOBALS.format(constants=constants, functions=wanted)
    return generate.run_python(code, out).split()


def documented():
    return [
        (c, m) for classes, members in left_out.rows() for c in classes for m in members
    ]


def covers(entry, gap):
    return fnmatchcase(gap[0], entry[0]) and gap[1] == entry[1]


def test_all_that_is_missing_is_documented(gaps):
    entries = documented()
    assert sorted(g for g in gaps if not any(covers(e, g) for e in entries)) == []


def test_all_that_is_documented_is_missing(gaps):
    assert [e for e in documented() if not any(covers(e, gap) for gap in gaps)] == []


def test_the_bindings_work_and_pass_the_checkers(out):
    assert use_everything(out) > 150
    code = """
from org.bytedeco.tensorflow import ConfigProto, RunOptions, StringIntMap
from org.bytedeco.tensorflow.global_.tensorflow import *
assert type(ConfigProto().device_count()) is StringIntMap
print(RunOptions.FULL_TRACE, RunOptions_TraceLevel_TraceLevel_ARRAYSIZE())
"""
    assert generate.run_python(code, out) == "3 4\n"
    check_style_and_types(out)
