"""The compiled core against the interpreted one, on seeded input. fuzz/core.py goes on."""

import random

import pytest

from support import interpreted, parse_outcome, wire_inputs

NAMES = [p.getDescriptorForType().getFullName() for p in parse_outcome.PROTOTYPES]


@pytest.fixture(scope="module")
def peer():
    with interpreted.peer(parse_outcome.outcome) as peer:
        yield peer


@pytest.mark.parametrize("name", NAMES)
def test_both_cores_give_the_same_error_values_and_bytes(peer, name):
    """`outcome` also reads all that a parse gave, which must not raise."""
    index, choices = NAMES.index(name), random.Random(name)
    descriptor = parse_outcome.PROTOTYPES[index].getDescriptorForType()
    inputs = wire_inputs.Inputs(choices, parse_outcome.REGISTRY)
    kinds = set()
    for _ in range(100):
        case = index, choices.randrange(16), inputs.make(descriptor)
        error, (written, *_), _ = outcome = parse_outcome.outcome(*case)
        assert outcome == peer.call(*case), case
        kinds.add("refused" if error else "kept" if written == case[2] else "changed")
    assert kinds == {"refused", "kept", "changed"}
