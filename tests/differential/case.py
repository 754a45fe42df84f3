"""All that an explanation may know of a step: the inputs and Java's results.

jproto's outcomes are kept out, so that none of them can be its own excuse.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from differential import records, schemas, steps
from differential.steps import call, method_of

_PARSING = ("mergeFrom", "parseFrom", "parsePartialFrom")


class Prediction(NamedTuple):
    """What jproto must do at a step where a documented difference applies."""

    step: list | None = None
    """A step that does on Java what jproto must do. Later steps follow from it."""
    outcome: str | None = None
    """The outcome, if it is not that of `step`."""
    leeway: Callable[[str], str] | None = None
    """Where there is a choice: undoes the difference in an outcome, and nothing else."""


class Case:
    def __init__(self, java, earlier, step, outcome):
        self._java, self.earlier, self.step = java, earlier, step
        self.outcome = outcome
        """Java's outcome, as amended by the explanations so far."""

    def ask_java(self, *instead):
        """The last outcome when Java runs other steps in place of this one."""
        return self._java.replay([*self.earlier, *instead]).outcomes[-1]

    def type_of(self, receiver):
        """The descriptor of a message, a builder or a class."""
        for part in steps.walk(receiver):
            if part[0] == "generated":
                return schemas.MESSAGE_TYPES[part[1]]
        name = call(call(receiver, "getDescriptorForType"), "getFullName")
        return schemas.MESSAGE_TYPES[self.ask_java(name).removeprefix("text ")]

    @cached_property
    def data(self):
        return parsed_bytes(self.step)

    @cached_property
    def reading(self):
        """The records and the fault in the bytes that the step parses, if it parses."""
        if self.data is None or self.outcome == steps.SKIPPED:
            return records.Reading([], None)
        extensions = steps.REGISTRY in self.step
        return records.read(
            self.data, self.type_of(self.step[1]), extensions=extensions
        )

    def with_data(self, data):
        """The step, parsing an array of other bytes."""
        return [*self.step[:3], steps.array(data), *self.step[4:]]

    def with_byte(self, position, byte):
        data = bytearray(self.data)
        data[position] = byte
        return self.with_data(data)

    def text_for(self, reader):
        """The text that the step gives to the parser of the class `reader`, or ""."""
        reads = self.step[0] == "merged" and reader in steps.show(self.step[1])
        return self.step[2] if reads else ""

    def with_text(self, text):
        return [*self.step[:2], text, *self.step[3:]]


def parsed_bytes(step):
    """The bytes that a step parses, or None."""
    if method_of(step) in _PARSING:
        for part in steps.walk(step[3]):
            if part[0] in ("bytes", "stream"):
                return bytes.fromhex(part[1])
    return None


def parse_partial(type_name, data, *registry):
    parser = call(["generated", type_name], "parser")
    return call(parser, "parsePartialFrom", steps.array(data), *registry)
