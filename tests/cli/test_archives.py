"""Jars and zips, as PATH and as -I."""

import random
import struct
import zipfile

import pytest

from protoc_gen_jproto._cli.headers import imports_in
from protoc_gen_jproto._cli.inputs import find_inputs
from protoc_gen_jproto._cli.packed import archives
from protoc_gen_jproto._cli.packed.class_files import embedded_descriptor
from protoc_gen_jproto._cli.packed.packs import read_pack
from protoc_gen_jproto._cli.targets import Target
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._options import Options
from support.jars import descriptor, jar, outer_class
from support.project import schema

MONEY = schema("// An amount.\nmessage Money { int64 cents = 1; }")
ORDER = schema('import "v1/money.proto";\nmessage Order { Money total = 1; }')
MONEY_CLASS = outer_class(descriptor("v1/money.proto", "Money"))


def pack_of(project, entries):
    project.write("a.jar", jar(entries))
    return read_pack(project / "a.jar")


def test_a_zip_gives_what_its_folder_gives(project, generate_here):
    files = {"proto/v1/money.proto": MONEY, "proto/v1/order.proto": ORDER}
    for name, text in files.items():
        project.write(name, text)
    project.write("all.zip", jar(files))
    generate_here("proto --out gen")
    generate_here("all.zip --out other")
    assert project.tree("other/acme") == project.tree("gen/acme")

    project.write("all.zip", jar({"v1/money.proto": MONEY}))
    generate_here("all.zip --out other")
    assert project.modules("other") == {"acme/Money", "acme/MoneyOuterClass"}


def test_a_schema_imports_from_the_classes_of_a_jar(project, generate_here):
    project.write("proto/order.proto", ORDER)
    project.write("lib/api.jar", jar({"acme/MoneyOuterClass.class": MONEY_CLASS}))
    project.write("lib/logging.jar", jar({"Log.class": b"\xca\xfe\xba\xbe"}))
    # A dependency's copy of the project's own schema is not read.
    project.write("lib/old.jar", jar({"order.proto": "nonsense"}))
    assert generate_here("proto -I lib/*.jar --include-imports --out gen") == ""
    code = "from acme import Order; print(Order.newBuilder().getTotal().getN())"
    assert project.python(code) == "0"


def test_a_part_of_a_run_imports_the_runs_own_schemas(project):
    project.write("old.jar", jar({"v1/money.proto": schema("")}))
    project.write("new.jar", jar({"v1/money.proto": MONEY, "order.proto": ORDER}))
    target = Target(["new.jar"], project / "gen", ["old.jar"], Options(), project.root)
    roots = find_inputs(target).part(["order.proto"]).with_imports()
    assert roots["v1/money.proto"].path.name == "new.jar"


@pytest.mark.parametrize(
    "folder", ["", "./", "META-INF/proto/", "repo-1.0/api/", "repo\\api\\"]
)
def test_imports_show_the_root(project, folder):
    entries = {f"{folder}v1/money.proto": MONEY, f"{folder}v1/order.proto": ORDER}
    entries["__MACOSX/v1/._money.proto"] = b"\0\5\x16\7"
    assert set(pack_of(project, entries).texts) == {"v1/money.proto", "v1/order.proto"}


@pytest.mark.parametrize("entry", ["v1/money.proto", "money.proto", "x/v1/money.proto"])
def test_a_text_takes_the_place_and_the_name_of_its_class(project, entry):
    pack = pack_of(project, {entry: MONEY, "M.class": MONEY_CLASS})
    assert (list(pack.texts), pack.descriptors) == (["v1/money.proto"], {})


def test_texts_and_classes_add_up(project):
    entries = {"api/src/main/proto/b/money.proto": schema("", "bank")}
    pack = pack_of(project, entries | {"M.class": MONEY_CLASS})
    assert (*pack.texts, *pack.descriptors) == ("b/money.proto", "v1/money.proto")


def test_two_schemas_of_one_name_fail_only_where_needed(project, generate_here):
    entries = {
        "A.class": MONEY_CLASS,
        "B.class": outer_class(descriptor("v1/money.proto", "Coin")),
        "C.class": outer_class(descriptor("c.proto", "Cart")),
        "shaded/C.class": outer_class(descriptor("c.proto", "Cart")),
    }
    project.write("fat.jar", jar(entries))
    error = generate_here("fat.jar --out gen", status=2)
    assert "different schemas named v1/money.proto, in A.class and B.class" in error
    generate_here("-I fat.jar c.proto --out gen")
    assert project.modules() == {"acme/C", "acme/Cart"}


@pytest.mark.parametrize("part_size", [1, 7, 16_000])
def test_a_descriptor_in_parts_that_repeat(part_size):
    file = descriptor("a.proto", "M")
    file.message_type[0].field[0].default_value = "".join(map(chr, range(400))) * 2
    assert embedded_descriptor(outer_class(file, part_size), 1 << 20) == file


def test_a_descriptor_cannot_grow_by_repeating_a_part():
    with pytest.raises(ValueError, match="more than 1 MB"):
        embedded_descriptor(outer_class(b"\n" * (2 << 20)), 1 << 20)


