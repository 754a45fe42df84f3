"""The report of what a change to the schemas does to the API."""

import re
import sys

import pytest

from protoc_gen_jproto._cli.main import main
from support.project import schema


@pytest.fixture
def report(project, monkeypatch, capsys):
    """Runs the command in this process, and gives the report without its summary."""
    monkeypatch.chdir(project.root)

    def run(*flags):
        monkeypatch.setattr(
            sys, "argv", ["jproto", "generate", "proto", "-ogen", *flags]
        )
        assert main() == 0
        return [line.strip() for line in capsys.readouterr().out.splitlines()[:-1]]

    return run


@pytest.fixture
def changes(project, report):
    def between(before, after, *flags, **layout):
        for body in (before, after):
            project.write("proto/shop.proto", schema(body, **layout))
            lines = report(*flags)
        return lines

    return between


def test_a_renamed_field(shop):
    body = "message Kept { string new_name = 1; bool flag = 2; } message Fresh {}"
    shop.write("proto/shop.proto", schema(body))
    (shop / "proto/extra.proto").unlink()
    assert shop.generate().stdout == """\
Breaking changes in acme:
  Kept.getOldName() removed; field 1 is now getNewName()
  Kept.getOldNameBytes() removed; field 1 is now getNewNameBytes()
  Kept.OLD_NAME_FIELD_NUMBER removed; number 1 is now NEW_NAME_FIELD_NUMBER
  Kept.Builder.setOldName(String) removed; field 1 is now setNewName(String)
  Kept.Builder.setOldNameBytes(ByteString) removed; field 1 is now setNewNameBytes(ByteString)
  Kept.Builder.clearOldName() removed; field 1 is now clearNewName()
Breaking changes in acme.more:
  Extra removed
  Gone removed
Other changes in acme:
  Kept.getFlag() added
  Kept.FLAG_FIELD_NUMBER added
  Kept.Builder.setFlag(boolean) added
  Kept.Builder.clearFlag() added
  Fresh added
gen: 5 files written, 6 removed, 3 unchanged.
"""


def test_changed_types_are_javas(changes):
    before = """message M { int32 a = 1; float b = 2; repeated int32 c = 3;
        map<int32, string> d = 4; int32 e = 5; optional bool f = 6; bool g = 7; }"""
    after = """message M { int64 a = 1; double b = 2; repeated fixed64 c = 3;
        map<int64, M> d = 4; uint32 e = 5; bool f = 6; bool g = 8; }"""
    lines = changes(before, after)
    safe = lines.index("Other changes in acme:")
    assert lines[1] == "M.hasF() removed; field 6 is now `bool f = 6`"
    assert {
        "M.getA() changed; it now returns long, not int",
        "M.getB() changed; it now returns double, not float",
        "M.getCList() changed; it now returns List<Long>, not List<Integer>",
        "M.Builder.setC(int, int) changed; it now takes (int, long)",
        "M.getDMap() changed; it now returns Map<Long, M>, not Map<Integer, String>",
        "M.getDOrDefault(int, String) changed; it now takes (long, M)",
        "M.G_FIELD_NUMBER changed; it is now 8, not 7",
    } <= set(lines[:safe])
    assert lines[safe + 1 :] == [
        "M field 5 changed; it is now `uint32 e = 5`, not `int32 e = 5`",
        "M.Builder.putDBuilderIfAbsent(long) added",
    ]
    assert not [line for line in lines if "Count" in line]


def test_a_type_from_another_package(project, changes):
    for package in ("one", "two"):
        project.write(f"proto/{package}.proto", schema("message Item {}", package))
    body = 'import "{0}.proto"; message M {{ {0}.Item item = 1; }}'
    lines = changes(body.format("one"), body.format("two"))
    assert "M.getItem() changed; it now returns two.Item, not one.Item" in lines


def test_enums_and_nested_classes(changes):
    before = "message M { message Old {} enum E { A = 0; B = 1; C = 2; } }"
    after = "message M { message New {} enum E { A = 0; BEE = 1; C = -3; } }"
    assert changes(before, after, multiple_files=False) == [
        "Breaking changes in acme:",
        "Shop.M.Old removed",
        "Shop.M.E.B removed; number 1 is now BEE",
        "Shop.M.E.B_VALUE removed; number 1 is now BEE_VALUE",
        "Shop.M.E.C changed; it is now -3, not 2",
        "Shop.M.E.C_VALUE changed; it is now -3, not 2",
        "Other changes in acme:",
        "Shop.M.New added",
    ]


def test_moved_classes(shop):
    shop.write(
        "proto/extra.proto",
        schema("message Gone {}", "acme.more", multiple_files=False),
    )
    moved = 'option java_package = "org.acme"; message Kept { string old_name = 1; }'
    shop.write("proto/shop.proto", schema(moved))
    report = shop.generate().stdout
    assert "  Kept removed; it is now org.acme.Kept\n" in report
    assert "  Gone removed; it is now Extra.Gone\n" in report


