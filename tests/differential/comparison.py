"""Compares the two sides, and cuts a sequence that differs down to its cause."""

from collections import Counter
from typing import NamedTuple

from differential import steps
from differential.expectations import expect
from differential.java_side import Java
from differential.our_side import Run
from differential.sequences import random_run


class Verdict(NamedTuple):
    explained: set[str]
    compared: int
    """How many steps were compared before the two sides parted."""
    unexplained: int | None = None
    """The index of the step that differs for no known reason."""


def judge(outcomes, expectations):
    explained = set()
    for index, (ours, expected) in enumerate(zip(outcomes, expectations, strict=True)):
        explanations = expected.explanations_of(ours)
        if explanations is None:
            return Verdict(explained, index, index)
        explained |= explanations
    return Verdict(explained, len(outcomes))


class Comparison:
    """Holds the JVM, and counts what the sequences so far have shown."""

    def __init__(self):
        self.java = Java()
        self.sequences = self.steps = 0
        self.explained = Counter()

    def close(self):
        self.java.close()

    def check(self, seed, number):
        """None, or the report of a difference that has no explanation."""
        run = random_run(seed, number)
        verdict, _ = self.compare(run)
        self.sequences += 1
        self.steps += verdict.compared
        self.explained.update(verdict.explained)
        if verdict.unexplained is None:
            return None
        return f"Sequence {number} of seed {seed}:\n{self._report(run, verdict)}"

    def compare(self, run):
        """The verdict on a run, and what was expected of each step."""
        expectations, repairs = expect(self.java, run.steps)
        verdict = judge(run.outcomes, expectations)
        verdict.explained.update(repairs)
        return verdict, expectations

    def _report(self, run, verdict):
        last = verdict.unexplained
        kept = run.steps[: last + 1]
        for index in reversed(range(last)):
            # Null keeps the place, so that later steps still find their results.
            trial = [*kept[:index], None, *kept[index + 1 :]]
            if self.compare(Run(trial))[0].unexplained == last:
                kept = trial
        run = Run(kept)
        lines = [f"r{i} = {steps.show(step)}" for i, step in enumerate(kept) if step]
        expected = self.compare(run)[1][last]
        lines.append(f"  jproto:   {run.outcomes[last]!r}")
        lines.append(f"  expected: {expected.outcome!r}")
        lines += [f"  by: {name}" for name in sorted(expected.explanations)]
        return "\n".join(lines)
