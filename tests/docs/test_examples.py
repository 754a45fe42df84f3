"""Each Java program in examples/ and its port print the same."""

import os
import subprocess
import sys

import pytest

from support import generate, toolchain
from support.cache import ROOT

EXAMPLES = ROOT / "examples"
each_example = pytest.mark.parametrize(
    "name, schemas, arguments",
    [
        ("memory_report", "tensorflow_proto", []),
        ("graph_rewrite", "tensorflow_framework", ["scores"]),
    ],
)


def run_port(name, *arguments):
    result = subprocess.run(
        [sys.executable, "-W", "error", EXAMPLES / name / f"{name}.py", *arguments],
        env={**os.environ, "PYTHONPATH": str(generate.GENERATED)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


@each_example
def test_the_port_prints_the_recorded_output(name, schemas, arguments):
    printed = run_port(name, EXAMPLES / name / "input.pbtxt", *arguments)
    assert printed == (EXAMPLES / name / "output.txt").read_text()


@pytest.mark.toolchain
@each_example
def test_java_prints_the_same(name, schemas, arguments, tmp_path):
    classes = toolchain.java_classes(ROOT / "proto" / schemas)
    toolchain.javac(EXAMPLES / name, tmp_path, [classes])
    path = os.pathsep.join(map(str, [tmp_path, classes, *toolchain.classpath()]))
    main_class = name.title().replace("_", "")
    arguments = [EXAMPLES / name / "input.pbtxt", *arguments]
    printed = toolchain.run("java", "-cp", path, main_class, *arguments)
    assert printed == run_port(name, *arguments)
