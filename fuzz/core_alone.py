"""Fuzzes the compiled core for crashes. Comparing nothing, it tries far more inputs.

    python fuzz/sanitized.py fuzz/core_alone.py -max_total_time=600

It adds to the corpus of `core.py`, which starts by comparing all that is there.
"""

import core
import runner

from support import parse_outcome


def check(data):
    type_index, options, payload = core.split(data)
    prototype = parse_outcome.prototype_of(type_index, options)
    message = parse_outcome.parse(prototype, options, payload)[1]
    assert len(message.toByteArray()) == message.getSerializedSize()
    message.hashCode()  # This reads every level and every list.
    merged = message.toBuilder().mergeFrom(message).buildPartial()
    assert len(merged.toByteArray()) == merged.getSerializedSize()
    assert merged == message.toBuilder().mergeFrom(message).buildPartial()
    merged.isInitialized()


if __name__ == "__main__":
    runner.fuzz("core", check, core.seeds(), longest=core.LONGEST)