def test_imports_are_read_as_protoc_reads_them():
    text = rb"""
        // import "line.proto";
        /* import "block.proto"; */ option (x) = "import 'string.proto' // /*";
        import"a.proto";import /* why */ public
        'b.proto'; import weak "c" /* "x" */ '.proto'; import option "\x64\056proto";
    """
    assert imports_in(text) == ["a.proto", "b.proto", "c.proto", "d.proto"]


def test_errors_name_the_entry(project, generate_here):
    project.write("a.jar", jar({"v1/bad.proto": "nonsense"}))
    error = generate_here("a.jar --out gen", status=2)
    assert "a.jar!/v1/bad.proto:1:1: Expected" in error


def test_an_archive_whose_root_is_unknown(project, generate_here):
    project.write("a.zip", jar({"api/v1/money.proto": MONEY}))
    project.write("proto/order.proto", ORDER)
    for path in ("proto", "v1/money.proto"):
        error = generate_here(f"{path} -I a.zip --out gen", status=2)
        assert "If a.zip!/api/v1/money.proto is meant" in error


def claiming(size, content, offset=24):
    """`content`, whose list of entries gives another size for each."""
    data, at = bytearray(content), -1
    while (at := data.find(b"PK\1\2", at + 1)) >= 0:
        struct.pack_into("<I", data, at + offset, size)
    return bytes(data)


GOOD = jar({"a.proto": MONEY})
REFUSED = {
    "empty": (b"", "is damaged, or is not a jar or a zip"),
    "page": (b"<html>Not Found</html>", "is damaged, or is not a jar or a zip"),
    "cut": (GOOD[:-30], "is damaged"),
    "altered": (jar({"a.proto": MONEY}, 0).replace(b"cents", b"cants"), "Bad CRC-32"),
    "larger than it claims": (claiming(9, jar({"a.proto": " " * 10**6})), "is damaged"),
    "large entry": (claiming(65 << 20, GOOD), "'a.proto' has over 64 MB"),
    "large total": (
        claiming(60 << 20, jar({f"C{n}.class": "" for n in range(9)})),
        "have over 512 MB",
    ),
    "long name": (jar({"d/" * 9000 + "a.proto": MONEY}), "over 512 characters"),
    "encrypted": (claiming(1, GOOD, offset=8), "is encrypted"),
    "bzip2": (jar({"a.proto": MONEY}, zipfile.ZIP_BZIP2), "other than deflate"),
    "twice": (jar({"a.proto": MONEY, "./a.proto": ""}), "two different entries"),
    "cut class": (jar({"M.class": MONEY_CLASS[:50]}), "damaged class, 'M.class'"),
    "bad descriptor": (jar({"M.class": outer_class(b"\n\x7fa")}), "is malformed"),
    "lite": (jar({"M.class": b"\xca\xfe\xba\xbe"}), "the lite runtime"),
    **{
        name: (jar({name: MONEY}), "unsafe name")
        for name in ("../a.proto", "b/../../a.proto", "/a.proto", "..\\a.proto")
        + ("C:a.proto", "a\n--plugin.proto", "a=b.proto")
    },
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_archive_is_refused(project, generate_here, case):
    content, message = REFUSED[case]
    project.write("a.jar", content)
    error = generate_here("a.jar --out gen", status=2)
    assert "a.jar" in error and message in error
    assert project.tree("..").keys() == {"project", "project/a.jar"}


def test_a_damaged_include_root_is_refused_though_unused(project, generate_here):
    project.write("proto/a.proto", MONEY)
    project.write("a.jar", GOOD[:-30])
    assert "a.jar is damaged" in generate_here("proto -I a.jar --out gen", status=2)


@pytest.mark.parametrize(
    "limit, value, message",
    [("_MOST_SCHEMAS", 9, "over 9 schemas"), ("_LARGEST_ENTRY", 99, "list of entries")],
)
def test_too_many_entries(project, monkeypatch, limit, value, message):
    monkeypatch.setattr(archives, limit, value)
    with pytest.raises(GeneratorError, match=message):
        pack_of(project, {f"{number}.proto": "" for number in range(10)})


def test_the_names_in_a_descriptor_cannot_lead_outside(project, generate_here):
    file = descriptor("../../up.proto", "M")
    project.write("a.jar", jar({"../A.class": b"", "A.class": outer_class(file)}))
    generate_here("a.jar --out gen")
    assert project.modules("..") == {"project/gen/acme/M", "project/gen/acme/Up"}
    file.options.java_package = "../up"
    project.write("a.jar", jar({"A.class": outer_class(file)}))
    assert "is not a package name" in generate_here("a.jar --out gen", status=2)


def test_any_damage_is_an_error_of_ours(project):
    chance, refused = random.Random(1), 0
    entries = {"v1/order.proto": ORDER.encode(), "M.class": MONEY_CLASS}

    def damaged(content):
        data = bytearray(content)
        for _ in range(chance.randint(1, 3)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        return bytes(data)

    for _ in range(150):
        inside = jar({name: damaged(content) for name, content in entries.items()})
        for content in (inside, damaged(jar(entries))):
            project.write("a.jar", content)
            try:
                read_pack(project / "a.jar")
            except GeneratorError:
                refused += 1
    assert 100 < refused < 300
