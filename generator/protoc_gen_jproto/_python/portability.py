"""Finds output files that macOS or Windows would merge, or take for a device."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from posixpath import basename, dirname

from protoc_gen_jproto._errors import GeneratorError

# Windows reserves them with any extension too.
_DEVICE = re.compile(r"(?i)(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)")
_CURE = (
    "Change the name in the schema (java_outer_classname names the outer class), move "
    "a package with rename=OLD:NEW, or leave the schema out."
)


def platform_ignores_case() -> bool:
    """What its usual file system does."""
    return sys.platform in ("darwin", "win32", "cygwin")


def portability_warnings(
    files: Iterable[str], ignores_case: Callable[[], bool] = platform_ignores_case
) -> Iterator[str]:
    """For what would break elsewhere. What would break here is an error."""
    paths = _with_folders(files)
    # Folders that differ in case are named once, without all that is in them.
    spellings: dict[tuple[str, str], list[str]] = {}
    for path in paths:
        spellings.setdefault((dirname(path), basename(path).casefold()), []).append(
            path
        )
    for twins in spellings.values():
        if len(twins) > 1:
            fault = f"{' and '.join(twins)} differ only in case"
            if ignores_case():
                raise GeneratorError(
                    f"{fault}, so one would replace the other. {_CURE}"
                )
            yield f"{fault}, so on macOS or Windows one replaces the other. {_CURE}"
    for path in paths:
        if _DEVICE.match(basename(path)):
            fault = f"{path} has a name that Windows reserves for a device"
            if sys.platform == "win32":
                raise GeneratorError(f"{fault}. {_CURE}")
            yield f"{fault}, so it cannot be copied there. {_CURE}"


def _with_folders(files: Iterable[str]) -> list[str]:
    paths: set[str] = set()
    for path in files:
        # A stub has the name of its module.
        while path and path not in paths and not path.endswith(".pyi"):
            paths.add(path)
            path = dirname(path)
    return sorted(paths)
