"""A cell holds the fields of one message; message objects are pointers to cells.

The fields that are set are the cell's attributes, and its class has the defaults, so
a getter is one attribute read. The class also says what state the cell is in: open,
parsed but not yet opened, constant, or gone.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NoReturn

from jproto._cpp.memory import NULL_POINTER
from jproto._lang import (
    IndexOutOfBoundsException,
    NullPointerException,
    UnsupportedOperationException,
)

if TYPE_CHECKING:
    from jproto._cpp.arena import Region
    from jproto._cpp.layout import Layout

UNKNOWN = "unknown"
"""The key of the unknown fields' bytes. Every field's key ends in a number."""

HAS_FIELD_BYTES = "has_field_bytes"
"""Set when a string may be a `FieldBytes`, which upb does not take."""

WITH_PARENT = -1
"""The cached size of a cell that was measured as part of another."""


class Cell:
    __slots__ = (
        "__dict__",
        "__weakref__",
        "arena",
        "handle",
        "holders",
        "size",
        "source",
    )

    layout: Layout

    def __init__(
        self, arena: Region | None, holders: int = 1, source: Any = None, size: int = 0
    ) -> None:
        self.arena = arena
        self.holders = holders
        """How many messages, maps and arrays hold it."""
        self.source = source
        """The upb message of a cell that is not yet opened. It is never changed."""
        self.handle: Any = None
        """A weak reference to the pointer that getters return."""
        self.size = size

    def read(self) -> dict[str, Any]:
        """The fields that are set, by key."""
        return self.__dict__

    def edit(self) -> dict[str, Any]:
        return self.__dict__

    def check_alive(self) -> None:
        """Raise what `read` would, without opening the cell."""

    def check_writable(self) -> None:
        """Raise what `edit` would, without opening the cell."""

    def become(self, layout: Layout, source: Any) -> None:
        """Make an empty cell stand for the upb message `source`, or for nothing."""
        self.source = source
        self.__class__ = layout.open_cell

    def children(self) -> Iterator[Cell]:
        """The cells that it holds; none until it is opened."""
        slots = self.layout.slots
        for key, value in self.__dict__.items():
            slot = slots.get(key)
            if slot is None or not slot.holds_messages:
                continue
            if slot.is_map:
                yield from value.values()
            elif slot.repeated:
                yield from value
            else:
                yield value


class ConstantCell(Cell):
    """A default instance."""

    __slots__ = ()

    def edit(self) -> NoReturn:
        raise UnsupportedOperationException(
            f"The default instance of {self.layout.name} is constant. The getter of an "
            "unset field returns it: use the field's mutable_ method to write."
        )

    check_writable = edit

    @staticmethod
    def field(default: Any) -> property:
        return property(lambda cell: default, lambda cell, value: cell.edit())


class NoCell(Cell):
    """What a null pointer points to. Every use raises."""

    __slots__ = ()

    def refuse(self, *_: object) -> NoReturn:
        raise NullPointerException(NULL_POINTER)

    def read(self) -> NoReturn:
        self.refuse()

    edit = check_alive = check_writable = read

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("__"):
            raise AttributeError(name)
        self.refuse()

    def __setattr__(self, name: str, value: object) -> None:
        if name not in Cell.__slots__:
            self.refuse()
        super().__setattr__(name, value)


class FreedCell(NoCell):
    __slots__ = ()

    def refuse(self, *_: object) -> NoReturn:
        raise NullPointerException(
            "This message was freed: it or its owner was closed, or the field that "
            "held it was cleared or replaced."
        )


class OutsideCell(NoCell):
    __slots__ = ()

    def refuse(self, *_: object) -> NoReturn:
        raise IndexOutOfBoundsException(
            "The position of this pointer is outside its array."
        )


NULL = NoCell(None)
OUTSIDE = OutsideCell(None)
