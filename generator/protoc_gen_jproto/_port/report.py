"""Says what a run left to a person."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from protoc_gen_jproto._port.porting import Ported

_MOST_APIS = 30


def report(ported: Sequence[Ported], out: Path) -> Iterator[str]:
    todos = [todo for each in ported for todo in each.todos]
    if todos:
        yield "TODO(port) in each file:"
        yield from (f"{len(e.todos):6}  {out / e.path}" for e in ported if e.todos)
    apis = Counter(todo.api for todo in todos if todo.api)
    if apis:
        yield "Missing APIs:"
        ranked = sorted(apis.items(), key=lambda pair: (-pair[1], pair[0]))
        yield from (f"{count:6}  {api}" for api, count in ranked[:_MOST_APIS])
        if ranked[_MOST_APIS:]:
            yield f"        and {len(ranked) - _MOST_APIS} more"
    files = f"{len(ported)} file{'s' * (len(ported) != 1)}"
    total = sum(each.statements for each in ported)
    done = total - sum(todo.statements for todo in todos)
    if todos:
        left = f"{len(todos)} TODO(port) left"
        yield f"{out}: {files} and {done} of {total} statements ported, {left}."
    else:
        yield f"{out}: {files} ported, nothing left to do."
