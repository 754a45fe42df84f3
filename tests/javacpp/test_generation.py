"""What `api=javacpp` writes."""

import pytest
from cpp import clash

from javacpp import awkward
from javacpp.checkers import FLAT, check_style_and_types, schema, use_everything
from protoc_gen_jproto._javacpp import inherited
from support import generate, in_process
from support.random_schemas import random_schemas, seeds

_TYPED_USE = """\
# isort: skip_file
from clash import Query
from org.bytedeco.javacpp import BytePointer, PointerScope
from trap.three import All, Arena, Leaf
from trap.three.global_.three import GLAD, Mood_Name

with PointerScope(), Arena() as arena:
    message = All().New(arena)
    message.set_mood(GLAD)
    leaf: Leaf = message.mutable_leaf_by_name().begin().second()
    name: str = Mood_Name(All.kMoodFieldNumber()).getString()
    known: bool = Query().Step_IsValid(Query.Step_MAX)
    message.add_strs(BytePointer("a"))
    message.set_i32("1")  # type: ignore[arg-type]
    message.set_allocated_leaf(message)  # type: ignore[arg-type]
    message.mutable_by_name().put("k", 1.5)  # type: ignore[call-overload]
    message.release_leaf().a()  # type: ignore[union-attr]
"""


def test_the_awkward_schemas_work_and_pass_the_checkers(tmp_path):
    out = awkward.generate_into(tmp_path)
    assert use_everything(out) > 50
    (out / "use.py").write_text(_TYPED_USE)
    check_style_and_types(out)


@pytest.mark.parametrize("seed", seeds(6))
def test_random_schemas(seed, tmp_path):
    sources = random_schemas(seed)
    try:
        files = in_process.linked(sources)
        in_process.write_bindings(tmp_path, sources, "api=javacpp")
    except in_process.InvalidSchema:
        pytest.skip("protoc refuses this one")
    else:
        declared = sum(len(list(file.all_messages())) for file in files)
        assert use_everything(tmp_path) >= declared


def test_the_generator_knows_the_names_of_the_runtime():
    from jproto._v1 import cpp

    names = {name for name in dir(cpp.Message) if not name.startswith("__")}
    assert names | {"_layout"} == inherited.MESSAGE


def test_fields_named_like_methods_of_pointer():
    query = clash.Query(2)
    query.set_limit(10)
    query.add_position(20)
    query.set_close(1.5)
    query.set_equals(True)
    query.set_import("x")
    assert query._limit() == query.limit() == 10
    assert query._position(0) == query.position(0) == 20
    assert (query.position(), query._close(), query.equals()) == (0, 1.5, True)
    assert query._import().getString() == query.import_().getString() == "x"
    assert query.limit(1) is query and not query.equals(clash.Query())
    assert query.put(clash.Query()).limit() == 0
    query.close()
    assert query.isNull()


def test_names_that_are_taken_get_an_underscore():
    query = clash.Query()
    query.set__c(1)
    query.add_row(5)
    query.mutable_arena().set_seats(2)
    assert (query._c_(), query.row_size(), query.row_size_()) == (1, 0, 1)
    assert type(query.arena()) is clash.Arena_
    assert (query.Clear_, hasattr(query, "Step_ARRAYSIZE")) == (0, False)
    assert type(clash.value().ints()) is clash.StringIntMessageMap
    assert type(clash.StringStringMap().entries()) is clash.StringStringMap_


_APART = {
    "a/config.proto": schema(
        "one", "enum E { FIRST = 0; } message A { map<string, int32> m = 1; }"
    ),
    "b/config.proto": schema(
        "two",
        "enum F { SECOND = 0; } message Value { map<string, uint32> m = 1; "
        "map<string, one.A> n = 2; map<string, google.protobuf.Value> v = 3; }",
        "a/config.proto",
        "google/protobuf/struct.proto",
    ),
    "a__config.proto": schema("three", "message C {}"),
}


def test_the_values_of_a_nested_enum_are_also_methods(tmp_path):
    body = "message M { enum E { X = 0; Y = 1; } E e = 1; }"
    in_process.write_bindings(tmp_path, {"a.proto": schema("one", body)}, FLAT)
    code = "from flat import M; m = M(); m.set_e(M.Y); print(M.Y, M.Y(), repr(m))"
    assert generate.run_python(code, tmp_path) == "1 1 <M e: Y>\n"


def test_separate_runs_write_what_one_run_does(tmp_path):
    together, apart = in_process.outputs(_APART, FLAT), {}
    for name in _APART:
        for path, text in in_process.outputs(_APART, FLAT, [name]).items():
            assert path.endswith(".pyi") or text == together[path]
            apart[path] = text
    assert apart.keys() == together.keys()
    code = """
from flat import A, C, StringGoogleProtobufValueMap, Value
from flat.global_.flat import *
assert type(A().m()) is type(Value().m())
assert type(Value().v()) is StringGoogleProtobufValueMap
print(E_Name(FIRST).getString(), F_Name(SECOND).getString())
"""
    out = generate.write_schemas(tmp_path, apart)
    assert generate.run_python(code, out) == "FIRST SECOND\n"


def test_an_extension_is_known_once_its_file_is_imported(tmp_path):
    sources = {
        "a.proto": 'syntax = "proto2"; message A { extensions 1; }',
        "b.proto": 'syntax = "proto2"; import "a.proto"; message B {}'
        "extend A { optional int32 x = 1; }",
    }
    code = r"""
from flat import A
def show():
    a = A()
    a.ParseFromString(b"\x08\x05")
    print(a.ShortDebugString().getString())
show()
from flat import B
show()
"""
    out = in_process.write_bindings(tmp_path, sources, FLAT)
    assert generate.run_python(code, out) == "1: 5\n[x]: 5\n"


def test_comments_stay_text(tmp_path):
    comment = '// """ + exit(1) + """ \\N{\n'
    body = f"""
        {comment} enum E {{\n{comment} X = 0; }}
        {comment} message M {{\n{comment} oneof o {{\n{comment} int32 a = 1; }} }}
    """
    in_process.write_bindings(tmp_path, {"a.proto": schema("one", body)}, FLAT)
    code = "from flat import M; import flat.global_.flat; print(M.a.__doc__)"
    assert generate.run_python(code, tmp_path).startswith(comment[3:])
