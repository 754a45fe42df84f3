"""`break`, `continue` and `yield`. Python's reach only the nearest loop, so flags pass
them on, and a block that is left early becomes a loop that runs once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from protoc_gen_jproto._port.decide.flow import (
    final_jumps,
    fold_exits,
    jumps_to,
    target_of,
)
from protoc_gen_jproto._port.model import LOOPS, Node
from protoc_gen_jproto._port.write.code import Lines, indented
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.scopes import Frame


def jump(cx: Context, node: Node) -> Lines:
    target = target_of(node)
    lines = cx.yields[target](node.value) if node.kind == "YIELD" else []
    if node in cx.silent:
        return lines
    frames, continues = cx.function.frames, node.kind == "CONTINUE"
    for frame in frames:
        if continues and frame.ends_pass_of is target:
            target, continues = frame.target, False
    (depth,) = (index for index, frame in enumerate(frames) if frame.target is target)
    if depth == len(frames) - 1:
        return lines + _direct(frames[-1], continues)
    key = target, continues
    label = node.label and node.label[0].upper() + node.label[1:].replace("$", "_")
    wanted = f"{'continue' if continues else 'leave'}{label or ('Loop' if target.kind in LOOPS else 'Block')}"
    flag = frames[depth + 1].escapes.get(key) or cx.temporary(wanted)
    for frame in frames[depth + 1 :]:
        frame.escapes[key] = flag
    return [*lines, f"{flag} = True", "break"]


def _direct(frame: Frame, continues: bool) -> Lines:
    return [*frame.before_continue(), "continue"] if continues else ["break"]


def looped(cx: Context, frame: Frame, head: str, body: Callable[[], Lines]) -> Lines:
    """A Python loop, and after it the jumps that pass through."""
    frames = cx.function.frames
    frames.append(frame)
    try:
        lines = [head, *indented(body())]
    finally:
        frames.pop()
    for (target, continues), flag in frame.escapes.items():
        has_arrived = frames[-1].target is target
        onward = _direct(frames[-1], continues) if has_arrived else ["break"]
        lines = [
            *[f"{flag} = False"] * has_arrived,
            *lines,
            f"if {flag}:",
            *indented(onward),
        ]
    return lines


def leavable(
    cx: Context, target: Node, ends: Iterable[Sequence[Node]], body: Callable[[], Lines]
) -> Lines:
    """What `break` or `yield` may leave. After each of `ends` it is over anyway."""
    jumps = jumps_to(target, "BREAK", "YIELD")
    cx.silent.update(each for end in ends for each in final_jumps(end) if each in jumps)
    if cx.silent.issuperset(jumps):
        return body()
    return looped(cx, Frame(target), "while True:", lambda: [*body(), "break"])


def labelled(cx: Context, node: Node) -> Lines:
    inner = node.statement
    if inner.kind in (*LOOPS, "SWITCH", "LABELED_STATEMENT"):
        return cx.statement(inner)
    fold_exits(inner, inner)
    return leavable(cx, inner, [[inner]], lambda: cx.body(inner))
