"""Chooses among Java overloads that come from different fields but share one name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

Candidate = tuple[Any, ...]
"""A bound method, then the type of each of its parameters."""


def dispatch(
    arguments: tuple[Any, ...],
    *candidates: Candidate,
    inherited: Callable[..., Any] | None = None,
) -> Any:
    """Call the first candidate that takes the arguments, else the inherited method."""
    fitting = [c for c in candidates if len(c) == len(arguments) + 1]
    for method, *types in fitting:
        if all(map(isinstance, arguments, types)):
            return method(*arguments)
    if inherited is not None:
        return inherited(*arguments)
    if not fitting:
        raise TypeError(f"No overload takes {len(arguments)} arguments")
    return fitting[0][0](*arguments)


class also_static:
    """An instance method that has the name of a static one, which stays callable."""

    def __init__(self, method: Callable[..., Any]) -> None:
        self._method = method

    def __get__(self, instance: object, owner: Any) -> Callable[..., Any]:
        if instance is not None:
            return partial(self._method, instance)
        return partial(self._on_class, owner)

    def _on_class(self, owner: Any, *arguments: Any) -> Any:
        if arguments:
            return self._method(*arguments)
        return _static(owner, self._method.__name__)()


def _static(owner: Any, name: str) -> Callable[[], Any]:
    for base in owner.__mro__:
        if isinstance(vars(base).get(name), classmethod):
            return vars(base)[name].__get__(None, owner)  # type: ignore[no-any-return]
    raise TypeError(f"{owner.__qualname__}.{name} needs an instance")
