"""Runs protoc with the jproto plugin."""

import importlib.metadata
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

from support.cache import ROOT, cached, fingerprint

SCHEMAS = ROOT / "tests" / "schemas"
GENERATED = ROOT / "generated"
PLUGIN = Path(sysconfig.get_path("scripts")) / "protoc-gen-jproto"


class GenerationError(Exception):
    """protoc or the plugin failed; the message is what they printed."""


def schema_names(root):
    """Every schema under the include root `root`, as protoc names it."""
    return sorted(p.relative_to(root).as_posix() for p in Path(root).rglob("*.proto"))


def write_schemas(root, sources):
    """Write `sources`, a dict from file name to text, under `root`, and return `root`."""
    for name, text in sources.items():
        path = Path(root) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return Path(root)


def protoc(*arguments):
    """Run grpcio-tools' protoc, with the plugin at hand, and return the finished process."""
    command = [sys.executable, "-m", "grpc_tools.protoc"]
    command += [f"--plugin=protoc-gen-jproto={PLUGIN}", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def generate(root, out, *, files=None, options="", includes=()):
    """Generate `files` (by default all under `root`) into `out`, and return `out`."""
    Path(out).mkdir(parents=True, exist_ok=True)
    result = protoc(
        *(f"-I{folder}" for folder in (root, *includes)),
        f"--jproto_out={out}",
        *([f"--jproto_opt={options}"] if options else []),
        *(files or schema_names(root)),
    )
    if result.returncode:
        raise GenerationError(result.stderr)
    return Path(out)


def bindings(root, *, options="", includes=()):
    """The bindings of all schemas under `root`, cached until an input changes."""
    inputs = [root, *includes, ROOT / "generator", ROOT / "templates"]
    key = fingerprint(inputs, options, importlib.metadata.version("grpcio-tools"))
    return cached(
        f"bindings/{key}",
        lambda out: generate(root, out, options=options, includes=includes),
    )


def run_python(code, *import_roots):
    """Run `code` in a new interpreter, with warnings as errors, and return its output."""
    path = os.pathsep.join(map(str, import_roots))
    result = subprocess.run(
        [sys.executable, "-W", "error", "-c", code],
        env={**os.environ, "PYTHONPATH": path},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout
