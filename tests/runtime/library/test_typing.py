import os
import subprocess
import sys
from pathlib import Path

from support import generate
from support.cache import ROOT

SAMPLE = Path(__file__).with_name("ported_sample.py")


def test_ported_code_runs():
    bindings = generate.bindings(generate.SCHEMAS)
    assert generate.run_python(SAMPLE.read_text(), bindings) == "ran\n"


def test_ported_code_has_exact_types():
    roots = [ROOT / "runtime", generate.bindings(generate.SCHEMAS)]
    options = ["--strict", "--explicit-package-bases", "--follow-imports=silent"]
    options += ["--config-file=", f"--cache-dir={ROOT / 'build' / 'mypy-ported'}"]
    result = subprocess.run(
        [sys.executable, "-m", "mypy", *options, SAMPLE.name],
        cwd=SAMPLE.parent,
        env={**os.environ, "MYPYPATH": os.pathsep.join(map(str, roots))},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
