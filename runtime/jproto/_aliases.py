"""Other names for the runtime's modules: shaded packages, and old paths in pickles."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

from jproto._class_modules import ClassModule
from jproto._packages import java_package


class _AliasFinder:
    """Makes each module of an alias package a copy of the runtime's module."""

    def __init__(self) -> None:
        self.targets: dict[str, str] = {}

    def _target(self, name: str) -> str | None:
        package, _, member = name.rpartition(".")
        return f"{self.targets[package]}.{member}" if package in self.targets else None

    def find_spec(
        self,
        name: str,
        path: Sequence[str] | None = None,
        target: ModuleType | None = None,
    ) -> ModuleSpec | None:
        real = self._target(name)
        if real is None:
            return None
        from importlib.util import find_spec  # Slow to import.

        if find_spec(real) is None:
            return None
        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return ClassModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        real = importlib.import_module(str(self._target(module.__name__)))
        vars(module).update(
            (name, value)
            for name, value in vars(real).items()
            if name[:2] != "__" or name in ("__all__", "__getattr__")
        )


_FINDER = _AliasFinder()
# Last, so that real modules in an alias package come first.
sys.meta_path.append(_FINDER)


def redirect(name: str, target: str) -> None:
    """Let the modules that the package `name` lacks be those of `target`."""
    _FINDER.targets[name] = target


def forward(module: str, name: str, target: str) -> None:
    """Let `module`, which is being imported, give a class that has moved to `target`."""

    def find(wanted: str) -> object:
        if wanted != name:
            raise AttributeError(f"module {module!r} has no attribute {wanted!r}")
        return getattr(importlib.import_module(target), name)

    vars(sys.modules[module])["__getattr__"] = find


def alias_package(name: str, target: str) -> None:
    """Make the package `name`, which is being imported, an alias of `target`."""
    redirect(name, target)
    java_package(name)
    package = sys.modules[name]
    classes = {*package.__all__, *importlib.import_module(target).__all__}
    vars(package)["__all__"] = sorted(classes)
