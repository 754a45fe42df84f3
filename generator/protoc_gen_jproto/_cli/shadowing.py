"""Finds generated packages that have the name of an installed one."""

from __future__ import annotations

import importlib.machinery
import os
import pkgutil
import sys
from collections.abc import Collection, Iterable, Iterator
from importlib.machinery import ModuleSpec
from pathlib import Path

from protoc_gen_jproto._python.rendering import HEADER


def shadowing_warnings(out: Path, files: Collection[str]) -> Iterator[str]:
    real = os.path.realpath(out)
    elsewhere = [entry for entry in sys.path if os.path.realpath(entry) != real]
    for name, origin in _clashes("", files, elsewhere):
        # An editable install may lead back to the output folder.
        own = Path(real, *name.split("."), "__init__.py")
        if Path(os.path.realpath(origin)) != own:
            yield (
                f"the generated package {name} would hide the installed one "
                f"({origin}), or be hidden by it. Move it with prefix=PKG (--prefix) "
                f"or rename={name}:NEW (--rename)."
            )


def _clashes(
    package: str, files: Iterable[str], search_path: list[str]
) -> Iterator[tuple[str, str]]:
    """Each clashing name below `package`, and the installed file that has it too."""
    below: dict[str, list[str]] = {}
    for file in files:
        first, slash, rest = file.partition("/")
        name = first if slash else first.partition(".")[0]
        if name != "__init__":
            below.setdefault(name, []).append(rest)
    for name, inner in sorted(below.items()):
        specs = list(_specs(name, search_path, is_top_level=not package))
        origins = [s.origin for s in specs if s.origin and not _is_shared(s.origin)]
        # Namespace packages and jproto's own merge with ours, so look further down.
        folders = [f for spec in specs for f in spec.submodule_search_locations or ()]
        if origins:
            yield package + name, origins[0]
        elif folders:
            yield from _clashes(f"{package}{name}.", filter(None, inner), folders)


def _specs(name: str, path: list[str], is_top_level: bool) -> Iterator[ModuleSpec]:
    """Looks `name` up without importing anything."""
    for entry in path:
        finder = pkgutil.get_importer(entry)
        if finder and (spec := finder.find_spec(name)):
            yield spec
    for hook in sys.meta_path if is_top_level else ():  # Editable installs use these.
        if hook is not importlib.machinery.PathFinder and hasattr(hook, "find_spec"):
            if spec := hook.find_spec(name, None):
                yield spec


def _is_shared(origin: str) -> bool:
    """Whether it is jproto's runtime, or bindings."""
    try:
        with open(origin, "rb") as stream:
            start = stream.read(4096)
    except OSError:
        return False
    return start.startswith(HEADER.encode()) or b"java_package" in start
