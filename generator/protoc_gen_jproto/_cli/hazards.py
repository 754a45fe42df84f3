"""What may keep the planned bindings from importing, here or on another machine."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from protoc_gen_jproto._cli.manifest import files_of
from protoc_gen_jproto._cli.plan import Plan
from protoc_gen_jproto._cli.unbound import unbound_warnings
from protoc_gen_jproto._python.portability import (
    platform_ignores_case,
    portability_warnings,
)


def output_warnings(plans: Sequence[Plan]) -> Iterator[str]:
    """Raises an error for names that would overwrite each other in their folder."""
    listed = [files_of(plan.manifest) for plan in plans]
    for plan, files in zip(plans, listed, strict=True):
        probe = cache(partial(_ignores_case, plan.folder.path))
        yield from portability_warnings(files, probe)

    def will_exist(file: str) -> bool:
        return any(file in files for files in listed) or any(
            file not in plan.removals and os.path.isfile(plan.folder.path / file)
            for plan in plans
        )

    imports = [each for plan in plans for run in plan.runs for each in run.imports]
    yield from unbound_warnings(imports, [p.folder.path for p in plans], will_exist)


def _ignores_case(out: Path) -> bool:
    """Any system can mount either kind, and Windows and Linux decide by folder."""
    folder = next(f for f in (out, *out.absolute().parents) if f.is_dir())
    try:
        with tempfile.NamedTemporaryFile(prefix=".jproto-", dir=folder) as probe:
            return os.path.exists(folder / os.path.basename(probe.name).upper())
    except OSError:  # --check may run where it cannot write.
        return platform_ignores_case()
