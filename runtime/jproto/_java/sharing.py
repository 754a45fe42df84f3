"""Gives the same object again where Java keeps one, without keeping it alive."""

from __future__ import annotations

from typing import Any, TypeVar
from weakref import ref

T = TypeVar("T")

_in_use: dict[tuple[int, object], ref[Any]] = {}


def find(origin: object, kind: object) -> Any:
    """The `kind` of object that was made from `origin`, if it is still in use."""
    known = _in_use.get((id(origin), kind))
    return None if known is None else known()


def share(origin: object, kind: object, value: T) -> T:
    key, in_use = (id(origin), kind), _in_use
    # The callback holds `origin`, so that its id stays taken.
    in_use[key] = ref(value, lambda _, held=origin: in_use.pop(key, None))  # type: ignore[misc]
    return value
