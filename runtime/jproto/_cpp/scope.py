"""`PointerScope`."""

from __future__ import annotations

from collections.abc import Iterator
from contextvars import ContextVar
from typing import TYPE_CHECKING, Self

from jproto._class_modules import LazyModule
from jproto._cpp.arguments import wrong_type
from jproto._java.lists import FrozenList
from jproto._lang import IllegalArgumentException, JavaObject

if TYPE_CHECKING:
    from jproto._cpp import pointer as _pointer
else:
    _pointer = LazyModule("jproto._cpp.pointer")

# Innermost first. Each thread and each asyncio task has its own.
_SCOPES: ContextVar[tuple[PointerScope, ...]] = ContextVar("scopes", default=())


def _open_scopes() -> list[PointerScope]:
    # A task may outlive a scope that it inherited.
    return [scope for scope in _SCOPES.get() if scope._is_open]


def attach_to_scope(pointer: _pointer.Pointer) -> None:
    """Give a newly allocated pointer to the innermost scope that takes its class."""
    for scope in _SCOPES.get():
        if scope._is_open and scope._takes(pointer):
            scope.attach(pointer)
            return


class PointerScope(JavaObject):
    """Releases, when it closes, the pointers that were constructed while it was open."""

    __module__ = "org.bytedeco.javacpp.PointerScope"

    def __init__(self, *forClasses: type[_pointer.Pointer]) -> None:
        for cls in forClasses:
            if not isinstance(cls, type):
                raise wrong_type(cls, "a class")
        self._classes = forClasses
        self._pointers: list[_pointer.Pointer] = []
        self._is_open = True
        self._is_extended = False
        _SCOPES.set((self, *_open_scopes()))

    @staticmethod
    def getInnerScope() -> PointerScope | None:
        return next(iter(_open_scopes()), None)

    @staticmethod
    def getScopeIterator() -> Iterator[PointerScope]:
        return FrozenList(_open_scopes()).iterator()

    def forClasses(self) -> tuple[type[_pointer.Pointer], ...] | None:
        return self._classes or None

    def _takes(self, pointer: _pointer.Pointer) -> bool:
        return not self._classes or isinstance(pointer, self._classes)

    def attach(self, pointer: _pointer.Pointer, /) -> Self:
        if not hasattr(pointer, "retainReference"):
            raise wrong_type(pointer, "a Pointer")
        if not self._takes(pointer):
            raise IllegalArgumentException(
                f"This scope does not take a {type(pointer).__qualname__}"
            )
        self._pointers.append(pointer.retainReference())
        return self

    def detach(self, pointer: _pointer.Pointer, /) -> Self:
        """Release the scope's reference. Retain the pointer first, to keep it."""
        if pointer in self._pointers:
            self._pointers.remove(pointer)
        pointer.releaseReference()
        return self

    def extend(self) -> Self:
        """Make the next `close()` keep the pointers."""
        self._is_extended = True
        return self

    def deallocate(self) -> None:
        """Free the pointers, whoever else has retained them."""
        while self._pointers:
            self._pointers.pop().deallocate()

    def close(self) -> None:
        while self._pointers and not self._is_extended:
            self._pointers.pop().releaseReference()
        self._is_open = self._is_extended = False
        _SCOPES.set(tuple(_open_scopes()))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
