"""Fuzzes the compiled core, and compares it with the interpreted one.

    python fuzz/sanitized.py fuzz/core.py -max_total_time=1200

An input is a byte for the message type, a byte of options, and the bytes to parse. Only
the compiled code reports coverage, so without `sanitized.py` nothing guides the search.
"""

import random
import sys

import runner

from support import interpreted, parse_outcome, wire_inputs

SEEDS_PER_TYPE = 40
LONGEST = 500


def seeds():
    choices = random.Random(0)
    inputs = wire_inputs.Inputs(choices, parse_outcome.REGISTRY)
    for index, prototype in enumerate(parse_outcome.PROTOTYPES):
        for _ in range(SEEDS_PER_TYPE):
            options = choices.randrange(16)
            yield bytes([index, options]) + inputs.make(
                prototype.getDescriptorForType()
            )


def split(data):
    return *data[:2].ljust(2, b"\0"), data[2:]


def compare(peer, data):
    arguments = split(data)
    peer.ask(*arguments)
    compiled, expected = parse_outcome.outcome(*arguments), peer.answer()
    assert compiled == expected, f"Compiled: {compiled}\nInterpreted: {expected}"


if __name__ == "__main__":
    if not interpreted.is_compiled():
        sys.exit("The core is not compiled, so there is nothing to compare.")
    with interpreted.peer(parse_outcome.outcome) as peer:
        runner.fuzz("core", lambda data: compare(peer, data), seeds(), longest=LONGEST)
