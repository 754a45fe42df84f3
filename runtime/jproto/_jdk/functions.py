"""What Java's functional interfaces offer beside their one method."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

from jproto._java.objects import equal

P = ParamSpec("P")
T = TypeVar("T")
U = TypeVar("U")


class Functions:
    """Predicates, functions and suppliers are plain callables."""

    @staticmethod
    def identity(value: T, /) -> T:
        return value

    @staticmethod
    def constant(value: T, /) -> Callable[..., T]:
        return lambda *_: value

    @staticmethod
    def andThen(first: Callable[P, T], then: Callable[[T], U], /) -> Callable[P, U]:
        return lambda *values, **named: then(first(*values, **named))

    @staticmethod
    def negate(predicate: Callable[P, object], /) -> Callable[P, bool]:
        return Functions.andThen(predicate, lambda result: not result)

    @staticmethod
    def allOf(*predicates: Callable[..., object]) -> Callable[..., bool]:
        return lambda *values: all(predicate(*values) for predicate in predicates)

    @staticmethod
    def anyOf(*predicates: Callable[..., object]) -> Callable[..., bool]:
        return lambda *values: any(predicate(*values) for predicate in predicates)

    @staticmethod
    def isEqual(target: object, /) -> Callable[[Any], bool]:
        return lambda value: equal(target, value)

    @staticmethod
    def memoize(supplier: Callable[[], T], /) -> Callable[[], T]:
        """`supplier` succeeds at most once, however many threads ask."""
        lock = threading.RLock()
        kept: list[T] = []

        def get() -> T:
            with lock:
                if not kept:
                    kept.append(supplier())
                return kept[0]

        return get
