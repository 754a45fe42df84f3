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


def fold_exits(holder: Node, target: Node) -> None:
    """Turns what follows `if (...) break;` among its statements into an `else`.

    The jump is then a final one. Only the parts that are written change, not the parents.
    """
    statements = list(holder.statements)
    for place, each in enumerate(statements):
        if each.kind != "IF" or each.elseStatement or completes([each.thenStatement]):
            continue
        leaves = (
            target_of(jump) is target for jump in final_jumps([each.thenStatement])
        )
        if any(leaves) and (rest := statements[place + 1 :]):
            holder.statements = statements[: place + 1]
            each.end = rest[-1].end
            each.elseStatement = Node(
                "BLOCK", statements=rest, start=rest[0].start, end=each.end
            )
            break
    for last in holder.statements[-1:]:
        for inner in (last, last.thenStatement, last.elseStatement):
            if inner.kind == "BLOCK":
                fold_exits(inner, target)


def enclosing(node: Node, *kinds: str) -> list[Node]:
    """The statements of those kinds around it in its function, nearest first."""
    found = []
    for each in node.ancestors():
        if each.kind in FUNCTIONS:
            break
        if each.kind in kinds:
            found.append(each)
    return found
