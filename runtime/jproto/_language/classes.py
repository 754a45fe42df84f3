"""Further constructors, late nested classes, lambdas as objects, and frozen objects."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

T = TypeVar("T")
C = TypeVar("C", bound=type)
P = ParamSpec("P")


class constructor(Generic[P]):
    """A constructor beside `__init__`.

    On the class it makes an object. On an object it initialises that, as `this(...)` and
    `super(...)` do.
    """

    def __init__(self, initialize: Callable[Concatenate[Any, P], None], /) -> None:
        self._initialize = initialize
        self.__doc__ = initialize.__doc__

    def __get__(self, instance: T | None, owner: type[T], /) -> Callable[P, T]:
        def construct(*arguments: P.args, **keywords: P.kwargs) -> T:
            made = owner.__new__(owner) if instance is None else instance
            self._initialize(made, *arguments, **keywords)
            return made

        return construct


def nested_in(outer: type, name: str = "", /) -> Callable[[C], C]:
    """Makes a class a member of `outer`, inside which its base did not yet exist."""

    def nest(cls: C) -> C:
        cls.__name__ = name or cls.__name__
        cls.__qualname__ = f"{outer.__qualname__}.{cls.__name__}"
        setattr(outer, cls.__name__, cls)
        return cls

    return nest


def implement(interface: Callable[..., T], /, **method: Callable[..., Any]) -> T:
    """A lambda as an object of a functional interface."""
    made: T = object.__new__(_implementation(interface, *method))
    vars(made).update(method)
    return made


@functools.cache
def _implementation(interface: Any, name: str) -> Any:
    members: dict[str, Any] = {name: None}
    if name == "iterator":
        members["__iter__"] = lambda self: self.iterator()
    return type(interface)(f"{interface.__name__}Lambda", (interface,), members)


def not_a_test(method: T, /) -> T:
    """Keeps pytest from running a method just because of its name."""
    vars(method)["__test__"] = False
    return method


def frozen(cls: C, /) -> C:
    """Lets each field of an object be set only once."""

    def set_once(self: object, name: str, value: object) -> None:
        if name in vars(self):
            refuse(self, name)
        object.__setattr__(self, name, value)

    def refuse(self: object, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen: {name} cannot change")

    for name, method in (("__setattr__", set_once), ("__delattr__", refuse)):
        setattr(cls, name, method)
    return cls
