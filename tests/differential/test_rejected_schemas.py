"""Schemas that protoc or javac rejects: jproto gives working code or a clear error."""

import pytest

from support import generate, toolchain

PROTO3 = 'syntax = "proto3"; package p;'
EDITION = 'edition = "2024"; import "google/protobuf/java_features.proto";'
NESTED = "option features.(pb.java).nest_in_file_class = YES;"

REFUSED = {
    f"{PROTO3} enum E {{ UNRECOGNIZED = 0; }}": "two constants called UNRECOGNIZED",
    f"{PROTO3} message M {{ int32 descriptor = 1; }}": "getDescriptor()",
    f"{PROTO3} message M {{ int32 default_instance = 1; }}": "getDefaultInstance()",
    f"{PROTO3} message M {{ int32 _ = 1; }}": "clear()",
    f"{PROTO3} message M {{ string s = 1; int32 s_bytes = 2; }}": "getSBytes()",
    f"{PROTO3} message M {{ map<bool, M> s = 1; int32 s_map = 2; }}": "getSMap()",
    f"{PROTO3} message M {{ M s = 1; int32 s_builder = 2; }}": "getSBuilder()",
    f"{PROTO3} message M {{ oneof k {{ M a = 1; }} M k_case = 2; }}": "getKCase()",
    f"{PROTO3} message M {{ M from = 1; }}": "mergeFrom()",
    f'{PROTO3} option java_outer_classname = "A"; message A {{}}': "both called A.",
    f"{PROTO3} message X {{}} message XOuterClass {{}}": "both called XOuterClass",
    f"{EDITION} message XProto {{ {NESTED} }}": "both called XProto",
    f"{EDITION} {NESTED}": "nest_in_file_class",
    f"{EDITION} option java_multiple_files = true;": "java_multiple_files",
}

# Each with an expression that is true of its outer class `X`.
ACCEPTED = {
    f"{PROTO3} enum E {{ value = 0; VALUES = 1; class = 2; }}": (
        "[e.name() for e in X.E.values()[:3]] == ['value', 'VALUES', 'class']"
    ),
    f"{PROTO3} enum E {{ A = 0; A_VALUE = 1; }}": "X.E.forNumber(1).name() == 'A_VALUE'",
    f"{PROTO3} message class {{}}": "X.class_.parseFrom(b'').isInitialized()",
    f"{PROTO3} message M {{ message Builder {{}} }}": (
        "X.M.Builder_.getDescriptor().getName() == 'Builder'"
    ),
    f"{PROTO3} message A {{ message A {{}} }}": (
        "X.A.A.getDescriptor().getFullName() == 'p.A.A'"
    ),
    f"{PROTO3} message A {{}} message AOrBuilder {{}}": (
        "isinstance(X.A.newBuilder(), X.AOrBuilder_)"
    ),
    f'{PROTO3} option java_package = "p.int"; message M {{}}': (
        "X.M.getDescriptor().getName() == 'M'"
    ),
}


def short(schema):
    return schema.removeprefix(PROTO3).removeprefix(EDITION).strip()


@pytest.mark.parametrize("schema", REFUSED, ids=short)
def test_a_schema_whose_members_cannot_be_told_apart_is_refused(schema, tmp_path):
    root = generate.write_schemas(tmp_path / "in", {"x.proto": schema})
    with pytest.raises(generate.GenerationError) as caught:
        generate.generate(root, tmp_path / "out")
    assert REFUSED[schema] in str(caught.value)


@pytest.mark.parametrize("schema", ACCEPTED, ids=short)
def test_other_schemas_that_javac_rejects_work(schema, tmp_path):
    root = generate.write_schemas(tmp_path / "in", {"x.proto": schema})
    package = "p.int" if "p.int" in schema else "p"
    code = f"from {package} import X; print({ACCEPTED[schema]})"
    out = generate.generate(root, tmp_path / "out")
    assert generate.run_python(code, out) == "True\n"


@pytest.mark.toolchain
@pytest.mark.parametrize("schema", [*REFUSED, *ACCEPTED], ids=short)
def test_java_rejects_them_all(schema, tmp_path):
    root = generate.write_schemas(tmp_path, {"x.proto": schema})
    with pytest.raises(
        toolchain.ToolchainError, match=r"(?s)failed:.*(x\.proto|error:)"
    ):
        toolchain.java_classes(root)
