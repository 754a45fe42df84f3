"""When the core is compiled, and compiled again. A tiny core stands in for the real one."""

import os
import shutil
import sys
import sysconfig
import zipfile

import pytest

from support import toolchain
from support.cache import ROOT

pytestmark = pytest.mark.toolchain

SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")
CORE = "runtime/jproto/_core"
FILES = {
    "__init__.py": "",
    "c.h": "#ifndef FLAG\n#define FLAG 0\n#endif\n#define HEADER 1\n",
    "c.pxd": 'cdef extern from "jproto/_core/c.h":\n    int FLAG, HEADER\n',
    "c.py": "FLAG = HEADER = None\n",
    "record.pxd": "from jproto._core cimport c\ncdef int half(int n)\n",
    "record.py": "def half(n):\n    return n // 2\nseen = c.FLAG, c.HEADER, half(-3)\n",
}
SEEN = "(0, 1, -1)"


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CFLAGS", "-O0")
    for name in ("pyproject.toml", "README.md", "hatch_build.py", "Makefile"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / CORE).mkdir(parents=True)
    (tmp_path / "runtime/jproto/__init__.py").touch()
    for name, text in FILES.items():
        (tmp_path / CORE / name).write_text(text)
    return tmp_path


def build(kind="editable"):
    """Calls the back end as pip does, and gives the name of the wheel."""
    code = f"import hatchling.build as b; print(b.build_{kind}('dist'))"
    return toolchain.run(sys.executable, "-c", code).split()[-1]


def seen():
    code = "from jproto._core import record; print(record.seen, end='')"
    return toolchain.run(sys.executable, "-S", "-c", code, cwd="runtime")


def replace(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def compiled(folder):
    return {p.name: p.stat().st_mtime_ns for p in folder.rglob(f"*{SUFFIX}")}


def add_module(project, name):
    (project / CORE / f"{name}.pxd").touch()
    (project / CORE / f"{name}.py").touch()


def test_only_what_changed_is_compiled_again(project):
    add_module(project, "other")
    build()
    assert seen() == SEEN
    before = compiled(project / "build")
    replace(project / CORE / "record.py", "-3", "8")
    build()
    assert seen() == "(0, 1, 4)"
    changed = compiled(project / "build").items() - before.items()
    assert [name for name, _ in changed] == [f"record{SUFFIX}"]


@pytest.mark.parametrize("keeps_old_time", [False, True])
@pytest.mark.parametrize(
    ("name", "old", "new", "expected"),
    [
        (f"{CORE}/c.h", "HEADER 1", "HEADER 2", "(0, 2, -1)"),
        (f"{CORE}/c.pxd", "int FLAG,", "double FLAG,", "(0.0, 1.0, -1)"),
        (f"{CORE}/record.py", "-3", "8", "(0, 1, 4)"),
        (f"{CORE}/record.pxd", "cdef int", "cdef double", "(0, 1, -1.0)"),
        ("hatch_build.py", '"cdivision": True', '"cdivision": False', "(0, 1, -2)"),
    ],
)
def test_a_change_reaches_the_core(project, name, old, new, expected, keeps_old_time):
    build()
    replace(project / name, old, new)
    if keeps_old_time:
        os.utime(project / name, (1e9, 1e9))
    build()
    assert seen() == expected


def test_other_flags_reach_the_core(project, monkeypatch):
    build()
    monkeypatch.setenv("CFLAGS", "-O0 -DFLAG=7")
    build()
    assert seen() == "(7, 1, -1)"


def test_another_cython_translates_afresh(project):
    build()
    before = compiled(project / "build")
    # The working folder leads the import path, so this is the version that is found.
    (project / "cython-0.dist-info").mkdir()
    (project / "cython-0.dist-info/METADATA").write_text("Name: cython\nVersion: 0\n")
    build()
    assert compiled(project / "build") != before


@pytest.mark.parametrize(("flags", "optimised"), [("-I.", True), ("-O0", False)])
def test_flags_optimise_unless_they_say_otherwise(
    project, monkeypatch, flags, optimised
):
    monkeypatch.setenv("CFLAGS", flags)
    replace(project / CORE / "c.h", "ifndef FLAG", "ifndef __OPTIMIZE__")
    replace(project / CORE / "c.h", "#endif", "#else\n#define FLAG 1\n#endif")
    build()
    assert seen() == f"({optimised:d}, 1, -1)"


def test_a_removed_module_is_left_nowhere(project):
    add_module(project, "other")
    build()
    assert len(compiled(project / "runtime")) == 2
    (project / CORE / "other.pxd").unlink()
    with zipfile.ZipFile(project / "dist" / build("wheel")) as wheel:
        names = [name for name in wheel.namelist() if name.endswith(SUFFIX)]
    assert names == [f"jproto/_core/record{SUFFIX}"]
    build()
    assert list(compiled(project / "runtime")) == [f"record{SUFFIX}"]


def test_a_compiled_wheel_names_its_python_and_platform(project):
    python = f"cp{sys.version_info.major}{sys.version_info.minor}"
    *_, interpreter, abi, platform = build("wheel").split("-")
    assert (interpreter, abi) == (python, python)
    assert platform.endswith(f"_{os.uname().machine}.whl")


@pytest.mark.parametrize("compiler", ["no-such-compiler", "false", "cc -nostdinc"])
def test_without_a_working_compiler_nothing_stays_compiled(
    project, monkeypatch, compiler
):
    (project / CORE / f"record{SUFFIX}").touch()
    monkeypatch.setenv("CC", compiler)
    assert build("wheel").endswith("-py3-none-any.whl")
    build()
    assert compiled(project) == {}


def test_without_pythons_headers_the_core_is_interpreted(project, monkeypatch):
    script = 'for a; do shift; [ "${a#-I}" = "$a" ] && set -- "$@" "$a"; done; cc "$@"'
    (project / "without-includes").write_text(script)
    monkeypatch.setenv("CC", "sh without-includes")
    assert build("wheel").endswith("-py3-none-any.whl")


@pytest.mark.parametrize("name", ["c.h", "record.py"])
def test_a_fault_in_the_core_fails_every_build(project, name):
    (project / CORE / name).write_text("not a program\n")
    for _ in range(2):
        with pytest.raises(toolchain.ToolchainError, match="not a program"):
            build("wheel")


@pytest.mark.parametrize("stamp", ["installed", "installed-test"])
def test_make_installs_again_just_when_the_core_changes(project, monkeypatch, stamp):
    monkeypatch.delenv("MAKEFLAGS", raising=False)
    (project / "venv/bin").mkdir(parents=True)
    for program in ("python", "jproto"):
        (project / "venv/bin" / program).symlink_to(shutil.which("true"))

    def installs():
        return "pip install" in toolchain.run("make", "VENV=venv", f"venv/{stamp}")

    assert installs()
    (project / CORE / "__init__.py").write_text("# Not compiled.\n")
    assert not installs()
    for change in (
        lambda: replace(project / CORE / "record.py", "-3", "8"),
        lambda: replace(project / CORE / "c.h", "HEADER 1", "HEADER 2"),
        lambda: replace(project / "hatch_build.py", "True", "False"),
        lambda: add_module(project, "other"),
        lambda: (project / CORE / "other.pxd").unlink(),
        lambda: monkeypatch.setenv("CFLAGS", "-O1"),
    ):
        change()
        assert installs()
        assert not installs()
