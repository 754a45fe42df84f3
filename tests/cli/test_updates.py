"""Which files a run writes, removes and spares, and what `--check` says of them."""

import os
import shutil

import pytest

from support.project import MANIFEST, Project, schema

RENAMED = schema("message Kept { string new_name = 1; }")
SHOP = {"acme/Kept", "acme/Shop"}
EXTRA = {"acme/more/Extra", "acme/more/Gone"}


def identities(project):
    files = (path for path in (project / "gen").rglob("*") if path.is_file())
    files = (path for path in files if path.suffix != ".cache")
    return {p.name: (p.stat().st_ino, p.stat().st_mtime_ns) for p in files}


def test_only_changed_files_are_rewritten(shop):
    before = identities(shop)
    assert shop.generate().stdout == "gen is up to date.\n"
    assert identities(shop) == before
    shop.write("proto/shop.proto", RENAMED)
    summary = shop.generate().stdout.splitlines()[-1]
    assert summary == "gen: 2 files written, 0 removed, 10 unchanged."
    after = identities(shop)
    assert {name for name in after if after[name] != before[name]} == {
        "Kept.py",
        "Shop.py",
    }


def test_python_notices_a_rewrite_of_the_same_size(shop):
    module = shop / "gen/acme/Shop.py"
    soon = int(module.stat().st_mtime) + 3600
    os.utime(module, (soon, soon))
    shop.write("proto/shop.proto", RENAMED)
    shop.generate()
    assert module.stat().st_mtime == soon + 1


def test_files_go_with_their_schema(shop):
    (shop / "proto/extra.proto").unlink()
    shop.generate()
    assert shop.modules() == SHOP
    assert not (shop / "gen/acme/more").exists()
    (shop / "proto/shop.proto").unlink()
    shop.generate()
    assert shop.tree() == {}


def test_files_go_with_their_option(shop):
    service = "message Kept {} service Till { rpc Pay(Kept) returns (Kept); }"
    shop.write("proto/shop.proto", schema(service))
    shop.generate("--prefix", "my", "--grpc")
    assert shop.modules() == {f"my/{m}" for m in (*SHOP, *EXTRA, "acme/TillGrpc")}
    (shop / "proto/shop.proto").unlink()
    shop.jproto("generate", "proto/extra.proto", "--out", "gen", "--prefix", "my")
    assert shop.modules() == {f"my/{module}" for module in EXTRA}


def test_separate_runs_add_up_to_one(shop):
    shop.write("proto/third.proto", schema("message Three {}"))
    shop.jproto("generate", "proto/third.proto", "--out", "gen")
    assert shop.modules() == SHOP | EXTRA | {"acme/Third", "acme/Three"}
    shop.generate("--check")
    (shop / "proto/third.proto").unlink()
    shop.jproto("generate", "proto/extra.proto", "--out", "gen")
    assert shop.modules() == SHOP | EXTRA
    shop.generate("--check")


def test_a_copy_of_a_schema_replaces_it(shop):
    shop.write("v2/shop.proto", schema("message Other {}"))
    assert "  Kept removed" in shop.jproto("generate", "v2", "--out", "gen").stdout
    assert shop.modules() == EXTRA | {"acme/Other", "acme/Shop"}


def test_a_run_does_not_take_another_schemas_class(shop):
    shop.write("other/rival.proto", schema("message Kept {}"))
    before = shop.tree()
    error = shop.jproto("generate", "other", "--out", "gen", status=2).stderr
    assert "gen/acme/Kept.py also comes from shop.proto" in error
    assert shop.tree() == before


@pytest.mark.parametrize("text", ["", "VERSION = 1\n"])
def test_a_users_init_stays(shop, text):
    for package in ("acme", "acme/more"):
        shop.write(f"gen/{package}/__init__.py", text)
    (shop / "proto/extra.proto").unlink()
    warning = shop.generate().stderr
    for package in ("acme", "acme/more"):
        assert (shop / f"gen/{package}/__init__.py").read_text() == text
    assert "gen/acme/__init__.py is yours" in warning

    advice = "".join(f"{line.strip()}\n" for line in warning.splitlines()[-2:])
    shop.write("gen/acme/__init__.py", advice + text)
    assert shop.generate("--check").stderr == ""
    code = "from acme import Kept; print(Kept.newBuilder().setOldName('a'))"
    assert shop.python(code) == 'old_name: "a"'


def test_a_users_module_is_not_overwritten(shop):
    shop.write("gen/acme/Mine.py", "mine = True\n")
    shop.write("proto/shop.proto", schema("message Mine {}"))
    before = shop.tree()
    assert "gen/acme/Mine.py is in the way" in shop.generate(status=2).stderr
    assert shop.tree() == before


def test_a_users_files_are_not_deleted(shop):
    more = shop / "gen/acme/more"
    shutil.copy(more / "Extra.py", more / "Backup.py")
    shop.write("gen/acme/more/Gone.py", "mine = True\n")
    shop.write("gen/acme/more/notes.txt", "")
    (shop / "proto/extra.proto").unlink()
    assert "Gone.py is no longer needed, but it stays" in shop.generate().stderr
    assert sorted(os.listdir(more)) == ["Backup.py", "Gone.py", "notes.txt"]


