"""Per-type versions of the two methods that every built message passes through."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from jproto._core.values import ABSENT, NOTHING_OPEN

if TYPE_CHECKING:
    from jproto._core.message_type import MessageType

F = TypeVar("F", bound=Callable[..., Any])

_new = object.__new__


def with_own_code(function: F) -> F:
    """The interpreter tunes a code object to the classes that it meets, so closures
    that meet different classes are faster with a copy each."""
    function.__code__ = function.__code__.replace()
    return function


def specialize(message_type: MessageType) -> None:
    """Give a generated class its own `newBuilder`, and its builder its own `build`."""
    message_class: Any = message_type.message_class
    builder_class: Any = message_type.builder_class
    values_class = message_type.values
    from_prototype = message_class.newBuilder

    @with_own_code
    def newBuilder(prototype: Any = ABSENT, /) -> Any:
        """An empty builder, or one that starts from `prototype`."""
        if prototype is not ABSENT:
            return from_prototype(prototype)
        builder = _new(builder_class)
        builder._v = builder._w = values_class()
        builder._open = NOTHING_OPEN
        builder._links = None
        return builder

    @with_own_code
    def build(self: Any) -> Any:
        """The message."""
        if self._open or self._links:
            self._freeze()
        self._w = None
        message = _new(message_class)
        message._v = message._o = self._v
        return message

    # Named by their public paths, so that they can be pickled.
    for function, owner in ((newBuilder, message_class), (build, builder_class)):
        function.__module__ = owner.__module__
        function.__qualname__ = f"{owner.__qualname__}.{function.__name__}"
    message_class.newBuilder = staticmethod(newBuilder)
    if not message_type.may_be_incomplete:
        builder_class.build = build
