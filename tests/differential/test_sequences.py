"""Random sequences of calls give the same outcomes on jproto and on protobuf-java."""

import contextlib

import pytest

from differential.comparison import STALE_ONEOF, Comparison, judge
from differential.our_side import Run
from differential.sequences import random_run
from differential.steps import array, call, result

pytestmark = pytest.mark.toolchain

SEED, SEQUENCES = 1, 2000


@pytest.fixture(scope="module")
def comparison():
    with contextlib.closing(Comparison()) as comparison:
        yield comparison


def test_no_sequence_differs_without_an_explanation(comparison):
    for number in range(SEQUENCES):
        if report := comparison.check(SEED, number):
            pytest.fail(report, pytrace=False)
    assert comparison.steps > 30 * SEQUENCES


def test_the_explanations_excuse_few_planted_differences():
    found = []
    for number in range(100):
        run = random_run(SEED, number)
        for index in range(len(run.steps)):
            planted = run.outcomes.copy()
            planted[index] = "raises Error"
            found.append(judge(run, planted).unexplained == index)
    assert sum(found) > 0.95 * len(found)


def test_the_patched_java_accounts_for_a_stale_oneof_builder(comparison):
    data = array(bytes.fromhex("ca02020801 c00201 ca02021002"))
    parse = call(["generated", "trap.three.All"], "parseFrom", data)
    verdict, _ = comparison.compare(Run([parse, call(result(0), "toString")]))
    assert verdict == ({STALE_ONEOF}, 2, None)
