"""The plugin's options, and what it says about bad ones."""

import sys

import black
import pytest

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._options import Options, parse_options
from support import generate
from support.in_process import outputs

SCHEMAS = {
    "part.proto": """syntax = "proto3"; package acme.parts.v1;
        import "google/protobuf/duration.proto";
        message Bolt { google.protobuf.Duration life = 1; }""",
    "shop.proto": """syntax = "proto3"; package acme.partsshop; import "part.proto";
        message Order { acme.parts.v1.Bolt bolt = 1; }""",
}
USE_BOTH = """
from {parts}.Part import Bolt
from {shop}.Shop import Order
from com.google.protobuf import Duration
assert Order.getDefaultInstance().getBolt() is Bolt.getDefaultInstance()
assert Bolt.getDefaultInstance().getLife() is Duration.getDefaultInstance()
print(Bolt.getDescriptor().getFullName())
"""


def test_every_option_is_read():
    text = (
        " prefix = a.b ,,rename=c:d,rename=e:f,runtime_alias=g,format=black,grpc,grpc"
    )
    assert parse_options(text) == Options(
        prefix="a.b",
        renames=(("c", "d"), ("e", "f")),
        runtime_aliases=("g",),
        black=True,
        grpc=True,
    )
    assert parse_options("api=javacpp,package=p") == Options("javacpp", package="p")
    assert parse_options("") == parse_options("api=java,grpc=false") == Options()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (
            "prefx=a",
            "Unknown option 'prefx'. The options are: api=.*format=black, grpc",
        ),
        ("api=kotlin", r"api cannot be 'kotlin': use api=java\|javacpp"),
        ("format", "format cannot be '': use format=black"),
        ("grpc=yes", "grpc cannot be 'yes'"),
        ("prefix=a,prefix=b", "prefix is given twice: 'a' and 'b'"),
        ("prefix=", "'' is not a package name"),
        ("prefix=../up", "'../up' is not a package name"),
        ("prefix=a..b", "'a..b' is not a package name"),
        ("runtime_alias=1x", "'1x' is not a package name"),
        ("rename=a", "rename=a needs the form OLD:NEW"),
        ("rename=a:b:c", "'b:c' is not a package name"),
        ("rename=a:b,rename=a:c", "The package a is renamed twice"),
        ("package=p", "package needs api=javacpp"),
        ("api=javacpp,grpc", "grpc needs api=java"),
        ("runtime_alias=com.google.protobuf", "would hide the runtime"),
        ("runtime_alias=com.google", "would hide the runtime"),
        ("runtime_alias=com.google.protobuf.Any", "would hide the runtime"),
        ("runtime_alias=acme.parts.v1", "a name that a schema or another alias"),
        ("runtime_alias=acme.parts.v1.Part", "a name that a schema or another alias"),
        ("runtime_alias=a,runtime_alias=a.util", "a schema or another alias"),
        ("rename=acme.partsshop:acme.parts.v1.Part", "both a class, .* and a package"),
    ],
)
def test_a_bad_option_is_named(options, complaint):
    with pytest.raises(GeneratorError, match=complaint):
        outputs(SCHEMAS, options)


def test_protoc_reports_a_bad_option_and_writes_nothing(tmp_path):
    root = generate.write_schemas(tmp_path / "schemas", SCHEMAS)
    with pytest.raises(generate.GenerationError, match="^--jproto_out: Unknown option"):
        generate.generate(root, tmp_path / "out", options="colour")
    assert not any((tmp_path / "out").iterdir())


@pytest.mark.parametrize(
    ("options", "parts", "shop"),
    [
        ("prefix=gen.in", "gen.in_.acme.parts.v1", "gen.in_.acme.partsshop"),
        ("prefix=json", "json_.acme.parts.v1", "json_.acme.partsshop"),
        ("prefix=ｉｏ.a$b", "io_.a_b.acme.parts.v1", "io_.a_b.acme.partsshop"),
        ("rename=acme.parts:bits", "bits.v1", "acme.partsshop"),
        ("rename=acme:x,rename=acme.parts:y", "y.v1", "x.partsshop"),
        ("rename=acme.parts:y,rename=acme:x,prefix=p", "p.y.v1", "p.x.partsshop"),
        ("rename=acme.parts.v1:one,rename=acme.partsshop:one", "one", "one"),
    ],
)
def test_prefix_and_rename_move_only_your_classes(run, options, parts, shop):
    code = USE_BOTH.format(parts=parts, shop=shop)
    assert run(SCHEMAS, code, options) == "acme.parts.v1.Bolt\n"


def test_a_runtime_alias_gives_the_very_same_classes(run):
    code = """if True:
        from org.shade.pb.util.JsonFormat import Printer, printer
        from org.shade.pb.Descriptors import FieldDescriptor
        from org.shade.pb.compiler import PluginProtos
        from org.shade.pb.util import *
        from io_.other import *
        import org.shade.pb.Any
        import com.google.protobuf as real
        assert org.shade.pb.Any is Any is real.Any
        assert ByteString is real.ByteString
        assert FieldDescriptor is real.Descriptors.FieldDescriptor
        assert JsonFormat is real.util.JsonFormat is org.shade.pb.util.JsonFormat
        assert Printer is JsonFormat.Printer is type(printer())
        assert PluginProtos is real.compiler.PluginProtos
        try:
            from org.shade.pb import Nothing
        except ImportError as error:
            print(error.name)
        """
    options = "runtime_alias=org.shade.pb,runtime_alias=io.other"
    assert run(SCHEMAS, code, options) == "org.shade.pb\n"


def test_format_black_passes_every_file_through_black(monkeypatch):
    plain = outputs(SCHEMAS)
    assert outputs(SCHEMAS, "format=black") == plain
    monkeypatch.setattr(black, "format_str", lambda text, mode: str(mode.is_pyi))
    formatted = outputs(SCHEMAS, "format=black")
    code = [path for path in plain if path.endswith((".py", ".pyi"))]
    assert formatted == plain | {path: str(path.endswith(".pyi")) for path in code}


def test_format_black_without_black_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "black", None)
    with pytest.raises(GeneratorError, match="pip install black"):
        outputs(SCHEMAS, "format=black")
