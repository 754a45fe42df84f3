"""Ports Java files: reads them, decides, and writes a module for each."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._port.decide import junit
from protoc_gen_jproto._port.decide.plan import Plan
from protoc_gen_jproto._port.model import Unit
from protoc_gen_jproto._port.read.javac import read_program
from protoc_gen_jproto._port.read.jvm import EXTRA_NEEDED
from protoc_gen_jproto._port.write.module import module
from protoc_gen_jproto._port.write.todos import Todo, count_statements

# A chain of calls or of `else if` is as deep as it is long.
_DEEPEST_CALLS = 10_000


@dataclass(frozen=True)
class Ported:
    source: Path
    module: str
    path: str
    """Within the output folder."""
    text: str
    statements: int
    todos: Sequence[Todo]
    has_tests: bool


def port(
    sources: Sequence[Path],
    classpath: Sequence[str] = (),
    *,
    options: Options | None = None,
    out: Path | None = None,
    sourcepath: Sequence[Path] = (),
    progress: Callable[[str], None] = lambda status: None,
) -> list[Ported]:
    """Classes that an earlier run wrote to `out` count as ported. Writes nothing."""
    formatted = _formatter()
    earlier = {path.stem for path in out.rglob("*.py")} if out else set()
    progress("Reading the Java")
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, _DEEPEST_CALLS))
    try:
        program = read_program(sources, classpath, sourcepath, earlier)
        plan = Plan(program, options or Options(), out)
        ported = []
        for number, unit in enumerate(plan.units, 1):
            progress(f"Porting {number} of {len(plan.units)}: {unit.path.name}")
            ported.append(_ported(plan, unit, formatted))
    except RecursionError:
        raise GeneratorError("The Java is nested too deeply to be ported.") from None
    finally:
        sys.setrecursionlimit(limit)
    _check_distinct(ported)
    return ported


def _formatter() -> Callable[[str], str]:
    try:
        import black.mode
    except ModuleNotFoundError:
        raise GeneratorError(EXTRA_NEEDED) from None
    mode = black.Mode({black.mode.TargetVersion.PY311})
    return lambda text: black.format_str(text, mode=mode)


def _ported(plan: Plan, unit: Unit, formatted: Callable[[str], str]) -> Ported:
    top = unit.classes[0].symbol
    text, todos = module(plan, unit)
    return Ported(
        unit.path,
        plan.origins.module(top),
        plan.origins.path(top),
        formatted(text),
        sum(count_statements(each, unit) for each in unit.classes),
        todos,
        any(junit.has_tests(each.symbol) for each in unit.classes),
    )


def _check_distinct(ported: Sequence[Ported]) -> None:
    by_path: dict[str, Ported] = {}
    for each in ported:
        other = by_path.setdefault(os.path.normcase(each.path), each)
        if other is not each:
            raise GeneratorError(
                f"{other.source} and {each.source} would both become {each.path}."
            )
