"""The report of what a change to the schemas does to the API."""

import re

from support.project import schema


def changes(project, before, after, *flags, **layout):
    """The lines of the report, without the closing summary."""
    for body in (before, after):
        project.write("proto/shop.proto", schema(body, **layout))
        output = project.generate(*flags).stdout
    return [line.strip() for line in output.splitlines()[:-1]]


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


def test_changed_types_are_javas(project):
    before = """message M { int32 a = 1; float b = 2; repeated int32 c = 3;
        map<int32, string> d = 4; int32 e = 5; optional bool f = 6; bool g = 7; }"""
    after = """message M { int64 a = 1; double b = 2; repeated fixed64 c = 3;
        map<int64, M> d = 4; uint32 e = 5; bool f = 6; bool g = 8; }"""
    lines = changes(project, before, after)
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


def test_a_type_from_another_package(project):
    for package in ("one", "two"):
        project.write(f"proto/{package}.proto", schema("message Item {}", package))
    body = 'import "{0}.proto"; message M {{ {0}.Item item = 1; }}'
    lines = changes(project, body.format("one"), body.format("two"))
    assert "M.getItem() changed; it now returns two.Item, not one.Item" in lines


def test_enums_and_nested_classes(project):
    before = "message M { message Old {} enum E { A = 0; B = 1; C = 2; } }"
    after = "message M { message New {} enum E { A = 0; BEE = 1; C = -3; } }"
    assert changes(project, before, after, multiple_files=False) == [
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


def test_services(project):
    body = "message A {{}} message B {{}} service Till {{ {} }}"
    before = body.format("rpc Pay(A) returns (A); rpc Open(A) returns (A);")
    after = body.format("rpc Pay(A) returns (B);")
    assert {
        "TillGrpc.TillBlockingStub.open(A) removed",
        "TillGrpc.TillBlockingStub.pay(A) changed; it now returns B, not A",
    } <= set(changes(project, before, after, "--grpc"))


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
    assert b"getMore" in shop.tree()["acme/Shop.py"]


def test_the_javacpp_flavour(project):
    before = "enum E { A = 0; B = 1; } message M { string old = 1; int32 n = 2; }"
    after = "enum E { A = 0; C = 1; } message M { string fresh = 1; int64 n = 2; }"
    lines = changes(project, before, after, "--api", "javacpp")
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
