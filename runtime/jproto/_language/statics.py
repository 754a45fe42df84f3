"""Initialises a class when it is first used, as Java does."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any

from jproto._language.classes import constructor


class pending:
    """Marks a static field that the `static_initializer` sets. Until then it is `value`."""

    def __new__(cls, value: object = None, /) -> Any:
        made = super().__new__(cls)
        made.value = value
        return made

    value: object


class static_initializer:
    """Runs once, before a pending field, a static method or a constructor is used.

    Until then each of those is a `_Trigger`. Afterwards the class is a plain one.
    """

    def __init__(self, initialize: Callable[[], None], /) -> None:
        self._initialize = initialize
        self._lock = threading.RLock()
        self._members: dict[str, Any] = {}
        self._has_begun = False
        self._failure: BaseException | None = None

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner = owner
        for key, member in list(vars(owner).items()):
            is_entry = isinstance(member, staticmethod | constructor)
            if is_entry or isinstance(member, pending) or key == "__init__":
                self._members[key] = getattr(member, "value", member)
                setattr(owner, key, _Trigger(self, key))

    def __call__(self) -> None:
        with self._lock:  # Other threads wait, and this one may come back.
            if self._failure is not None:
                raise self._failure
            if self._has_begun:
                return
            self._has_begun = True
            try:
                for base in reversed(self._owner.__mro__[1:]):
                    for member in list(vars(base).values()):
                        if isinstance(member, static_initializer):
                            member()
                self._initialize()
            except BaseException as failure:
                self._failure = failure
                raise
            for key, member in self._members.items():
                if isinstance(vars(self._owner)[key], _Trigger):
                    setattr(self._owner, key, member)

    def member(self, name: str) -> Any:
        self()
        member = vars(self._owner)[name]
        return self._members[name] if isinstance(member, _Trigger) else member


class _Trigger:
    def __init__(self, initializer: static_initializer, name: str) -> None:
        self._initializer = initializer
        self._name = name

    def __get__(self, instance: object, owner: type, /) -> Any:
        member = self._initializer.member(self._name)
        bind = getattr(type(member), "__get__", None)
        return member if bind is None else bind(member, instance, owner)
