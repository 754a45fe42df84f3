"""Errors, kills, full disks and rival runs leave the output whole, and the rest alone."""

import json
import resource
import shutil
import signal
import subprocess

import pytest

from protoc_gen_jproto._cli.locking import lock_for
from support.project import MANIFEST, schema

CHANGED = schema("message Kept { string new_name = 1; } message Fresh {}")

# Loaded by the command's own interpreter: kills it before its nth change to a name.
KILLER = """
import os, signal, sys
left = [int(os.environ["KILL_AT"])]
def count(event, arguments):
    if event in ("os.rename", "os.remove") and str(arguments[0]).startswith("gen"):
        left[0] -= 1
        if not left[0]:
            os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(count)
"""


def test_a_schema_error_is_located_and_changes_nothing(shop):
    (shop / "proto/extra.proto").unlink()
    shop.write("proto/shop.proto", schema("message Kept {\n  Missing a = 1;\n}"))
    before = shop.tree()
    error = shop.generate(status=2).stderr
    assert error.startswith('proto/shop.proto:5:3: "Missing" is not defined.\n')
    assert shop.tree() == before


@pytest.mark.parametrize("step", [1, 2, 5, 8, 9, 12])
def test_the_next_run_mends_a_killed_one(shop, step):
    old = shop.tree()
    shutil.copytree(shop / "proto", shop / "original")
    shop.write("proto/shop.proto", CHANGED)
    (shop / "proto/extra.proto").unlink()
    shop.write("hooks/sitecustomize.py", KILLER)
    env = {"PYTHONPATH": str(shop / "hooks"), "KILL_AT": str(step)}
    shop.generate(env=env, status=-signal.SIGKILL)
    left = shop.tree()
    shop.jproto("generate", "proto", "--out", "new")
    new = shop.tree("new")
    for name, content in left.items():
        if not name.startswith(".jproto"):
            assert content in (old.get(name), new.get(name)), name

    # Even going back works: the files of the killed run are known to be jproto's.
    shutil.rmtree(shop / "proto")
    (shop / "original").rename(shop / "proto")
    shop.generate()
    assert shop.tree() == old


def test_a_full_disk_changes_nothing(shop):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    shop.write("proto/shop.proto", CHANGED)
    (shop / "proto/extra.proto").unlink()
    before = shop.tree()
    env = {"PYTHONDONTWRITEBYTECODE": "1"}
    error = shop.generate(preexec_fn=limit_file_size, env=env, status=2).stderr
    assert "Cannot write to gen: File too large" in error
    assert shop.tree() == before
    shop.generate()
    assert shop.modules() == {"acme/Fresh", "acme/Kept", "acme/Shop"}


def test_runs_at_once_all_land(project):
    names = ["a", "b", "c", "d"]
    for name in names:
        project.write(f"proto/{name}.proto", schema(f"message M{name} {{}}"))
    runs = [project.start("generate", f"proto/{n}.proto", "-o", "gen") for n in names]
    for run in runs:
        assert (run.communicate(timeout=120)[1], run.returncode) == ("", 0)
    project.generate("--check")


def test_a_run_waits_its_turn_and_then_reads_the_schemas(shop):
    lock = lock_for(shop / "gen")
    lock.acquire()
    with shop.start("generate", "proto", "--out", "gen") as run:
        try:
            with pytest.raises(subprocess.TimeoutExpired):
                run.wait(2)
            shop.write("proto/shop.proto", CHANGED)
        finally:
            lock.release()
        assert "Fresh added" in run.communicate(timeout=120)[0]


@pytest.mark.parametrize(
    "java_package, flags",
    [
        ("../outside", []),
        ("acme", ["--prefix", "../outside"]),
        ("acme", ["--rename", "acme:../outside"]),
        ("acme", ["--runtime-alias", "../outside"]),
        ('acme"; option java_outer_classname = "../../Outside', []),
    ],
)
def test_names_cannot_lead_outside(project, java_package, flags):
    project.write("proto/a.proto", schema(f'option java_package = "{java_package}";'))
    before = project.tree("..")
    assert "../" in project.generate(*flags, status=2).stderr
    assert project.tree("..") == before


def test_links_cannot_lead_outside(shop):
    (shop / "gen/acme/more").rename(shop / "outside")
    (shop / "gen/acme/more").symlink_to(shop / "outside")
    before = shop.tree("outside")
    shop.write("proto/extra.proto", schema("message Other {}", "acme.more"))
    assert "gen/acme/more is a link that leads out" in shop.generate(status=2).stderr
    (shop / "proto/extra.proto").unlink()
    shop.generate(status=2)
    assert shop.tree("outside") == before


def test_a_linked_file_is_not_written_through(shop):
    (shop / "gen/acme/Shop.py").rename(shop / "Shop.py")
    (shop / "gen/acme/Shop.py").symlink_to(shop / "Shop.py")
    shop.write("proto/shop.proto", CHANGED)
    before = shop.tree(".")
    assert "gen/acme/Shop.py is in the way" in shop.generate(status=2).stderr
    assert shop.tree(".") == before


def test_the_output_folder_itself_may_be_a_link(shop):
    (shop / "gen").rename(shop / "real")
    (shop / "gen").symlink_to("real")
    shop.write("proto/shop.proto", CHANGED)
    shop.generate()
    assert "acme/Fresh" in shop.modules("real")


@pytest.mark.parametrize("path", ["../Copy.py", "acme/../../Copy.py", "{}/Copy.py"])
def test_the_manifest_cannot_lead_outside(shop, path):
    shutil.copy(shop / "gen/acme/Kept.py", shop / "Copy.py")
    manifest = shop.manifest()
    manifest["sources"][0]["files"].append(path.format(shop.root))
    shop.write(f"gen/{MANIFEST}", json.dumps(manifest))
    before = shop.tree(".")
    assert "is not a module in the output folder" in shop.generate(status=2).stderr
    assert shop.tree(".") == before


@pytest.mark.parametrize(
    "text, message",
    [
        ("<<<<<<< HEAD\n{}", "is damaged: Expecting value: line 1"),
        ('{"version": 1, "sources": [3]}', "is damaged: 'files' is missing"),
        ('{"version": 2}', "from a newer jproto"),
    ],
)
def test_an_unreadable_manifest_stops_the_run(shop, text, message):
    shop.write(f"gen/{MANIFEST}", text)
    shop.write("proto/shop.proto", CHANGED)
    before = shop.tree()
    assert message in shop.generate(status=2).stderr
    assert shop.tree() == before


@pytest.mark.parametrize("file", [".jproto-manifest.json", "acme/Kept.py"])
def test_output_that_was_saved_in_another_encoding(shop, file):
    text = (shop / "gen" / file).read_text("utf-8")
    shop.write(f"gen/{file}", text.replace("\n", "\r\n").encode("utf-8-sig"))
    shop.generate("--check")
    shop.write(f"gen/{file}", text.encode("utf-16"))
    before = shop.tree()
    error = shop.generate(status=2).stderr
    assert file in error and "UTF-8" in error
    assert shop.tree() == before
