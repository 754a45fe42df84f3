"""Makes a Python package act as a Java one: its members are classes, loaded on demand."""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from jproto._class_modules import (
    ClassModule,
    NamedModule,
    NestedModule,
    class_of,
    nested_class,
)

_SUPPLIED = (
    "com.google.rpc",
    "io_.grpc.health.v1",
    "io_.grpc.reflection.v1",
    "io_.grpc.reflection.v1alpha",
)
"""Users generate these too, so the runtime's bindings serve only where theirs lack."""


class PackageOfClasses(NamedModule):
    """Binds a class where the import system would bind the module of that class."""

    def __setattr__(self, name: str, value: object) -> None:
        if _is_submodule(self, name, value):
            assert isinstance(value, ModuleType)
            cls = class_of(value)
            if type(value) in (ModuleType, ClassModule):
                value.__class__ = ModuleType if cls is None else ClassModule
            value = cls or value
        super().__setattr__(name, value)


class JavaPackage(PackageOfClasses):
    def __getattr__(self, name: str) -> object:
        if name == "__all__":
            return _class_names(self)
        if name.isidentifier() and not (name.startswith("__") and name.endswith("__")):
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
        return sorted({*vars(self), *self.__all__})  # type: ignore[misc]


def _is_submodule(package: ModuleType, name: str, value: object) -> bool:
    """Whether `value` is the module `name` of `package`, and not a subpackage."""
    return (
        isinstance(value, ModuleType)
        and value.__name__ == f"{package.__name__}.{name}"
        and "__path__" not in vars(value)
    )


def _class_names(package: ModuleType) -> list[str]:
    """What `import *` takes: as in Java, the classes and not the subpackages."""
    import pkgutil  # Slow to import.

    _extend_path(package)
    found = pkgutil.iter_modules([*package.__path__, *_last_resort(package)])
    names = {name for _, name, is_package in found if not is_package}
    return sorted(filter(str.isidentifier, names - {"__main__"}))


def java_package(name: str) -> None:
    """Turn the package or module `name`, which is being imported, into a Java package."""
    package = sys.modules[name]
    package.__class__ = JavaPackage
    if "__path__" not in vars(package) and package.__spec__:
        package.__path__ = package.__spec__.submodule_search_locations = []
        package.__package__ = name
    _extend_path(package)
    # Another thread may have imported a submodule before this ran.
    for member, value in vars(package).copy().items():
        if _is_submodule(package, member, value):
            setattr(package, member, value)


def class_module(name: str) -> None:
    """Let the module `name`, which is about to define a class, stand for that class."""
    module = sys.modules.get(name)
    if type(module) is ModuleType:
        module.__class__ = ClassModule
    package_name, _, last = name.rpartition(".")
    package = sys.modules.get(package_name)
    if package is not None:
        # Python does not wait for a parent that another thread is importing.
        __import__(package_name)
    if isinstance(package, JavaPackage) and isinstance(vars(package).get(last), type):
        vars(package).pop(last, None)  # A reload is replacing that class.


def _extend_path(package: ModuleType) -> None:
    """Let several folders or archives share a package. pkgutil's way is slow to import."""
    parent = above = package.__name__.rpartition(".")[0]
    while above and not isinstance(sys.modules.get(above), JavaPackage):
        above = above.rpartition(".")[0]
    if above:
        _extend_path(sys.modules[above])  # Namespaces between follow by themselves.
    roots = getattr(sys.modules.get(parent), "__path__", ()) if parent else sys.path
    for root in list(roots):
        # By its last name, because a namespace's path would look up its parent again.
        spec = PathFinder.find_spec(package.__name__.rpartition(".")[2], [root])
        for folder in (spec and spec.submodule_search_locations) or ():
            if folder not in package.__path__:
                package.__path__.append(folder)


def _last_resort(package: ModuleType) -> list[str]:
    """The folder of the runtime's bindings for `package`, if it has any."""
    if package.__name__ not in _SUPPLIED:
        return []
    runtime = os.path.dirname(os.path.dirname(__file__))
    return [os.path.join(runtime, "_jproto_bindings", *package.__name__.split("."))]


class _ClassFinder:
    """Finds the modules of Java packages, and those of nested classes."""

    def find_spec(
        self,
        name: str,
        path: Sequence[str] | None = None,
        target: ModuleType | None = None,
    ) -> ModuleSpec | None:
        parent_name, _, last = name.rpartition(".")
        parent = sys.modules.get(parent_name)
        if isinstance(parent, ClassModule) and nested_class(parent, last):
            return ModuleSpec(name, _NestedLoader())  # type: ignore[arg-type]
        if name in _SUPPLIED and (spec := PathFinder.find_spec(name, path)):
            # A package from the start, since other threads do not wait for its code.
            spec.submodule_search_locations = spec.submodule_search_locations or []
            return spec
        is_open = isinstance(parent, JavaPackage) or parent_name in _SUPPLIED
        is_ours = is_open or isinstance(parent, PackageOfClasses)
        if parent is None or not is_ours or target is not None:
            return None
        if last.startswith("_") and not is_open:
            return None  # One of the runtime's own.
        spec = PathFinder.find_spec(name, path)
        if spec is None and is_open:
            _extend_path(parent)  # `sys.path` may have grown.
            spec = PathFinder.find_spec(name, [*parent.__path__, *_last_resort(parent)])
        if spec and spec.submodule_search_locations is None:
            spec.loader = _ClassLoader(spec.loader)  # type: ignore[assignment]
        return spec


class _NestedLoader:
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return NestedModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """Its members are looked up in its class."""


class _ClassLoader:
    """Makes a `ClassModule`, and leaves the rest to the real loader.

    Other threads see a module before its code runs, so that code cannot do this in time.
    """

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        spec.loader = self._loader
        return self._loader.create_module(spec) or ClassModule(spec.name)

    def __getattr__(self, name: str) -> Any:
        return getattr(super().__getattribute__("_loader"), name)


def _install(finder: Any) -> None:
    """Just before the finder that it calls, so that other tools' hooks keep their turn."""
    finders: list[Any] = sys.meta_path
    finders.insert(finders.index(PathFinder) if PathFinder in finders else 0, finder)


_install(_ClassFinder())
