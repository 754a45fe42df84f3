"""Works out what jproto must give for each step, without running jproto."""

from collections.abc import Callable
from dataclasses import dataclass, field

from differential.case import Case
from differential.explanations import EXPLANATIONS


@dataclass
class Expectation:
    outcome: str
    explanations: set[str] = field(default_factory=set)
    """The documented differences that changed the step or its outcome."""
    leeways: dict[str, Callable[[str], str]] = field(default_factory=dict)

    def explanations_of(self, ours):
        """The differences that account for an outcome, or None if it is wrong."""
        used = set(self.explanations)
        for name, leeway in self.leeways.items():
            if ours != self.outcome and (restored := leeway(ours)) != ours:
                ours = restored
                used.add(name)
        return used if ours == self.outcome else None


def expect(java, steps):
    """An expectation for each step, and the repairs that Java's code met."""
    steps, expectations = list(steps), []
    replay = java.replay(steps)
    for index, step in enumerate(steps):
        expected = Expectation(replay.outcomes[index])
        case = Case(java, steps[:index], step, expected.outcome)
        for name, explanation in EXPLANATIONS.items() if step else ():
            prediction = explanation(case)
            if prediction is None:
                continue
            if prediction.leeway:
                expected.leeways[name] = prediction.leeway
            before = replay.outcomes, expected.outcome
            if prediction.step:
                steps[index] = prediction.step
                replay = java.replay(steps)
                expected.outcome = replay.outcomes[index]
            expected.outcome = prediction.outcome or expected.outcome
            if (replay.outcomes, expected.outcome) != before:
                expected.explanations.add(name)
            case = Case(java, steps[:index], steps[index], expected.outcome)
        expectations.append(expected)
    return expectations, replay.repairs
