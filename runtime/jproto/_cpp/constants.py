"""Members that have two meanings in Java, where fields and methods do not clash."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jproto._cpp.pointer import Pointer


class Constant(int):
    """A number that is also a method which returns it."""

    __slots__ = ()

    def __call__(self) -> int:
        return int(self)


def shared(getter: Callable[..., Any], name: str, *, indexed: bool) -> Any:
    """A field's getter that has the name of an inherited method, such as `limit`.

    Arguments that the getter cannot take go to the inherited method.
    """

    def method(self: Pointer, *arguments: Any) -> Any:
        from jproto._cpp.generated import Message

        is_index = len(arguments) == 1 and hasattr(arguments[0], "__index__")
        if is_index if indexed else not arguments:
            return getter(self, *arguments)
        return getattr(Message, name)(self, *arguments)

    method.__name__, method.__doc__ = name, getter.__doc__
    return method
