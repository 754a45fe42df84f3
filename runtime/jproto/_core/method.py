"""The method that takes the place of a generated `def`. `method.h` has the C twin."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

Nullary: TypeAlias = Callable[[Any, Any], Any]
Unary: TypeAlias = Callable[[Any, Any, Any], Any]
Binary: TypeAlias = Callable[[Any, Any, Any, Any], Any]


def accessor(
    declared: Callable[..., Any],
    first_class: type,
    second_class: type,
    field: Any,
    through: Callable[[Any], Any] | None,
    absent: Any,
    least: int,
    most: int,
    nullary: Nullary,
    unary: Unary,
    binary: Binary,
) -> Callable[..., Any]:
    """Calls the function that takes `most` arguments, with `absent` for a missing one.

    An unusual call goes to `declared`, which also gives the name, signature and doc.
    `through` gets the record from a receiver that only points to one. In C that must be
    the receiver's first attribute.
    """
    run: Callable[..., Any] = (nullary, unary, binary)[most]
    classes = first_class, second_class

    @wraps(declared)
    def call(self: Any, /, *arguments: Any, **named: Any) -> Any:
        if not named and type(self) in classes and least <= len(arguments) <= most:
            target = self if through is None else through(self)
            return run(target, field, *arguments, *[absent] * (most - len(arguments)))
        return declared(self, *arguments, **named)

    return call
