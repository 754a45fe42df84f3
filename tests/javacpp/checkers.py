"""Loads and checks a folder of generated code."""

import importlib.util
import os
import subprocess
import sys

from support import generate
from support.cache import ROOT

FLAT = "api=javacpp,package=flat"

_USE_EVERYTHING = """
import importlib, inspect, pathlib, sys
from jproto._v2.cpp import Message

root = pathlib.Path({root!r})
for path in sorted(root.rglob("*.py")):
    if path.stem != "__init__":
        importlib.import_module(".".join(path.relative_to(root).with_suffix("").parts))
classes = [c for c in Message.__subclasses__() if not c.__module__.startswith('jproto.')]
for cls in classes:
    message, copy = cls(), cls()
    for name, member in vars(cls).items():
        if name.startswith("mutable_") and inspect.unwrap(member).__code__.co_argcount == 1:
            getattr(message, name)()
    assert copy.ParsePartialFromString(message.SerializePartialAsString())
    assert bytes(copy.DebugString()) == bytes(message.DebugString())
print(len(classes))
"""


def use_everything(out):
    """Returns the number of message classes."""
    return int(generate.run_python(_USE_EVERYTHING.format(root=str(out)), out))


def tool(*arguments, cwd):
    path = os.pathsep.join(map(str, [cwd, ROOT / "runtime"]))
    result = subprocess.run(
        [sys.executable, "-m", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, "MYPYPATH": path},
        capture_output=True,
        text=True,
    )
    return result.returncode, result.stdout + result.stderr


def schema(package, body, *imports):
    lines = "".join(f'import "{name}";' for name in imports)
    return f'syntax = "proto3"; package {package}; {lines} {body}'


def check_style_and_types(out):
    assert tool("black", "--check", "--quiet", ".", cwd=out) == (0, "")
    # The `test` extra has no ruff.
    if importlib.util.find_spec("ruff"):
        settings = ["--no-cache", "--config", ROOT / "pyproject.toml"]
        assert tool("ruff", "check", "--quiet", *settings, ".", cwd=out) == (0, "")
    status, report = tool("mypy", "--strict", "--explicit-package-bases", ".", cwd=out)
    assert status == 0, report