def test_what_leaves_the_api_alone_is_not_reported(project):
    project.write("proto/other.proto", schema("message B { int32 x = 1; }"))
    project.write("proto/shop.proto", schema("message A { int32 y = 1; int32 z = 2; }"))
    project.generate()
    project.write("proto/other.proto", schema(""))
    body = (
        "message B { int32 x = 1; } message A { int32 z = 2;\n// Why.\nint32 y = 1; }"
    )
    project.write("proto/shop.proto", schema(body))
    assert re.fullmatch(r"gen: .*\n", project.generate("--fail-on-breaking").stdout)


def test_services(changes):
    body = "message A {{}} message B {{}} service Till {{ {} }}"
    before = body.format("rpc Pay(A) returns (A); rpc Open(A) returns (A);")
    after = body.format("rpc Pay(A) returns (B);")
    assert {
        "TillGrpc.TillBlockingStub.open(A) removed",
        "TillGrpc.TillBlockingStub.pay(A) changed; it now returns B, not A",
    } <= set(changes(before, after, "--grpc"))


def test_fail_on_breaking(shop):
    before = shop.tree()
    shop.write("proto/shop.proto", schema("message Kept {}"))
    report = shop.generate("--fail-on-breaking", "--quiet", status=3).stdout
    assert "  Kept.getOldName() removed\n" in report
    assert report.endswith("6 breaking changes; nothing was written.\n")
    assert shop.tree() == before

    grown = "message Kept { string old_name = 1; int32 more = 2; }"
    shop.write("proto/shop.proto", schema(grown))
    assert shop.generate("--fail-on-breaking", "--quiet").stdout == ""
    assert b"getMore" in shop.tree()["acme/Kept.py"]


def test_the_javacpp_flavour(project, changes):
    before = "enum E { A = 0; B = 1; } message M { string old = 1; int32 n = 2; }"
    after = "enum E { A = 0; C = 1; } message M { string fresh = 1; int64 n = 2; }"
    lines = changes(before, after, "--api", "javacpp")
    assert {
        "M.set_old(String) removed; field 1 is now set_fresh(String)",
        "M.unsafe_arena_release_old() removed; field 1 is now unsafe_arena_release_fresh()",
        "M.n() changed; it now returns long, not int",
    } <= set(lines)
    assert lines[-2:] == [
        "Breaking changes in acme.global_:",
        "B removed; number 1 is now C",
    ]

    grown = after.replace("} message", "D = 2; } message First {} message")
    project.write("proto/shop.proto", schema(grown))
    project.write("proto/more.proto", schema("message Last {}"))
    report = project.generate("--api", "javacpp", "--fail-on-breaking").stdout
    added = re.findall(r"(\S+) added", report)
    assert added == ["First", "Last", "D"]


def test_extensions_and_generic_services(changes):
    body = """import "google/protobuf/descriptor.proto"; option java_generic_services = true;
        extend google.protobuf.FileOptions {{ {0} rank = 5000; }}
        message A {{}} message B {{}} service Till {{ rpc Pay(A) returns ({1}); }}"""
    extension = "GeneratedExtension<com.google.protobuf.FileOptions, {}>".format
    assert changes(body.format("int32", "A"), body.format("repeated bool", "B"))[
        1:
    ] == [
        f"Shop.rank changed; its type is now {extension('List<Boolean>')}, "
        f"not {extension('Integer')}",
        "Till.pay(RpcController, A, RpcCallback<A>) changed; "
        "it now takes (RpcController, A, RpcCallback<B>)",
        "Till.BlockingInterface.pay(RpcController, A) changed; it now returns B, not A",
    ]


@pytest.mark.parametrize("api", ["java", "javacpp"])
def test_imports_that_come_and_go_change_nothing_else(project, report, api):
    def after(imports, fields, *flags):
        imports = "".join(f'import "{name}.proto";' for name in imports)
        project.write("proto/shop.proto", schema(f"{imports} message M {{ {fields} }}"))
        lines = report("-Ivendor", "--prefix=my", f"--api={api}", *flags)
        return [line.lower() for line in lines if line.startswith("M.")]

    for name in "xy":
        body = f'option java_package = "org.{name}"; enum E {{ A = 0; }} message T {{}}'
        project.write(f"vendor/{name}.proto", schema(body, name))
    kept = "y.T kept = 1; y.E also = 2;"
    after("xy", f"{kept} x.T lost = 3; x.E lost_too = 4;")
    (project / "vendor/x.proto").unlink()
    lines = after("y", kept)
    assert lines and all("lost" in line and "removed" in line for line in lines)
    lines = after("y", f"{kept} bool fresh = 5;", "--include-imports")
    assert lines and all("fresh" in line and "added" in line for line in lines)


def test_an_option_that_adds_or_removes_classes(project, report):
    body = "message A {} service Till { rpc Pay(A) returns (A); }"
    project.write("proto/shop.proto", schema(body))
    report()
    assert report("--grpc") == ["Other changes in acme:", "TillGrpc added"]
    assert report() == ["Breaking changes in acme:", "TillGrpc removed"]


@pytest.mark.parametrize("damage", ['b"\\xff', "b'", '"'])
def test_a_damaged_descriptor_is_restored_in_silence(shop, report, damage):
    text = (shop / "gen/acme/Shop.py").read_text()
    shop.write("gen/acme/Shop.py", text.replace('    b"', f"    {damage}", 1))
    assert report() == []
    assert (shop / "gen/acme/Shop.py").read_text() == text
