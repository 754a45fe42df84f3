"""Where jumps go, and whether control can run off the end of a statement."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from protoc_gen_jproto._port.decide.usage import switch_of
from protoc_gen_jproto._port.model import FUNCTIONS, LOOPS, Node

_JUMPS = ("BREAK", "CONTINUE", "YIELD")


def target_of(jump: Node) -> Node:
    """The statement or the `switch` expression, without its labels."""
    if jump.kind == "YIELD":
        return switch_of(jump)
    if not jump.label:
        kinds = LOOPS if jump.kind == "CONTINUE" else (*LOOPS, "SWITCH")
        return next(each for each in jump.ancestors() if each.kind in kinds)
    target = next(each for each in jump.ancestors() if each.label == jump.label)
    while target.kind == "LABELED_STATEMENT":
        target = target.statement
    return target


def jumps_to(target: Node, *kinds: str) -> list[Node]:
    inside = target.walk(stop=FUNCTIONS)
    return [each for each in inside if each.kind in kinds and target_of(each) is target]


def completes(statements: Sequence[Node]) -> bool:
    """Whether control may reach their end. In doubt it may."""
    if not statements:
        return True
    last = statements[-1]
    if last.kind == "BLOCK":
        return completes(last.statements)
    if last.kind == "IF" and last.elseStatement:
        return completes([last.thenStatement]) or completes([last.elseStatement])
    if last.kind in ("TRY", "SYNCHRONIZED"):
        return any(completes([each.block]) for each in (last, *last.catches))
    return last.kind not in (*_JUMPS, "RETURN", "THROW")


def final_jumps(statements: Sequence[Node]) -> Iterator[Node]:
    """The jumps after which nothing of `statements` would run anyway."""
    for last in statements[-1:]:
        if last.kind in _JUMPS:
            yield last
        elif last.kind == "BLOCK":
            yield from final_jumps(last.statements)
        elif last.kind == "IF":
            for branch in filter(None, (last.thenStatement, last.elseStatement)):
                yield from final_jumps([branch])
        elif last.kind in ("TRY", "SYNCHRONIZED"):
            for each in (last, *last.catches):
                yield from final_jumps([each.block])


def enclosing(node: Node, *kinds: str) -> list[Node]:
    """The statements of those kinds around it in its function, nearest first."""
    found = []
    for each in node.ancestors():
        if each.kind in FUNCTIONS:
            break
        if each.kind in kinds:
            found.append(each)
    return found