def test_the_plugins_output_is_adopted(shop):
    before = shop.tree()
    (shop / "gen" / MANIFEST).unlink()
    assert f"{MANIFEST} is missing" in shop.generate("--check", status=1).stdout
    shop.generate()
    assert shop.tree() == before


def test_check_says_why_and_writes_nothing(shop):
    shop.write("proto/shop.proto", RENAMED)
    (shop / "proto/extra.proto").unlink()
    (shop / "gen/acme/KeptOrBuilder.py").unlink()
    before = shop.tree()
    lines = shop.generate("--check", status=1).stdout.splitlines()
    assert shop.tree() == before
    assert {
        "  Kept.getOldName() removed; field 1 is now getNewName()",
        "gen is stale; run the command without --check.",
        "  acme/Shop.py differs",
        "  acme/KeptOrBuilder.py is missing",
        "  acme/more/Gone.py is no longer generated",
    } <= set(lines)
    shop.jproto("generate", "proto", "--out", "new/gen", "--check", status=1)
    assert not (shop / "new").exists()


def test_damaged_files_are_restored(shop):
    before = shop.tree()
    shop.write("gen/acme/Shop.py", before["acme/Shop.py"] + b"<<<<<<< HEAD\n")
    shop.write("gen/acme/Kept.py", "")
    (shop / "gen/acme/more/Extra.py").unlink()
    shop.generate("--check", status=1)
    assert shop.generate().stdout == "gen: 3 files written, 0 removed, 9 unchanged.\n"
    assert shop.tree() == before


def test_the_users_own_typing_mark_stays(shop):
    shop.write("gen/acme/more/py.typed", "")
    assert shop.generate().stderr == ""
    (shop / "proto/extra.proto").unlink()
    assert shop.generate().stderr == ""
    assert (shop / "gen/acme/more/py.typed").read_text() == ""


def test_a_checkout_with_crlf_is_current(shop):
    for name, content in shop.tree().items():
        if content:
            shop.write(f"gen/{name}", content.replace(b"\n", b"\r\n"))
    shop.generate("--check")


def test_version_1_of_the_manifest(shop):
    """Every release must read this very document."""
    shop.write(
        f"gen/{MANIFEST}",
        """{"version": 1, "sources": [
            {"root": "../proto", "schema": "extra.proto", "api": "java",
             "files": ["acme/more/Extra.py", "acme/more/Gone.py"]},
            {"external": "vendor", "schema": "shop.proto", "api": "java",
             "files": ["acme/Kept.py", "acme/Shop.py"]}]}""",
    )
    shutil.rmtree(shop / "proto")
    shop.write("proto/a.proto", schema("", "other"))
    shop.generate()
    assert shop.modules() == SHOP | {"other/A"}


def test_the_manifest_is_the_same_on_every_machine(tmp_path):
    manifests = []
    for name in ("here", "over/there"):
        vendor = tmp_path / name / "usr" / name / "vendor"
        vendor.mkdir(parents=True)
        (vendor / "b.proto").write_text(schema("", "lib"))
        project = Project(tmp_path / name / "checkout")
        project.write("pyproject.toml", "")
        project.write("proto/a.proto", schema("", "app"))
        project.jproto("generate", project / "proto", vendor, "-o", project / "gen")
        manifests.append(project.manifest())
    assert manifests[0] == manifests[1]
    assert manifests[0]["version"] == 1
    external, local = manifests[0]["sources"]
    assert (external["external"], local["root"]) == ("vendor", "../proto")
    names = ["A.py", "__init__.py", "__init__.pyi", "py.typed"]
    assert local["files"] == [f"app/{name}" for name in names]

    (vendor / "b.proto").rename(vendor / "c.proto")
    project.jproto("generate", vendor, "-o", "gen")
    assert project.modules() == {"app/A", "lib/C"}


def test_javacpp_runs_add_up_beside_javas(shop):
    body = "enum E { A = 0; } message M { map<string, google.protobuf.Empty> m = 1; }"
    empty = 'import "google/protobuf/empty.proto";'
    shop.write("cpp/a.proto", schema(empty + body))
    shop.write("cpp/b.proto", schema("enum F { B = 0; } message N {}"))
    flags = ("--out", "gen", "--api", "javacpp", "--package", "flat")
    for path in ("cpp/a.proto", "cpp/b.proto", "proto"):
        shop.jproto("generate", path, *flags)
    shop.jproto("generate", "cpp", "proto", *flags, "--check")
    assert SHOP | EXTRA | {"flat/M", "flat/N", "flat/Kept"} <= shop.modules()

    (shop / "cpp/a.proto").unlink()
    shop.jproto("generate", "cpp", *flags)
    shop.jproto("generate", "cpp", "proto", *flags, "--check")
    assert not [name for name in shop.modules() if "Map" in name or "Empty" in name]
