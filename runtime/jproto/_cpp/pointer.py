"""`Pointer`: a position in a block, and a share in its lifetime."""

from __future__ import annotations

from typing import Any, Self, TypeVar, overload

from jproto._cpp.arguments import whole, wrong_type
from jproto._cpp.handles import Handle
from jproto._cpp.memory import NOTHING, Block, View
from jproto._cpp.scope import attach_to_scope
from jproto._lang import ABSENT, ClassCastException

P = TypeVar("P", bound="Pointer")


class Pointer(Handle):
    """`Pointer()` is null, and `Pointer(p)` points where `p` does."""

    __slots__ = ()
    __module__ = "org.bytedeco.javacpp.Pointer"

    _view: View | None

    def __init__(self, other: Pointer | None = None, /) -> None:
        self._cast(other)

    def _cast(self, other: Pointer | None) -> None:
        if other is None:
            self._place(View(NOTHING))
            return
        if not isinstance(other, Pointer):
            raise wrong_type(other, "a Pointer")
        view = other._viewed()
        if view.block.is_alive() and not self._suits(view.block):
            raise ClassCastException(
                f"This {type(other).__qualname__} does not point to "
                f"a {type(self).__qualname__}"
            )
        self._place(view.copy())

    def _suits(self, block: Block) -> bool:
        """Whether this class can point into `block`."""
        return True

    def _place(self, view: View) -> None:
        """Take a new or a changed view."""
        self._view = view

    def _own(self, block: Block, size: int) -> None:
        self._place(View(block, size))
        attach_to_scope(self)

    def _viewed(self) -> View:
        assert self._view is not None
        return self._view

    def isNull(self: Pointer | None, other: Pointer | None = ABSENT, /) -> bool:
        """Also static: `Pointer.isNull(p)` takes None."""
        pointer = self if other is ABSENT else other
        return pointer is None or not pointer._viewed().block.is_alive()

    def setNull(self) -> None:
        view = self._viewed()
        view.limit, view.capacity = map(view.resolved, (view.limit, view.capacity))
        view.block = NOTHING
        self._place(view)

    def _identity(self) -> tuple[int, int]:
        view = self._viewed()
        return view.block.identity(view.offset) if view.block.is_alive() else (0, 0)

    def address(self) -> int:
        """A number that identifies the target; 0 for a null pointer."""
        return sum(self._identity())

    @overload
    def position(self, /) -> int: ...
    @overload
    def position(self, position: int, /) -> Self: ...
    def position(self, position: int = ABSENT, /) -> int | Self:
        """Read or set the index of the current item.

        Overloads:
            position()
            position(position)
        """
        view = self._viewed()
        if position is ABSENT:
            return view.position
        view.position = whole(position)
        self._place(view)
        return self

    @overload
    def limit(self, /) -> int: ...
    @overload
    def limit(self, limit: int, /) -> Self: ...
    def limit(self, limit: int = ABSENT, /) -> int | Self:
        """Read or set the index at which the items end.

        Overloads:
            limit()
            limit(limit)
        """
        view = self._viewed()
        if limit is ABSENT:
            return view.resolved(view.limit)
        view.limit = whole(limit)
        self._place(view)
        return self

    @overload
    def capacity(self, /) -> int: ...
    @overload
    def capacity(self, capacity: int, /) -> Self: ...
    def capacity(self, capacity: int = ABSENT, /) -> int | Self:
        """Setting the capacity also sets the limit, and allocates nothing.

        Overloads:
            capacity()
            capacity(capacity)
        """
        view = self._viewed()
        if capacity is ABSENT:
            return view.resolved(view.capacity)
        view.limit = view.capacity = whole(capacity)
        self._place(view)
        return self

    @overload
    def getPointer(self, index: int = 0, /) -> Self: ...
    @overload
    def getPointer(self, cls: type[P], index: int = 0, /) -> P: ...
    def getPointer(self, cls_or_index: Any = 0, index: int = ABSENT, /) -> Any:
        """A new pointer, `index` items further on.

        Overloads:
            getPointer(index=0)
            getPointer(cls, index=0)
        """
        cls: Any = cls_or_index
        if not isinstance(cls_or_index, type) and index is ABSENT:
            cls, index = type(self), cls_or_index
        elif not (isinstance(cls_or_index, type) and issubclass(cls_or_index, Pointer)):
            raise wrong_type(cls_or_index, "a subclass of Pointer")
        index = 0 if index is ABSENT else whole(index)
        pointer = cls.__new__(cls)
        pointer._cast(self)
        view = pointer._viewed()
        view.limit = max(0, view.resolved(view.limit) - index)
        view.capacity = max(0, view.resolved(view.capacity) - index)
        view.offset += index
        pointer._place(view)
        return pointer

    def retainReference(self) -> Self:
        block = self._viewed().block
        if block.references is not None:
            block.references += 1
        return self

    def releaseReference(self) -> bool:
        """Free the target unless another reference is left; whether it was freed."""
        block = self._viewed().block
        if block.references is None:
            return False
        block.references -= 1
        if block.references > 0:
            return False
        block.free()
        return True

    def referenceCount(self) -> int:
        """-1 if the pointer does not own its target."""
        references = self._viewed().block.references
        return -1 if references is None else references

    def deallocate(self, deallocate: bool = True, /) -> None:
        """Free the target now, if the pointer owns it. False frees nothing."""
        block = self._viewed().block
        if deallocate and block.references is not None:
            block.free()

    def close(self) -> None:
        self.releaseReference()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.releaseReference()

    def equals(self, other: object, /) -> bool:
        """Compares address and position, not content."""
        return self.isNull() if other is None else self == other

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pointer):
            return NotImplemented
        classes = {type(self), type(other)}
        return (
            (len(classes) == 1 or Pointer in classes)
            and self._identity() == other._identity()
            and self._viewed().position == other._viewed().position
        )

    def hashCode(self) -> int:
        return (sum(self._identity()) + 2**31) % 2**32 - 2**31

    __hash__ = hashCode

    def toString(self) -> str:
        view = self._viewed()
        return (
            f"{type(self).__qualname__}[address={sum(self._identity()):#x},"
            f"position={view.position},limit={view.resolved(view.limit)},"
            f"capacity={view.resolved(view.capacity)}]"
        )

    __repr__ = toString


class ObjectPointer(Pointer):
    """A pointer to one Python object of the class `_target_class`."""

    __slots__ = ()

    _target_class: type

    def _suits(self, block: Block) -> bool:
        return isinstance(block.items[0] if block.items else None, self._target_class)

    def _target(self) -> Any:
        view = self._viewed()
        return view.items()[view.span(0, 1).start]


def opaque(target: object) -> Pointer:
    """A pointer that is not null, and offers nothing more."""
    pointer = Pointer()
    pointer._place(View(SharedBlock([target], owned=False)))
    return pointer


class SharedBlock(Block):
    """Holds one object that other blocks may hold too."""

    __slots__ = ()

    def identity(self, offset: int) -> tuple[int, int]:
        return id(self.items[0]), offset
