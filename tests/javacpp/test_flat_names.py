"""Flat names that clash: in a file, in a run, and between runs."""

import subprocess

import pytest

from javacpp.checkers import FLAT, check_style_and_types, schema, use_everything
from protoc_gen_jproto._generate import generate as outputs_of
from protoc_gen_jproto._options import parse_options
from support import generate, in_process
from support.project import SCRIPTS

_MESSAGE = "message M { enum N { Z = 0; } map<string, M> m = 1; }"
SOURCES = {
    "a.proto": schema(
        "one",
        _MESSAGE + "enum E { OK = 0; ODD = 1; } message FooBar {} message two_M {}"
        "message H { map<int32, int32> i = 1; map<bool, FooBar> f = 2; }",
    ),
    "b.proto": schema(
        "two",
        _MESSAGE + "enum E { OK = 0; ODD = 2; OWN = 3; } message IntIntMap {}",
    ),
    "c.proto": schema(
        "three.x",
        "message H { one.M a = 1; two.M b = 2; } enum F { OWN = 0; }"
        "message A { message B { map<int32, B> m = 1; } enum C { X = 0; } }"
        "message A_B { map<int32, A_B> m = 1; } enum A_C { Y = 0; }"
        "message P { message Q_R {} } message P_Q { message R {} }",
        "a.proto",
        "b.proto",
    ),
    "d.proto": schema(
        "four",
        "message GoogleProtobufEmpty { map<bool, GoogleProtobufEmpty> a = 1; "
        "map<bool, google.protobuf.Empty> b = 2; }",
        "google/protobuf/empty.proto",
    ),
}


def generated(sources, wanted=None):
    warnings = []
    files = in_process.linked(sources, wanted)
    return outputs_of(files, parse_options(FLAT), warn=warnings.append), warnings


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return generate.write_schemas(tmp_path_factory.mktemp("out"), generated(SOURCES)[0])


def test_classes(out):
    code = """
import flat, pickle
for name in "one_M two_M two_M_ H three_x_H A_B three_x_A_B two_IntIntMap \\
        three_x_P_Q_R three_x_P_Q_R_".split():
    print(getattr(flat, name)().GetTypeName().getString())
assert not any(hasattr(flat, name) for name in ("M", "P_Q_R", "IntIntMap"))
assert type(flat.three_x_H().b()) is type(pickle.loads(pickle.dumps(flat.two_M_())))
from flat.one_M import Z
"""
    assert generate.run_python(code, out).split() == [
        *("one.M", "one.two_M", "two.M", "one.H", "three.x.H", "three.x.A_B"),
        *("three.x.A.B", "two.IntIntMap", "three.x.P.Q_R", "three.x.P_Q.R"),
    ]


def test_map_classes(out):
    code = """
from flat import *
empty = GoogleProtobufEmpty()
for found in (one_M().m(), two_M_().m(), A_B().m(), three_x_A_B().m(), H().i(),
        H().f(), empty.a(), empty.b()):
    assert globals()[type(found).__name__] is type(found)
    print(type(found).__name__)
"""
    assert generate.run_python(code, out).split() == [
        *("StringOneMMap", "StringTwoMMap", "IntA_BMap", "IntThreeXA_BMap"),
        *("IntIntMap_", "BoolFooBarMap", "BoolFourGoogleProtobufEmptyMap"),
        "BoolGoogleProtobufEmptyMap_",
    ]


def test_globals(out):
    code = """
from flat.global_.flat import *
assert not {"ODD", "E_Name", "E_MIN", "M_N_IsValid"} & globals().keys()
print(OK, one_OK, two_OK, one_ODD, two_ODD, OWN, three_x_OWN, one_E_MAX(), two_E_MAX())
for name in two_E_Name(2), one_M_N_Name(M_N_Z), A_C_Name(Y), three_x_A_C_Name(three_x_A_C_X):
    print(name.getString())
"""
    assert generate.run_python(code, out) == "0 0 0 1 2 3 0 1 3\nODD\nZ\nY\nX\n"


def test_the_code_passes_the_checkers(out):
    assert use_everything(out) == 16
    check_style_and_types(out)


def test_the_order_of_files_plays_no_part():
    forward, backward = generated(SOURCES), generated(dict(reversed(SOURCES.items())))
    assert forward[0] == backward[0]
    assert sorted(forward[1]) == sorted(backward[1])


_VALUES = {
    "a.proto": schema("one", "enum E { OK = 0; X = 1; }"),
    "b.proto": schema("two", "enum F { OK = 0; X = 2; }"),
}
_WARNINGS = """\
jproto: warning: The flat name OK clashes: that of one.E (in a.proto) is one_OK; \
that of two.F (in b.proto) is two_OK. They are all 0, and so is OK.
jproto: warning: The flat name X clashes: that of one.E (in a.proto) is one_X; \
that of two.F (in b.proto) is two_X.
"""


def test_the_plugin_and_the_command_warn(tmp_path):
    root = generate.write_schemas(tmp_path / "schemas", _VALUES)
    plugin = generate.protoc(f"-I{root}", f"--jproto_out={FLAT}:{tmp_path}", *_VALUES)
    options = ["--api", "javacpp", "--package", "flat", "--out", "gen"]
    command = subprocess.run(
        [SCRIPTS / "jproto", "generate", *options, "schemas"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    for result in plugin, command:
        assert (result.returncode, result.stderr) == (0, _WARNINGS)


def test_a_file_keeps_its_names_whoever_uses_it():
    common = _MESSAGE + "enum E { X = 0; }"
    sources = {
        "a.proto": schema("one", common + "message A { map<int32, int32> m = 1; }"),
        "b.proto": schema(
            "two", common + "message IntIntMap { one.M m = 1; }", "a.proto"
        ),
    }
    together, _ = generated(sources)
    (first, silence), (second, warnings) = (generated(sources, [n]) for n in sources)
    for path, text in [*first.items(), *second.items()]:
        assert path.endswith(".pyi") or text == together[path]
    assert first.keys() | second.keys() == together.keys()
    assert {"flat/M.py", "flat/IntIntMap.py", "flat/StringMMap.py"} < first.keys()
    assert warnings and not silence


def apart(folder, first, second):
    for name, package, body in ("a.proto", "one", first), ("b.proto", "two", second):
        in_process.write_bindings(folder, {name: schema(package, body)}, FLAT)
    return folder


@pytest.mark.parametrize(
    ("first", "second", "code"),
    [
        ("message M {}", "message M {}", "import flat._files.a_proto, flat.M"),
        ("enum E { X = 0; }", "enum E { X = 0; }", "import flat.global_.flat"),
        ("enum E { X = 0; }", "enum F { Y = 0; X = 1; }", "import flat.global_.flat"),
        (
            "message A { map<int32, int32> m = 1; }",
            "message IntIntMap {}",
            "import flat; flat.A().m()",
        ),
        (
            "message Int {} message A { map<int32, Int> m = 1; }",
            "message IntMessage { map<int32, IntMessage> m = 1; }",
            "import flat; flat.A().m()",
        ),
    ],
)
def test_a_clash_that_no_run_saw_is_an_error_on_use(first, second, code, tmp_path):
    with pytest.raises(AssertionError, match=r"ImportError: .* both .* in one run"):
        generate.run_python(code, apart(tmp_path, first, second))


def test_separate_runs_may_give_one_name_one_number(tmp_path):
    out = apart(tmp_path, "enum E { X = 0; }", "enum F { X = 0; }")
    assert (
        generate.run_python("from flat.global_.flat import *; print(X)", out) == "0\n"
    )
