"""Finds generated packages that have the name of an installed one."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from protoc_gen_jproto._cli.installed import folders_of, path_without, specs_of
from protoc_gen_jproto._python.rendering import HEADER


def shadowing_warnings(out: Path, files: Collection[str]) -> Iterator[str]:
    real = os.path.realpath(out)
    for name, origin in _clashes("", files, path_without([out])):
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
        specs = list(specs_of(name, search_path, is_top_level=not package))
        origins = [s.origin for s in specs if s.origin and not _is_shared(s.origin)]
        # Namespace packages and jproto's own merge with ours, so look further down.
        folders = folders_of(specs)
        if origins:
            yield package + name, origins[0]
        elif folders:
            yield from _clashes(f"{package}{name}.", filter(None, inner), folders)


def _is_shared(origin: str) -> bool:
    """Whether it is jproto's runtime, or bindings."""
    try:
        with open(origin, "rb") as stream:
            start = stream.read(4096)
    except OSError:
        return False
    return start.startswith(HEADER.encode()) or b"java_package" in start
