"""The Java programs in examples/ port with no edit, pass mypy, and print the same."""

import re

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


def test_the_readme_shows_what_the_command_writes(tmp_path):
    page = (ROOT / "README.md").read_text(encoding="utf-8")
    before, after = (
        re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1]
        for language in ("java", "python")
    )
    (tmp_path / "Usage.java").write_text(before)
    classes = toolchain.java_classes(ROOT / "proto/tensorflow_proto")
    path = porting.joined([classes, *toolchain.classpath()])
    Project(tmp_path).jproto("port", "Usage.java", "--classpath", path, "--out", ".")
    assert porting.source_of("Usage", tmp_path) == after
