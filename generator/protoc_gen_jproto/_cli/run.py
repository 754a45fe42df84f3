"""One round of `jproto generate`, from targets to an exit status."""

from __future__ import annotations

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from enum import IntEnum

from protoc_gen_jproto._cli import manifest
from protoc_gen_jproto._cli.api.changes import Change, report
from protoc_gen_jproto._cli.bindings import generate_bindings
from protoc_gen_jproto._cli.console import Console, counted
from protoc_gen_jproto._cli.folder import Folder
from protoc_gen_jproto._cli.hazards import output_warnings
from protoc_gen_jproto._cli.locking import lock_for
from protoc_gen_jproto._cli.plan import Plan, plan_folder
from protoc_gen_jproto._cli.protoc import SchemaError
from protoc_gen_jproto._cli.reuse.cache import save_caches
from protoc_gen_jproto._cli.shadowing import shadowing_warnings
from protoc_gen_jproto._cli.targets import Target
from protoc_gen_jproto._cli.writing import apply
from protoc_gen_jproto._errors import GeneratorError

_MOST_FILES_SHOWN = 40


class Status(IntEnum):
    DONE = 0
    STALE = 1
    ERROR = 2
    BREAKING = 3


@dataclass(frozen=True)
class Mode:
    check: bool
    fail_on_breaking: bool
    quiet: bool
    is_whole: bool
    """Whether the targets are all that their output folders should hold."""
    jobs: int | None = None
    """The most processes that generate at once; by default one for each core."""


def run(targets: Sequence[Target], mode: Mode, console: Console) -> Status:
    gc.disable()  # The model is large, and lives until the round ends.
    try:
        with console.progress():
            status, lines = _run(targets, mode, console)
    except (GeneratorError, OSError) as error:
        if isinstance(error, SchemaError):
            console.complain(error.diagnostics)
        console.error(error)
        return Status.ERROR
    finally:
        gc.enable()
    if status or not mode.quiet:
        console.say("\n".join(lines))
    return status


def _run(
    targets: Sequence[Target], mode: Mode, console: Console
) -> tuple[Status, list[str]]:
    by_out: dict[str, list[Target]] = {}
    for target in targets:
        by_out.setdefault(os.path.realpath(target.out), []).append(target)
    with ExitStack() as locks:
        # Schemas are read under the lock, so the last run to write has the newest.
        # The fixed order keeps two runs from waiting for each other.
        for _, group in sorted(by_out.items()):
            console.status = f"Waiting for another run to finish with {group[0].out}"
            locks.enter_context(lock_for(group[0].out))
        plans = [_plan(group, mode, console) for group in by_out.values()]
        for warning in output_warnings(plans):
            console.warn(warning)
        console.status = "Comparing the API"
        changes = [change for plan in plans for change in _changes(plan)]
        lines = list(report(changes))
        breaking = sum(change.is_breaking for change in changes)
        if mode.check:
            lines += (line for plan in plans for line in _staleness(plan))
        if mode.fail_on_breaking and breaking:
            lines.append(
                f"{counted(breaking, 'breaking change')}; nothing was written."
            )
            return Status.BREAKING, lines
        if mode.check:
            is_stale = any(plan.is_stale for plan in plans)
            return Status.STALE if is_stale else Status.DONE, lines
        console.status = "Writing"
        apply(plans)
        for plan in plans:
            caches = [run.cache for run in plan.runs if plan.manifest]
            save_caches(plan.folder.path, caches)
        return Status.DONE, [*lines, *map(_summary, plans)]


def _plan(targets: Sequence[Target], mode: Mode, console: Console) -> Plan:
    folder = Folder(targets[0].out)
    runs = [generate_bindings(t, folder, mode.jobs, console) for t in targets]
    console.status = f"Reading {folder.path}"
    plan = plan_folder(folder, runs, mode.is_whole)
    for warning in (*plan.warnings, *shadowing_warnings(folder.path, plan.wanted)):
        console.warn(warning)
    return plan


def _changes(plan: Plan) -> list[Change]:
    if not (plan.writes or plan.removals):
        return []
    from protoc_gen_jproto._cli.api.sides import changes_of

    return changes_of(plan)


def _summary(plan: Plan) -> str:
    if not (plan.writes or plan.removals):
        manifest_note = "; its manifest was rewritten" if plan.changes_manifest else ""
        return f"{plan.folder.path} is up to date{manifest_note}."
    unchanged = len(plan.wanted) - len(plan.writes)
    return (
        f"{plan.folder.path}: {counted(len(plan.writes), 'file')} written, "
        f"{len(plan.removals)} removed, {unchanged} unchanged."
    )


def _staleness(plan: Plan) -> Iterator[str]:
    folder = plan.folder
    if not plan.is_stale:
        yield _summary(plan)
        return
    reasons = [
        *((f, "differs") for f in plan.writes if folder.exists(f)),
        *((f, "is no longer generated") for f in sorted(plan.removals)),
        *((f, "is missing") for f in plan.writes if not folder.exists(f)),
    ]
    if plan.changes_manifest:
        reasons.append((manifest.NAME, "differs" if folder.listed else "is missing"))
    yield f"{folder.path} is stale; run the command without --check."
    yield from (f"  {file} {why}" for file, why in reasons[:_MOST_FILES_SHOWN])
    if len(reasons) > _MOST_FILES_SHOWN:
        yield f"  and {len(reasons) - _MOST_FILES_SHOWN} more"
