"""Random sequences of calls give the same outcomes on jproto and on protobuf-java."""

import contextlib

import pytest

from differential.comparison import Comparison

pytestmark = pytest.mark.toolchain

SEED, SEQUENCES = 1, 2000


def test_no_sequence_differs_without_an_explanation():
    with contextlib.closing(Comparison()) as comparison:
        for number in range(SEQUENCES):
            if report := comparison.check(SEED, number):
                pytest.fail(report, pytrace=False)
    assert comparison.steps > 30 * SEQUENCES
