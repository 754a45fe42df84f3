"""Runs pyright, which most editors are built on, and mypy, both in strict mode."""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from support import toolchain
from support.cache import BUILD, cached

PYRIGHT_VERSION = "1.1.414"


def pyright_script():
    def fetch(folder):
        with tempfile.TemporaryDirectory() as download:
            toolchain.run("npm", "pack", f"pyright@{PYRIGHT_VERSION}", cwd=download)
            with tarfile.open(next(Path(download).glob("*.tgz"))) as archive:
                archive.extractall(folder, filter="data")

    return cached(f"pyright/{PYRIGHT_VERSION}", fetch) / "package" / "index.js"


def pyright(project, roots, python=sys.executable):
    """The errors and warnings in the folder `project`, whose import roots are `roots`.

    As for mypy, a `type: ignore` that hides nothing is an error.
    """
    settings = {
        "typeCheckingMode": "strict",
        "reportUnnecessaryTypeIgnoreComment": "error",
        "extraPaths": roots,
    }
    (project / "pyrightconfig.json").write_text(json.dumps(settings))
    command = ["node", pyright_script(), "--outputjson", "--pythonpath", python]
    result = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert result.returncode in (0, 1), result.stdout + result.stderr
    report = json.loads(result.stdout)
    assert report["summary"]["filesAnalyzed"] >= len(list(project.rglob("*.py")))
    return [
        f"{os.path.relpath(found['file'], project)}:"
        f"{found['range']['start']['line'] + 1}: {found['message']}"
        for found in report["generalDiagnostics"]
    ]


def mypy(project, roots, python=sys.executable):
    """The same for mypy."""
    command = [sys.executable, "-m", "mypy", "--strict", "--explicit-package-bases"]
    command += ["--config-file=", "--enable-error-code=deprecated"]
    command += [f"--cache-dir={BUILD / 'mypy-editors'}", "--no-error-summary"]
    result = subprocess.run(
        [*command, f"--python-executable={python}", "."],
        cwd=project,
        env={**os.environ, "MYPYPATH": os.pathsep.join(roots)},
        capture_output=True,
        text=True,
    )
    assert result.returncode in (0, 1), result.stdout + result.stderr
    return result.stdout.splitlines()
