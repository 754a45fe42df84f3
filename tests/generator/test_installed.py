"""The plugin works when it is installed, away from the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from support import generate, third_party, toolchain
from support.cache import ROOT

pytestmark = pytest.mark.toolchain

SOURCES = [
    "pyproject.toml",
    "README.md",
    "hatch_build.py",
    "generator",
    "runtime",
    "templates",
]
IMPORT_ALL = """
import importlib, pathlib, jproto
for path in pathlib.Path().rglob("*.py"):
    importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
print(jproto.__file__)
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
            ignore = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / name, folder / name, ignore=ignore)
        else:
            shutil.copy(ROOT / name, folder)
    return folder


def wheel(sources):
    options = ["--no-deps", f"--wheel-dir={sources / 'dist'}"]
    toolchain.run(sys.executable, "-m", "pip", "wheel", *options, sources)
    (built,) = (sources / "dist").iterdir()
    return built


def git_url(sources):
    settings = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    for command in (["init"], ["add", "."], ["commit", "--message=Sources"]):
        toolchain.run("git", *settings, *command, cwd=sources)
    return f"git+{sources.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_plugin_generates_real_schemas(tmp_path, monkeypatch, package):
    sources = copy_sources(tmp_path / "sources")
    scripts = tmp_path / "venv" / "bin"
    python = scripts / "python"
    toolchain.run(sys.executable, "-m", "venv", scripts.parent)
    toolchain.run(python, "-m", "pip", "install", "--no-compile", package(sources))
    shutil.rmtree(sources)
    monkeypatch.setenv("PATH", f"{scripts}{os.pathsep}{os.defpath}")
    monkeypatch.delenv("PYTHONPATH", raising=False)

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
