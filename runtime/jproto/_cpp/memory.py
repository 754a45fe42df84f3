"""What stands in for native memory: blocks of items, and views of them."""

from __future__ import annotations

from typing import Any

from jproto._lang import IndexOutOfBoundsException, NullPointerException

NULL_POINTER = "This pointer address is NULL: it was closed, or never allocated."


class Block:
    """The items of one allocation, which all pointers into it share."""

    __slots__ = ("items", "references")

    def __init__(self, items: Any, *, owned: bool) -> None:
        self.items = items
        """None once the block is freed."""
        self.references = 0 if owned else None
        """None if its pointers do not own it, and so cannot free it."""

    def is_alive(self) -> bool:
        return self.items is not None

    def free(self) -> None:
        self.items = self.references = None

    def identity(self, offset: int) -> tuple[int, int]:
        """A base and an offset that are equal for pointers to the same thing."""
        return id(self), offset


NOTHING = Block(None, owned=False)


class View:
    """One pointer's place in a block. A limit or a capacity of 0 means unknown."""

    __slots__ = ("block", "capacity", "limit", "offset", "position")

    def __init__(self, block: Block, size: int | None = 0) -> None:
        """With a `size` of None, the view follows a block that may grow."""
        self.block = block
        self.offset = self.position = 0
        self.limit = self.capacity = size

    def copy(self) -> View:
        copy = View(self.block)
        copy.offset, copy.position = self.offset, self.position
        copy.limit, copy.capacity = self.limit, self.capacity
        return copy

    def resolved(self, size: int | None) -> int:
        """The limit or the capacity `size` as a number."""
        return len(self.block.items or ()) - self.offset if size is None else size

    def items(self) -> Any:
        if not self.block.is_alive():
            raise NullPointerException(NULL_POINTER)
        return self.block.items

    def span(self, index: int, count: int) -> slice:
        """Where `count` items lie in the block, from `index` past the position."""
        size = len(self.items())
        start = self.offset + self.position + index
        if start < 0 or count < 0 or start + count > size:
            raise IndexOutOfBoundsException(
                f"Cannot reach {count} item(s) from index {start}: "
                f"{size} are allocated"
            )
        return slice(start, start + count)
