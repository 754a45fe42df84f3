"""Each program prints the same on Java and after porting."""

from pathlib import Path

import pytest

from support import porting, random_java

pytestmark = pytest.mark.toolchain

PROGRAMS = Path(__file__).with_name("programs")
SEEDS = range(4)


def assert_same(name, in_java, folder):
    left = [
        line
        for line in porting.source_of(name, folder).splitlines()
        if "TODO(port)" in line
    ]
    assert left == []
    assert in_java[name]
    printed = porting.run_module(name, roots=[folder])
    assert printed.split("\n") == in_java[name].split("\n")


@pytest.fixture(scope="module")
def both_sides():
    return porting.printed_by_java(PROGRAMS), porting.ported(PROGRAMS)


@pytest.mark.parametrize("name", porting.class_names(PROGRAMS))
def test_program(name, both_sides):
    assert_same(name, *both_sides)


def test_random_expressions(tmp_path):
    for seed in SEEDS:
        text = random_java.program(f"Seed{seed}", seed, expressions=250)
        (tmp_path / f"Seed{seed}.java").write_text(text, encoding="utf-8")
    sides = porting.printed_by_java(tmp_path), porting.ported(tmp_path)
    for seed in SEEDS:
        assert_same(f"Seed{seed}", *sides)
