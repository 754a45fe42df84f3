"""jproto works however it is installed, and away from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import zipfile

import pytest

from support import generate, third_party, toolchain
from support.cache import ROOT

pytestmark = pytest.mark.toolchain

SOURCES = [
    "pyproject.toml",
    "README.md",
    "Makefile",
    "hatch_build.py",
    "examples",
    "generator",
    "proto",
    "runtime",
    "templates",
]
EXAMPLE = ROOT / "examples/memory_report"
SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")
# A module that was compiled for development, and has since been removed.
LEFT_OVER = f"runtime/jproto/_core/removed{SUFFIX}"
IMPORT_ALL = """
import importlib, pathlib, jproto
for path in pathlib.Path().rglob("*.py"):
    importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
print(jproto.__file__)
"""
ALONE = """
import importlib.metadata, pickle
from com.google.protobuf.util import JsonFormat, Timestamps
from org.bytedeco.tensorflow import NodeDef as CppNodeDef
from org.tensorflow.framework import NodeDef

cpp = CppNodeDef()
cpp.set_name("n")
node = NodeDef.parseFrom(cpp.SerializeAsString().getStringBytes())
print(
    [each.name for each in importlib.metadata.distributions()],
    JsonFormat.printer().omittingInsignificantWhitespace().print(pickle.loads(pickle.dumps(node))),
    Timestamps.toString(Timestamps.fromSeconds(1)),
)
"""
WRONG = """\
from com.google.protobuf import Duration
from com.google.rpc import RetryInfo

RetryInfo.newBuilder().setRetryDelay(Duration.newBuilder().setSeconds(1))
RetryInfo.newBuilder().setRetryDelay(1)
"""


def copy_sources(folder):
    folder.mkdir()
    for name in SOURCES:
        if (ROOT / name).is_dir():
            ignore = shutil.ignore_patterns("__pycache__", "*.so")
            shutil.copytree(ROOT / name, folder / name, ignore=ignore)
        else:
            shutil.copy(ROOT / name, folder)
    (folder / LEFT_OVER).touch()
    return folder


def wheel(sources):
    """It is built beside the sources, and so outlasts them."""
    options = ["--no-deps", f"--wheel-dir={sources.parent / 'dist'}"]
    toolchain.run(sys.executable, "-m", "pip", "wheel", *options, sources)
    (built,) = (sources.parent / "dist").iterdir()
    return built


def git_url(sources):
    settings = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    for command in (["init"], ["add", "."], ["commit", "--message=Sources"]):
        toolchain.run("git", *settings, *command, cwd=sources)
    return f"git+{sources.as_uri()}"


def sdist(sources):
    # Not with the package `build`, which would hide protovalidate's `build.buf`.
    hatchling = sys.executable, "-m", "hatchling", "build", "--target=sdist"
    toolchain.run(*hatchling, cwd=sources)
    (built,) = (sources / "dist").iterdir()
    return built


@pytest.fixture(autouse=True)
def quick_compiler(monkeypatch):
    """It halves the time. The checkout's own core is built with the usual flags."""
    monkeypatch.setenv("CFLAGS", "-O0")


@pytest.fixture
def sources(tmp_path):
    return copy_sources(tmp_path / "sources")


@pytest.fixture
def install(sources, tmp_path, monkeypatch):
    """Installs into a new environment, and gives the folder of its scripts."""

    def install(requirement):
        scripts = tmp_path / "venv" / "bin"
        toolchain.run(sys.executable, "-m", "venv", scripts.parent)
        toolchain.run(scripts / "pip", "install", "--no-compile", requirement)
        shutil.rmtree(sources)
        monkeypatch.setenv("PATH", f"{scripts}{os.pathsep}{os.defpath}")
        monkeypatch.delenv("PYTHONPATH", raising=False)
        assert not list(scripts.parent.rglob(f"removed{SUFFIX}"))
        return scripts

    return install


def check_example(scripts, mode):
    """The ported program prints what Java does, on a core that runs in this mode."""
    assert toolchain.run(scripts / "jproto", "--version").endswith(f" ({mode})\n")
    out = scripts.parent.with_name("example")
    schemas = ROOT / "proto/tensorflow_proto"
    toolchain.run(scripts / "jproto", "generate", schemas, "--out", out, cwd=scripts)
    program = shutil.copy(EXAMPLE / "memory_report.py", out)
    printed = toolchain.run(scripts / "python", program, EXAMPLE / "input.pbtxt")
    assert printed == (EXAMPLE / "output.txt").read_text()
    code = "from jproto._core import record; print(record.__file__, end='')"
    core = toolchain.run(scripts / "python", "-c", code)
    assert core.startswith(str(scripts.parent))
    assert core.endswith(SUFFIX if mode == "compiled" else ".py")


