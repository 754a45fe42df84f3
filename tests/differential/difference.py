"""One step whose outcomes differ, and the questions that explanations ask about it."""

import contextlib
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from com.google.protobuf import InvalidProtocolBufferException, Message
from differential import schemas
from differential.our_side import Run
from differential.steps import method_of

_MESSAGE = re.compile(r"\b[a-z]+\.[\w.]+ ([0-9a-f]*)")
_BYTES = re.compile(r"bytes ([0-9a-f]*)")


class Difference(NamedTuple):
    run: Run
    index: int
    java: str
    """Java's outcome of the step."""

    @property
    def ours(self):
        return self.run.outcomes[self.index]

    @property
    def step(self):
        return self.run.steps[self.index]

    @property
    def reason(self):
        """The message of the exception that jproto raised, if any."""
        return self.run.errors.get(self.index, "")

    def follows(self, method, outcome=""):
        """Whether an earlier step called `method`, with an outcome that starts so."""
        earlier = zip(self.run.steps[: self.index], self.run.outcomes, strict=False)
        return any(
            method_of(step) == method and ours.startswith(outcome)
            for step, ours in earlier
        )

    def outcome_with(self, step):
        """What jproto gives for `step` in place of the one that differs."""
        return Run([*self.run.steps[: self.index], step]).outcomes[-1]

    def only_in_encoding(self, is_known):
        """Whether the outcomes differ only in the bytes of equal messages.

        `is_known(message, ours, java)` must accept each pair of encodings that differ.
        """
        pattern, messages = _MESSAGE, self.run.messages[self.index]
        if self.step[0] == "deterministic":
            pattern, messages = _BYTES, [self.run.results[self.step[1][1]]]
        ours, java = pattern.split(self.ours), pattern.split(self.java)
        if ours[::2] != java[::2] or not 0 < len(messages) == len(ours) // 2:
            return False
        encodings = (map(bytes.fromhex, parts[1::2]) for parts in (ours, java))
        return all(
            first == second
            or (_equal(message, first, second) and is_known(message, first, second))
            for message, first, second in zip(messages, *encodings, strict=True)
        )


def messages_in(value):
    """The outermost messages in a value."""
    if isinstance(value, Message):
        yield value
    elif isinstance(value, Mapping | Sequence) and not isinstance(value, str):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from messages_in(item)


def _equal(message, first, second):
    parse = message.getParserForType().parsePartialFrom
    for registry in (None, schemas.REGISTRY):
        with contextlib.suppress(InvalidProtocolBufferException):
            if parse(first, registry) == parse(second, registry):
                return True
    return False
