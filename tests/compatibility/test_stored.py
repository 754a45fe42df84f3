"""What users stored with an earlier release still opens."""

import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from support.generate import run_python
from support.project import Project

HERE = Path(__file__).parent
RELEASED = [1]
each_level = pytest.mark.parametrize("level", RELEASED)


def check(bindings, level):
    pickles = HERE / f"level{level}" / "values.pickle"
    code = f"import sample; sample.check({str(pickles)!r})"
    assert run_python(code, HERE, bindings) == "works\n"


def generate(schema, out, *flags):
    command = Path(sysconfig.get_path("scripts"), "jproto")
    subprocess.run([command, "generate", schema, "--out", out, *flags], check=True)


@each_level
def test_stored_bindings_and_pickles(level):
    check(HERE / f"level{level}" / "bindings", level)


@each_level
def test_a_stored_folder_regenerates_and_reads_the_stored_pickles(level, tmp_path):
    copy = shutil.copytree(HERE, tmp_path / "copy", ignore=lambda *_: ["suite"])
    schema, out = copy / "stored.proto", copy / f"level{level}" / "bindings"
    generate(schema, out, "--grpc", "--fail-on-breaking")
    check(out, level)
    # Only the manifest can tell that this file is now stale.
    generate(schema, out)
    assert not (out / "stored" / "ArchiveGrpc.py").exists()


@each_level
def test_a_stored_folder_gives_the_api_that_a_change_breaks(level, tmp_path):
    copy = shutil.copytree(HERE, tmp_path / "copy", ignore=lambda *_: ["suite"])
    schema, out = copy / "stored.proto", copy / f"level{level}" / "bindings"
    schema.write_text(schema.read_text().replace(" number = 1", " count = 1"))
    config = copy / "pyproject.toml"
    config.write_text(f"""[tool.jproto]
        paths = ["stored.proto"]
        out = "{out}"
        targets = [{{ grpc = true }}, {{ api = "javacpp", package = "stored_cpp" }}]""")
    lines = Project(copy).jproto("generate").stdout.splitlines()
    assert {
        "  Stored.Record.getNumber() removed; field 1 is now getCount()",
        "  Record.set_number(int) removed; field 1 is now set_count(int)",
    } <= set(lines)
    assert all("count" in line.lower() for line in lines if line.startswith(" "))
