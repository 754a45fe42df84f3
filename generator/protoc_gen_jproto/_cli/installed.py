"""Looks up modules in this environment, without importing anything."""

from __future__ import annotations

import importlib.machinery
import os
import pkgutil
import sys
from collections.abc import Iterable, Iterator
from importlib.machinery import ModuleSpec
from pathlib import Path


def path_without(folders: Iterable[Path]) -> list[str]:
    real = set(map(os.path.realpath, folders))
    return [entry for entry in sys.path if os.path.realpath(entry) not in real]


def specs_of(name: str, path: list[str], is_top_level: bool) -> Iterator[ModuleSpec]:
    """Every module or package called `name` on `path`, not just the first."""
    for entry in path:
        finder = pkgutil.get_importer(entry)
        if finder and (spec := finder.find_spec(name)):
            yield spec
    for hook in sys.meta_path if is_top_level else ():  # Editable installs use these.
        if hook is not importlib.machinery.PathFinder and hasattr(hook, "find_spec"):
            if spec := hook.find_spec(name, None):
                yield spec


def folders_of(specs: Iterable[ModuleSpec]) -> list[str]:
    return [folder for s in specs for folder in s.submodule_search_locations or ()]


def is_installed(module: str, path: list[str]) -> bool:
    for depth, name in enumerate(module.split(".")):
        specs = list(specs_of(name, path, is_top_level=not depth))
        path = folders_of(specs)
    return any(spec.origin for spec in specs)
