"""The Java programs in examples/ port with no edit, pass mypy, and print the same."""

import pytest

from support import checkers, generate, porting, toolchain
from support.cache import ROOT
from support.project import Project

pytestmark = pytest.mark.toolchain

EXAMPLES = ROOT / "examples"
MORE_ARGUMENTS = {"graph_rewrite": ["scores"]}


def test_examples(tmp_path):
    schemas = ("tensorflow_proto", "tensorflow_framework")
    classes = [toolchain.java_classes(ROOT / "proto" / name) for name in schemas]
    path = porting.joined([*classes, *toolchain.classpath()])
    Project(tmp_path).jproto("port", EXAMPLES, "--classpath", path, "--out", ".")

    sources = list(EXAMPLES.rglob("*.java"))
    assert len(sources) >= 2
    for source in sources:
        folder = source.parent
        arguments = [folder / "input.pbtxt", *MORE_ARGUMENTS.get(folder.name, [])]
        roots = [tmp_path, generate.GENERATED]
        printed = porting.run_module(source.stem, *arguments, roots=roots)
        assert printed == (folder / "output.txt").read_text()
    roots = [str(generate.GENERATED), str(ROOT / "runtime")]
    assert checkers.mypy(tmp_path, roots) == []
