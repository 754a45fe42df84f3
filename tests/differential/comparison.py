"""Compares the two sides, and cuts a sequence that differs down to its cause."""

from collections import Counter
from typing import NamedTuple

from differential import steps
from differential.explanations import explanation_of
from differential.java_side import Java
from differential.our_side import Run
from differential.sequences import random_run

STALE_ONEOF = "stale oneof builder"


class Verdict(NamedTuple):
    explained: set[str]
    compared: int
    """How many steps were compared before the two sides parted."""
    unexplained: int | None = None
    """The index of the step that differs for no known reason."""


def judge(run, theirs):
    explained = set()
    for index, (ours, java) in enumerate(zip(run.outcomes, theirs, strict=True)):
        if ours == java:
            continue
        explanation = explanation_of(run, index, java)
        if explanation is None:
            return Verdict(explained, index, index)
        explained.add(explanation.name)
        if explanation.lasting:
            return Verdict(explained, index + 1)
    return Verdict(explained, len(theirs))


class Comparison:
    """Holds the JVMs, and counts what the sequences so far have shown."""

    def __init__(self):
        self._java, self._patched = Java(), Java(fresh_oneofs=True)
        self.sequences = self.steps = 0
        self.explained = Counter()

    def close(self):
        self._java.close()
        self._patched.close()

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
        """The verdict on a run, and Java's outcomes."""
        theirs = self._java.outcomes(run.steps)
        if theirs != run.outcomes:
            patched = self._patched.outcomes(run.steps)
            if patched != theirs:
                verdict = judge(run, patched)
                verdict.explained.add(STALE_ONEOF)
                return verdict, patched
        return judge(run, theirs), theirs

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
        lines.append(f"  jproto: {run.outcomes[last]!r}")
        lines.append(f"  Java:   {self.compare(run)[1][last]!r}")
        return "\n".join(lines)
