"""An explanation accounts for its own difference, and for no planted one."""

import contextlib
import re

import pytest

from differential.comparison import Comparison, judge
from differential.examples import EXAMPLES
from differential.expectations import expect
from differential.explanations import EXPLANATIONS
from differential.explanations.parsing import refusal
from differential.our_side import Run
from differential.records import LONG_TAG
from differential.sequences import random_run
from support import wire_errors

pytestmark = pytest.mark.toolchain

_REASONS = [
    *(LONG_TAG, wire_errors.MALFORMED_VARINT, wire_errors.TRUNCATED),
    *(wire_errors.INVALID_UTF8, wire_errors.INVALID_TAG),
]
_MISSING = "raises UninitializedMessageException: Message missing required fields: "
_PLANTED = [
    *map(refusal, _REASONS),
    *(f"{_MISSING}id", f"{_MISSING}value.id", "raises ParseException"),
    *("raises NullPointerException", "raises RecursionError()", "skipped"),
    *("null", "[]", "0", "true", "builder r0", "trap.three.All ", "bytes "),
    *("real 0000000000000000", "real 8000000000000000"),
]


@pytest.fixture(scope="module")
def comparison():
    with contextlib.closing(Comparison()) as comparison:
        yield comparison


def wrong_outcomes(outcome):
    """Refusals and values in place of an outcome, and small changes to it."""
    planted = [*_PLANTED, outcome + "00", outcome[:-2]]
    planted.append(re.sub(r"^raises \w+", "raises IOException", outcome))
    planted.append(re.sub(r"^(raises \w+): .*", r"\1: another reason", outcome))
    digits = [match.start() for match in re.finditer(r"\d", outcome)]
    for place in digits[:24] + digits[-8:]:
        digit = str(int(outcome[place]) ^ 1)
        planted.append(outcome[:place] + digit + outcome[place + 1 :])
    return set(planted) - {outcome}


def excused_plants(java, run):
    expectations, _ = expect(java, run.steps)
    assert judge(run.outcomes, expectations).unexplained is None
    return [
        (index, planted)
        for index, outcome in enumerate(run.outcomes)
        for planted in wrong_outcomes(outcome)
        if judge(
            [*run.outcomes[:index], planted], expectations[: index + 1]
        ).unexplained
        != index
    ]


def test_every_explanation_has_an_example():
    assert EXPLANATIONS.keys() <= EXAMPLES.keys()


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_explanation_applies_to_its_own_input_alone(comparison, name):
    meets, misses = (comparison.compare(Run(steps))[0] for steps in EXAMPLES[name])
    assert (meets.explained, meets.unexplained) == ({name}, None)
    assert (misses.explained, misses.unexplained) == (set(), None)


@pytest.mark.parametrize("name", EXAMPLES)
def test_no_difference_planted_at_or_beside_a_known_one_is_excused(comparison, name):
    for steps in EXAMPLES[name]:
        assert excused_plants(comparison.java, Run(steps)) == []


def test_no_difference_planted_in_a_random_sequence_is_excused(comparison):
    for number in range(100):
        assert excused_plants(comparison.java, random_run(1, number)) == [], number
