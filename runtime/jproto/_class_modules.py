"""The module of a class, which stands for that class in imports and in patches.

These modules have no attribute of their own but special ones, since any other name
could be that of a member of the class.
"""

from __future__ import annotations

import importlib
import sys
from types import MethodType, ModuleType
from typing import Any, NamedTuple

_MISSING: Any = object()
# A class has these too, but on a module they are about the module.
_OF_THE_MODULE = frozenset("""
    __annotate__ __annotations__ __class__ __dict__ __doc__ __name__
    """.split())


class NamedModule(ModuleType):
    """Pickled and copied by name, as cloudpickle and dill do only for plain modules."""

    def __reduce__(self) -> tuple[Any, ...]:
        return importlib.import_module, (self.__name__,)


class ClassModule(NamedModule):
    """Offers the members of the class that it is named after, and changes them there."""

    @property
    def __path__(self) -> list[str]:  # type: ignore[override]
        """Python looks for a nested class only in what has a path."""
        if sys.modules.get(self.__name__) is self:
            # Python does not wait for a parent that another thread is importing.
            __import__(self.__name__)
        if class_of(self) is None:
            raise AttributeError("__path__")
        return []

    def __getattr__(self, name: str) -> Any:
        cls = class_of(self)
        if cls is not None:
            if name == "__all__":
                return _public_names(self, cls)
            if name == _last_name(self):
                return cls
            if not _is_special(name) and hasattr(cls, name):
                return getattr(cls, name)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __dir__(self) -> list[str]:
        return sorted({*vars(self), *getattr(self, "__all__", ())})

    def __setattr__(self, name: str, value: object) -> None:
        if type(value) is NestedModule and value.__name__ == f"{self.__name__}.{name}":
            return  # The import system binds it here, where its class belongs.
        cls = class_of(self)
        if cls is None or not _is_member(self, cls, name):
            super().__setattr__(name, value)
        elif not _undo_change(self, cls, name, value):
            _change(self, cls, name, value)

    def __delattr__(self, name: str) -> None:
        cls = class_of(self)
        if cls is None or not _is_member(self, cls, name):
            super().__delattr__(name)
        elif not _undo_change(self, cls, name, _MISSING):
            if name in vars(cls) or name not in vars(self):
                delattr(cls, name)
            vars(self).pop(name, None)


class NestedModule(ClassModule):
    """That of a nested class. It has no file, and holds nothing itself."""


class LazyModule:
    """Stands in for a module until one of its classes is named."""

    __slots__ = ("__module_name",)

    def __init__(self, name: str) -> None:
        self.__module_name = name

    def __getattr__(self, name: str) -> Any:
        return getattr(importlib.import_module(self.__module_name), name)

    def __reduce__(self) -> tuple[Any, ...]:
        return LazyModule, (self.__module_name,)

    def __repr__(self) -> str:
        return f"<lazy module {self.__module_name!r}>"


def class_of(module: ModuleType) -> type | None:
    """The class that has the module's own name. This imports nothing."""
    if type(module) is NestedModule:
        parent = sys.modules.get(module.__name__.rpartition(".")[0])
        return None if parent is None else nested_class(parent, _last_name(module))
    member = vars(module).get(_last_name(module))
    return member if isinstance(member, type) else None


def nested_class(module: ModuleType, name: str) -> type | None:
    owner = class_of(module)
    member = None if owner is None else _declared(owner, name)
    return member if isinstance(member, type) and not _is_special(name) else None


def _last_name(module: ModuleType) -> str:
    name: str = vars(module).get("__name__", "")
    return name.rpartition(".")[2]


def _is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def _declared(cls: type, name: str) -> Any:
    """As it stands in the class or in a base, without running a descriptor."""
    return next((vars(c)[name] for c in cls.__mro__ if name in vars(c)), _MISSING)


def _public_names(module: ModuleType, cls: type) -> list[str]:
    """What `import *` takes from a module that does not say: also Java's statics."""
    names = {_last_name(module)}
    names.update(name for name in vars(module) if not name.startswith("_"))
    for name in dir(cls):
        # Java puts an underscore before a name that would start with a digit.
        if not name.startswith("_") or name[1:2].isdigit():
            member = _declared(cls, name)
            if not hasattr(type(member), "__get__") or isinstance(member, MethodType):
                names.add(name)
            elif getattr(cls, name, member) is not member:
                names.add(name)
    return sorted(names)


def _is_member(module: ModuleType, cls: type, name: str) -> bool:
    """Whether a change of `name` is meant for the class."""
    if name in _OF_THE_MODULE or name == _last_name(module):
        return False
    if _declared(cls, name) is not _MISSING:
        return True
    return not (_is_special(name) or hasattr(module, name))


class _Before(NamedTuple):
    """What a change replaced. Tools put back what they read, not what was declared."""

    read: Any
    in_class: Any
    in_module: Any


_CHANGES: dict[tuple[ModuleType, str], list[_Before]] = {}


def _change(module: ModuleType, cls: type, name: str, value: object) -> None:
    before = _Before(
        getattr(module, name, _MISSING),
        vars(cls).get(name, _MISSING),
        vars(module).get(name, _MISSING),
    )
    setattr(cls, name, value)
    if name in vars(module):
        vars(module)[name] = value
    _CHANGES.setdefault((module, name), []).append(before)


def _undo_change(module: ModuleType, cls: type, name: str, value: object) -> bool:
    """Undo the last change if `value` is what it replaced, or if it is being deleted."""
    changes = _CHANGES.get((module, name))
    if not changes:
        return False
    read, in_class, in_module = changes[-1]
    is_same = value is read or (isinstance(value, MethodType) and value == read)
    if not (is_same or value is _MISSING):
        return False
    changes.pop()
    if in_class is not _MISSING:
        setattr(cls, name, in_class)
    elif name in vars(cls):
        delattr(cls, name)
    if in_module is not _MISSING:
        vars(module)[name] = in_module
    return True