def check_without_dependencies(built, folder, mode):
    """What `check_example` generated in `folder` runs on the wheel alone."""
    python = folder / "bare/bin/python"
    toolchain.run(sys.executable, "-m", "venv", "--without-pip", folder / "bare")
    pip = sys.executable, "-m", "pip", "--python", python
    toolchain.run(*pip, "install", "--no-deps", "--no-compile", built)
    program = folder / "example/memory_report.py"
    printed = toolchain.run(python, program, EXAMPLE / "input.pbtxt")
    assert printed == (EXAMPLE / "output.txt").read_text()
    printed = toolchain.run(python, "-c", ALONE, cwd=generate.GENERATED)
    assert printed == '[\'jproto\'] {"name":"n"} 1970-01-01T00:00:01Z\n'
    command = python.with_name("jproto")
    assert toolchain.run(command, "--version").endswith(f" ({mode})\n")
    with pytest.raises(toolchain.ToolchainError, match="install it without --no-deps"):
        toolchain.run(command, "generate")


def test_the_demo_runs_compiled_in_a_fresh_clone(sources, monkeypatch):
    # Those of a `make` that runs these tests, such as another VENV.
    monkeypatch.delenv("MAKEFLAGS", raising=False)
    monkeypatch.delenv("VENV", raising=False)
    demo = "make", "--silent", "--no-print-directory", "demo"
    printed = toolchain.run(*demo, f"PYTHON={sys.executable}", cwd=sources)
    version, _, report = printed.partition("\n")
    assert version.endswith(" (compiled)")
    assert report == (EXAMPLE / "output.txt").read_text()
    assert not (sources / LEFT_OVER).exists()
    assert toolchain.run(*demo, cwd=sources) == report


def test_an_sdist_has_the_sources_alone_and_compiles(sources, install):
    (sources / "build").mkdir()
    (sources / "build/record.c").touch()
    built = sdist(sources)
    with tarfile.open(built) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    files = [p for p in sources.glob("runtime/**/*") if p.suffix in (".pxd", ".h")]
    assert files and names >= {p.relative_to(sources).as_posix() for p in files}
    assert [name for name in names if name.endswith((".so", ".c", ".pyc"))] == []
    check_example(install(built), "compiled")


def test_a_wheel_made_without_a_compiler_runs_anywhere(sources, install, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    built = wheel(sources)
    assert built.name.endswith("-py3-none-any.whl")
    with zipfile.ZipFile(built) as archive:
        assert [name for name in archive.namelist() if name.endswith(".so")] == []
    check_example(install(built), "interpreted")
    check_without_dependencies(built, sources.parent, "interpreted")


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_plugin_generates_real_schemas(
    tmp_path, sources, install, package
):
    built = package(sources)
    scripts = install(built)
    python = scripts / "python"
    check_example(scripts, "compiled")
    if package is wheel:
        check_without_dependencies(built, tmp_path, "compiled")

    out, root = tmp_path / "out", third_party.schemas("googleapis")
    out.mkdir()
    protoc = [python, "-m", "grpc_tools.protoc", f"-I{root}", "--jproto_out=."]
    toolchain.run(*protoc, *generate.schema_names(root), cwd=out)
    runtime = toolchain.run(python, "-W", "error", "-c", IMPORT_ALL, cwd=out)
    assert runtime.startswith(str(scripts.parent))
    installed = {path.name for path in scripts.parent.glob("lib/*/site-packages/*")}
    assert installed.isdisjoint({"generator", "runtime", "templates"})

    (out / "wrong.py").write_text(WRONG)
    mypy = [sys.executable, "-m", "mypy", f"--python-executable={python}", "--strict"]
    mypy += ["--explicit-package-bases", "."]
    printed = subprocess.run(mypy, cwd=out, capture_output=True, text=True).stdout
    errors = [line for line in printed.splitlines() if ": error: " in line]
    assert [error.partition(": ")[0] for error in errors] == ["wrong.py:5"], printed
