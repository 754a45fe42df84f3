"""Makes a Python package act as a Java one: its members are classes, loaded on demand."""

from __future__ import annotations

import importlib
import os
import sys
from types import ModuleType


class _JavaPackage(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name == "__all__":
            return _class_names(self)
        if not (name.startswith("__") and name.endswith("__")):
            path = f"{self.__name__}.{name}"
            try:
                module = importlib.import_module(path)
            except ModuleNotFoundError as error:
                if error.name != path:
                    raise
            else:
                setattr(self, name, module)
                return vars(self)[name]
        raise AttributeError(f"package {self.__name__!r} has no class {name!r}")

    def __dir__(self) -> list[str]:
        return sorted({*vars(self), *_class_names(self)})

    def __setattr__(self, name: str, value: object) -> None:
        # The import system binds each submodule here; users want its class.
        if isinstance(value, ModuleType) and not hasattr(value, "__path__"):
            member = vars(value).get(name)
            if isinstance(member, type):
                value = member
        super().__setattr__(name, value)


def _class_names(package: ModuleType) -> list[str]:
    """What `import *` takes: as in Java, the classes and not the subpackages."""
    files = (name for folder in package.__path__ for name in os.listdir(folder))
    modules = {name[:-3] for name in files if name.endswith(".py")}
    return sorted(modules - {"__init__"})


def java_package(name: str) -> None:
    """Turn the package `name`, which is being imported, into a Java package."""
    package = sys.modules[name]
    package.__class__ = _JavaPackage
    _extend_path(package)
    # Another thread may have imported a submodule before this ran.
    for member, value in list(vars(package).items()):
        if isinstance(value, ModuleType):
            setattr(package, member, value)


def _extend_path(package: ModuleType) -> None:
    """Let several output folders share a package; pkgutil's version is slow to import."""
    parent, _, last = package.__name__.rpartition(".")
    for root in sys.modules[parent].__path__ if parent else sys.path:
        folder = os.path.abspath(os.path.join(root, last))
        if folder not in package.__path__ and os.path.isdir(folder):
            package.__path__.append(folder)
