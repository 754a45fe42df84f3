"""Assertions pass and fail as they do with Java's Truth."""

import collections
from pathlib import Path

import pytest

from support import truth_cases

_LINES = Path(__file__).with_name("cases.txt").read_text("utf-8").splitlines()
RECORDED = {
    case: verdict
    for verdict, case in (line.split(maxsplit=1) for line in _LINES if line)
    if verdict != "#"
}
# The rows of "Differences from Truth" in docs/testing.md: Java's verdict, and ours.
DIFFERENT = {
    "assertThat(1).isEqualTo(1.0)": ("fails", "passes"),
    "assertThat(listOf(1.0)).contains(1)": ("fails", "passes"),
    "assertThat(noMessage()).ignoringFields(1).isEqualTo(null)": ("passes", "fails"),
    'assertThat(leaf("0x4801")).ignoringFieldScope('
    'FieldScopes.fromSetFields(leaf("0x4802"))).isEqualTo(leaf("0x4803"))': (
        "IllegalStateException",
        "passes",
    ),
}


def ours(cases):
    return {case: truth_cases.our_verdict(case) for case in cases}


def test_the_recorded_cases():
    assert ours(RECORDED) == RECORDED


def test_the_documented_differences():
    assert ours(DIFFERENT) == {case: pair[1] for case, pair in DIFFERENT.items()}


@pytest.mark.toolchain
def test_java_gives_the_recorded_verdicts(tmp_path):
    expected = RECORDED | {case: pair[0] for case, pair in DIFFERENT.items()}
    verdicts = truth_cases.java_verdicts(list(expected), tmp_path)
    assert dict(zip(expected, verdicts, strict=True)) == expected


@pytest.mark.toolchain
def test_random_messages_and_options(tmp_path):
    from support.random_assertions import assertions

    cases = assertions(seed=1, count=2000)
    verdicts = truth_cases.java_verdicts(cases, tmp_path)
    counts = collections.Counter(verdicts)
    assert min(counts["passes"], counts["fails"]) > len(cases) / 4
    assert ours(cases) == dict(zip(cases, verdicts, strict=True))
