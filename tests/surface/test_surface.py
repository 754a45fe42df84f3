"""Every public member of Java's classes is in ours, or documented as left out."""

import pytest

from support import generate, third_party, toolchain
from support.cache import ROOT
from surface import java_side, left_out, python_side

pytestmark = pytest.mark.toolchain


def check(root, bindings):
    classes = java_side.describe_folder(toolchain.java_classes(root))
    assert classes
    assert left_out.unexplained(python_side.missing_in(classes, bindings)) == []


@pytest.mark.parametrize("folder", ["tensorflow_framework", "tensorflow_proto"])
def test_the_examples(folder):
    check(ROOT / "proto" / folder, generate.GENERATED)


def test_the_test_schemas():
    check(generate.SCHEMAS, generate.bindings(generate.SCHEMAS))


@pytest.mark.parametrize("name", third_party.JARS)
def test_third_party_schemas(name):
    root = third_party.schemas(name)
    check(root, generate.bindings(root))


@pytest.fixture(scope="module")
def runtime_gaps():
    """Against both major versions."""
    return [
        gap
        for jars in (toolchain.classpath(), toolchain.classpath_3())
        for gap in python_side.missing_in(java_side.describe_runtime(jars))
    ]


def test_the_runtime(runtime_gaps):
    assert left_out.unexplained(runtime_gaps, of_runtime=True) == []


def test_all_that_is_documented_as_left_out_is_missing(runtime_gaps):
    stale = [
        pattern
        for pattern in left_out.patterns()
        if not any(left_out.covers(pattern, gap) for gap in runtime_gaps)
    ]
    assert stale == []


def test_the_comparison_notices_each_kind_of_gap(tmp_path):
    schema = 'syntax = "proto2"; message M {{ {} }}'
    for_java = "repeated int32 a = 1; optional int32 b = 2; enum E { X = 0; }"
    ours = "optional int32 a = 1; optional int32 b = 3;"
    java_root = generate.write_schemas(
        tmp_path / "a", {"p.proto": schema.format(for_java)}
    )
    our_root = generate.write_schemas(tmp_path / "b", {"p.proto": schema.format(ours)})
    classes = java_side.describe_folder(toolchain.java_classes(java_root))
    gaps = python_side.missing_in(classes, generate.bindings(our_root))
    assert {
        "P.M.E",
        "P.M.B_FIELD_NUMBER",
        "P.M.getA/1",
        "P.M.Builder.addA/1",
        "P.MOrBuilder.getACount/0",
    } <= set(left_out.unexplained(gaps))
