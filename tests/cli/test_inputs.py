"""What the command takes: paths, options, and schemas as people save them."""

import importlib.metadata

import pytest

from jproto._core import record
from support import generate
from support.project import MANIFEST, schema

MONEY = schema("// An amount.\nmessage Money { int64 cents = 1; }")
ORDER = schema('import "{}";\nmessage Order {{ Money total = 1; }}')
USE_ORDER = """
from acme import Money, Order
order = Order.newBuilder().setTotal(Money.newBuilder().setCents(5)).build()
print(order.getTotal().getCents(), Order.getDescriptor().getFile().getName())
"""


def test_output_is_the_plugins(project):
    project.jproto("generate", generate.SCHEMAS, "--out", "gen")
    ours = project.tree()
    del ours[MANIFEST]
    assert ours == project.tree(generate.bindings(generate.SCHEMAS))


@pytest.mark.parametrize(
    "arguments, imported, name",
    [
        ("proto", "v1/money.proto", "v1/order.proto"),
        ("proto/v1 -I proto", "v1/money.proto", "v1/order.proto"),
        ("proto/v1 proto", "v1/money.proto", "v1/order.proto"),
        ("proto/v1/money.proto -q proto/v1/order.proto", "money.proto", "order.proto"),
        ("proto/v1/*.proto", "proto/v1/money.proto", "proto/v1/order.proto"),
        ("-Iproto v1/money.proto v1/order.proto", "v1/money.proto", "v1/order.proto"),
    ],
)
def test_files_and_folders(project, arguments, imported, name):
    project.write("proto/v1/money.proto", MONEY)
    project.write("proto/v1/order.proto", ORDER.format(imported))
    project.jproto("generate", *arguments.split(), "--out", "gen")
    assert project.python(USE_ORDER) == f"5 {name}"


def test_imports_are_not_generated(project):
    project.write("vendor/money.proto", MONEY)
    project.write("proto/order.proto", ORDER.format("money.proto"))
    assert "add one with -I" in project.generate(status=2).stderr
    project.generate("-I", "vendor")
    assert project.modules() == {"acme/Order", "acme/OrderOuterClass"}


def test_a_folder_is_searched_without_what_is_not_the_users(project):
    project.write("proto/money.proto", MONEY)
    for name in ("._money", ".venv/a", "env/lib/b", "node_modules/c"):
        project.write(f"proto/{name}.proto", b"\0\5\x16\7")
    project.write("proto/env/pyvenv.cfg", "")
    project.write("proto/google/protobuf/empty.proto", schema("", "google.protobuf"))
    (project / "proto/circle").symlink_to(".")
    project.generate()
    assert project.modules() == {"acme/Money", "acme/MoneyOuterClass"}


def test_descriptor_set(project):
    project.write("proto/money.proto", MONEY)
    any_field = "message Box { google.protobuf.Any content = 1; }"
    imports = 'money.proto";\nimport "google/protobuf/any.proto'
    project.write("proto/order.proto", ORDER.format(imports) + any_field)
    flags = ["--include_imports", "--include_source_info", f"-I{project / 'proto'}"]
    generate.protoc(*flags, f"-o{project / 'all.binpb'}", "order.proto")
    project.jproto("generate", "all.binpb", "--out", "gen")
    assert project.python(USE_ORDER) == "5 order.proto"
    assert not (project / "gen/com").exists()
    assert "An amount." in (project / "gen/acme/Money.py").read_text()

    project.jproto("generate", "-I", "all.binpb", "money.proto", "--out", "one")
    assert project.modules("one") == {"acme/Money", "acme/MoneyOuterClass"}

    generate.protoc(*flags, f"-o{project / 'all.binpb'}", "money.proto")
    project.jproto("generate", "all.binpb", "--out", "gen")
    assert project.modules() == {"acme/Money", "acme/MoneyOuterClass"}


