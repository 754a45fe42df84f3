"""The manual's examples run, and its links lead somewhere. See support/manual.py."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from support import checkers, generate, manual
from support.cache import ROOT
from support.project import SCRIPTS

PAGES = [
    ROOT / "README.md",
    ROOT / "examples/README.md",
    *sorted(ROOT.glob("docs/*.md")),
]
MAVEN_PAGE = ROOT / "docs/from-maven.md"


def each_of(pages):
    names = [page.relative_to(ROOT).as_posix() for page in pages]
    return pytest.mark.parametrize("page", pages, ids=names)


def run_page(page, folder):
    for name in ("examples", "generated", "proto"):
        shutil.copytree(ROOT / name, folder / name)
    environment = {
        **os.environ,
        "PATH": f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": f"{folder / 'gen'}{os.pathsep}{generate.GENERATED}",
    }
    (folder / "gen").mkdir()
    return subprocess.run(
        [sys.executable, "-P", "-W", "error", manual.__file__, page],
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
        timeout=300,
    )


@each_of([page for page in PAGES if page != MAVEN_PAGE])
def test_examples_run(page, tmp_path):
    result = run_page(page, tmp_path)
    assert result.returncode == 0, result.stderr


@pytest.mark.toolchain
def test_a_maven_project_becomes_a_wheel_that_runs(tmp_path, monkeypatch):
    pyright = tmp_path / "bin/pyright"
    pyright.parent.mkdir()
    pyright.write_text(f"#!/bin/sh\nexec node '{checkers.pyright_script()}'\n")
    pyright.chmod(0o755)
    monkeypatch.setenv("PATH", str(pyright.parent), prepend=os.pathsep)
    result = run_page(MAVEN_PAGE, tmp_path)
    assert result.returncode == 0, result.stderr
    (wheel,) = (tmp_path / "dist").iterdir()
    code = """
from acme_shop.discounts import halve
from com.acme.shop import Line, Order
print(halve(Order.newBuilder().addLine(Line.newBuilder()).build()).getNote())
"""
    shutil.unpack_archive(wheel, tmp_path / "site", "zip")
    assert generate.run_python(code, tmp_path / "site") == "half price\n"


@each_of(PAGES)
def test_links(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for path, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            slugs = [
                re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles
            ]
            assert anchor in slugs, f"{path}#{anchor}"


@pytest.mark.parametrize(
    "text",
    [
        "```python\nassert 1 == 2\n```",
        "- In a list:\n\n  ```python\n  assert 1 == 2\n  ```",
        "```python\nprint(1)\n```\n\n```text\n2\n```",
        "```pycon\n>>> 1\n2\n```",
        "```console\n$ echo 1\n2\n```",
        "```console\n$ exit 1\n```",
        "```console\n$ exit 1\n$ echo $?\n2\n```",
    ],
)
def test_a_wrong_example_is_noticed(text, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"{text}\n")
    with pytest.raises((AssertionError, SystemExit)):
        manual.run_page(page)
