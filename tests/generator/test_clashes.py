"""Names that Java or Python cannot give to two things at once."""

import itertools

import pytest

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._java.modules import plan_file_module
from protoc_gen_jproto._java.names import Names
from protoc_gen_jproto._options import Options
from support.in_process import linked, outputs


def schema(body, syntax="proto2"):
    return {"a.proto": f'syntax = "{syntax}"; package p; {body}'}


def names_given(body):
    """Every Python name in the message M, with what it stands for."""
    (file,) = linked(schema(f"message M {{ {body} extensions 100 to 199; }}"))
    names = Names(Options())
    (message,) = plan_file_module(file, names).definitions.messages
    members = names.of(file).members.items()
    return (
        {(role, element.name): name for (role, element), name in members},
        {m.name: m.member.name for m in message.getters + message.setters},
        {d.name: d.candidates for d in message.dispatchers.builder},
        {c.java_name: c.name for e in message.enums for c in e.constants + e.numbers},
    )


@pytest.mark.parametrize(
    "parts",
    [
        ["message None {}", "message None_ {}", "enum None__ { X = 0; }"],
        ["message A {}", "message AOrBuilder {}", "message AOrBuilder_ {}"],
        ["message KCase {}", "oneof k { int32 x = 1; }", "message X_FIELD_NUMBER {}"],
        ["optional int32 ab = 1;", "optional int32 aB = 2;", "optional int32 Ab = 3;"],
        ["repeated int32 a = 1;", "repeated string all_a = 2;", "message getA {}"],
        ["repeated int32 r = 1;", "repeated int32 r_count = 2;", "optional M x = 3;"],
        ["extend M { optional int32 is = 100; }", "message is_ {}", "message is__ {}"],
    ],
)
def test_no_name_depends_on_the_order_of_declarations(parts):
    first, *others = (names_given(" ".join(p)) for p in itertools.permutations(parts))
    assert all(other == first for other in others)


def test_no_constant_depends_on_the_order_of_values():
    values = ["name = 0;", "name_ = 0;", "None = 2;", "None_VALUE = 3;"]
    for order in itertools.permutations(values):
        *_, constants = names_given(
            f"enum E {{ option allow_alias = true; {' '.join(order)} }}"
        )
        assert (constants["name"], constants["name_"]) == ("name__", "name_")


def test_a_legal_name_is_never_displaced_by_an_escaped_one(run):
    code = """if True:
        from p import A
        print(A.None_.getDescriptor().getName(), A.None__.getDescriptor().getName())
        """
    assert run(schema("message None {} message None_ {}"), code) == "None_ None\n"


@pytest.mark.parametrize(
    ("kind", "value"), [("string", "'xy'"), ("bytes", "ByteString.copyFrom(b'xy')")]
)
def test_text_is_one_value_to_an_overload_that_also_takes_a_list(run, kind, value):
    sources = schema(
        f"message M {{ repeated int32 a = 1; repeated {kind} all_a = 2; }}"
    )
    code = f"""if True:
        from com.google.protobuf import ByteString
        from p.A import M
        print(M.newBuilder().addAllA({value}).addAllA([1]), end="")
        """
    assert run(sources, code) == 'a: 1\nall_a: "xy"\n'


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("int32 descriptor = 1;", r"itself and field descriptor .* getDescriptor\(\)"),
        ("int32 default_instance = 1;", "Rename the field default_instance"),
        ("M from = 1;", r"itself and field from both need the method mergeFrom\(\)"),
        ("int32 _ = 1;", r"field _ both need the method clear\(\)"),
        ("string s = 1; int32 s_bytes = 2;", "field s and field s_bytes .* getSBytes"),
        ("M s = 1; int32 s_builder = 2;", "field s and field s_builder .* getSBuilder"),
        ("map<int32, M> s = 1; int32 s_map = 2;", "field s and field s_map .* getSMap"),
        ("oneof k { int32 x = 1; } int32 k_case = 2;", "oneof k and field k_case"),
        ("oneof k { int32 k_not_set = 1; }", "two constants called K_NOT_SET"),
        ("enum E { UNRECOGNIZED = 0; }", "two constants called UNRECOGNIZED"),
    ],
)
def test_what_javac_refuses_and_cannot_work_gets_a_clear_error(body, complaint):
    with pytest.raises(GeneratorError, match=f"^a.proto: .*p.M.*{complaint}"):
        outputs(schema(f"message M {{ {body} }}", "proto3"))


def test_what_javac_refuses_but_can_work_works(run):
    body = """
        option java_package = "a.int.b";
        enum E { value = 0; VALUES = 1; static = 2; X = 3; X_VALUE = 4; }
        message class { message Builder {} message class {} }
        message B {} message BOrBuilder {}
        """
    code = """if True:
        from a.int.b.A import B, BOrBuilder, BOrBuilder_, E, class_
        assert isinstance(B.newBuilder(), BOrBuilder_)
        assert isinstance(class_.newBuilder(), class_.Builder)
        assert (E.X_VALUE.getNumber(), E.X_VALUE_) == (4, 3)
        print(E.value, E.VALUES, E.static)
        for cls in (BOrBuilder, class_.Builder_, class_.class_):
            print(cls.newBuilder().build().getDescriptorForType().getFullName())
        """
    assert run(schema(body), code).split() == (
        "value VALUES static p.BOrBuilder p.class.Builder p.class.class".split()
    )


@pytest.mark.parametrize(
    "body",
    [
        'option java_outer_classname = "M"; message M {}',
        "message A {} message AOuterClass {}",
    ],
)
def test_an_outer_class_cannot_share_the_name_of_a_type(body):
    with pytest.raises(GeneratorError, match="outer class and a type are both called"):
        outputs(schema(body))


def test_two_files_cannot_give_one_class():
    sources = {
        name: 'syntax = "proto3"; package p;' for name in ("x/a.proto", "a.proto")
    }
    with pytest.raises(GeneratorError, match="x/a.proto and a.proto both need .* p.A"):
        outputs(sources)


def test_two_imported_types_may_share_a_short_name(run):
    sources = {
        "x.proto": 'syntax = "proto3"; package x; message Any { int32 x = 1; }',
        "y.proto": 'syntax = "proto3"; package y; message Any { int32 y = 1; }',
        "z.proto": """syntax = "proto3"; package z; import "x.proto"; import "y.proto";
            message Any { repeated .x.Any x = 1; .y.Any y = 2; }""",
    }
    code = """if True:
        import x, y, z
        builder = z.Z.Any.newBuilder().addX(x.X.Any.newBuilder().setX(1).build())
        print(builder.setY(y.Y.Any.newBuilder().setY(2)).build().toByteArray().hex())
        """
    assert run(sources, code) == "0a02080112020802\n"


def test_overloads_that_differ_only_in_int_and_long_get_a_clear_error():
    body = "message M { map<int64, M> a = 1; repeated M a_or_throw = 2; }"
    with pytest.raises(GeneratorError, match=r"field a_or_throw .* getAOrThrow\(\)"):
        outputs(schema(body))


def test_a_generic_service_keeps_its_own_methods(run):
    body = """option java_generic_services = true; message M {}
        service S { rpc GetChannel(M) returns (M); }"""
    code = """if True:
        from p.A import S
        print(S.newStub("channel").getChannel(), *S.__abstractmethods__)
        """
    assert run(schema(body), code) == "channel getChannel_\n"