def test_plugin_options(project):
    service = "service Till { rpc Pay(Money) returns (Money); }"
    project.write("proto/money.proto", MONEY + service)
    flags = "--prefix my --rename acme:shop --runtime-alias shaded.pb --grpc --api java"
    project.generate(*flags.split(), "--format", "black")
    code = "from my.shop import TillGrpc; from shaded.pb import ByteString as B\n"
    code += "print(TillGrpc.SERVICE_NAME, B.EMPTY.size())"
    assert project.python(code) == "acme.Till 0"
    options = "prefix=my,rename=acme:shop,runtime_alias=shaded.pb,grpc,format=black"
    project.generate("--opt", options, "--check")


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("latin-1"),
    ],
    ids=["bom", "crlf", "latin-1"],
)
def test_schema_encodings(project, encode):
    project.write("proto/a.proto", encode(schema("// Café für 2\nmessage Money {}")))
    project.generate()
    code = "from acme import Money; print(ascii(Money.__doc__.split(chr(10))[0]))"
    assert project.python(code) == ascii("Café für 2")


@pytest.mark.parametrize("env", [{}, {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}])
def test_paths_with_spaces_and_accents(project, env):
    root, out = "-mes schémas=1", "sortie générée"
    project.write(f"{root}/où ça/le prix.proto", schema("// 価格\nmessage Money {}"))
    project.write(f"{root}/order.proto", ORDER.format("où ça/le prix.proto"))
    project.jproto("generate", f"./{root}", "--out", out, env=env)
    code = "from acme import Order; print(Order.newBuilder().getTotal().__doc__[:2])"
    assert project.python(code, out) == "価格"
    project.jproto("generate", f"./{root}", "--out", out, "--check")


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("proto", "--out DIR"),
        ("--out gen", "--out needs a PATH"),
        ("", "no pyproject.toml"),
        ("missing --out gen", "missing is not a file, a folder, or a schema"),
        ("empty --out gen", "no schemas to generate in empty"),
        ("notes.txt --out gen", "neither a .proto file nor a binary descriptor set"),
        ("proto -I missing --out gen", "include root missing does not exist"),
        ("proto twin --out gen", "proto and twin both hold a.proto"),
        ("wide --out gen", "wide/a.proto is UTF-16"),
        ("mac --out gen", "mac/a.proto ends its lines with CR alone"),
        ("a:b --out gen", "protoc cannot use 'a:b'"),
        ("proto --out notes.txt", "notes.txt is not a folder"),
        ("proto --out gen --opt colour=red", "The options are: api=java|javacpp"),
        ("proto --out gen --prefix a,grpc", "prefix cannot be 'a,grpc'"),
        ("proto --out gen --check --watch", "not allowed with"),
    ],
)
def test_mistakes(project, arguments, message):
    for folder in ("proto", "twin", "a:b"):
        project.write(f"{folder}/a.proto", f"{MONEY}// In {folder}.")
    project.write("wide/a.proto", MONEY.encode("utf-16"))
    project.write("mac/a.proto", MONEY.replace("\n", "\r"))
    project.write("notes.txt", "Some notes.\n")
    (project / "empty").mkdir()
    before = project.tree(".")
    assert message in project.jproto("generate", *arguments.split(), status=2).stderr
    assert project.tree(".") == before


def test_version_and_help(project):
    version = importlib.metadata.version("jproto")
    mode = "interpreted" if record.__file__.endswith(".py") else "compiled"
    assert project.jproto("--version").stdout == f"jproto {version} ({mode})\n"
    assert "jproto generate proto --out gen" in project.jproto("--help").stdout
    text = project.jproto("generate", "--help").stdout
    for word in ("--fail-on-breaking", "--runtime-alias", "tool.jproto", "exit status"):
        assert word in text


def test_latin_1_comments_on_protobufs_python_back_end(project, monkeypatch):
    monkeypatch.setenv("PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION", "python")
    project.write("proto/a.proto", schema("// Café\nmessage M {}").encode("latin-1"))
    generate.generate(project / "proto", project / "gen")
    assert "Café".encode() in project.tree()["acme/M.py"]
    assert project.generate().stdout.startswith("gen is up to date")
