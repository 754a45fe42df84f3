"""Collects the bytes of a tree of messages without recursion, so any depth works."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from jproto._wire import varint

Node = TypeVar("Node")


class ChunkWriter(Generic[Node]):
    """Each level is a generator that puts its bytes and yields its children."""

    def __init__(self, deterministic: bool) -> None:
        self._chunks: list[bytes] = []
        self._size = 0
        self._deterministic = deterministic

    def fields(self, node: Node, /) -> Iterator[Node]:
        raise NotImplementedError

    def write(self, root: Node, at_once: Callable[[Node], bytes | None]) -> bytes:
        """`at_once` gives the bytes of a child, or None if it needs `fields` too."""
        levels = [self.fields(root)]
        while levels:
            child = next(levels[-1], None)
            if child is None:
                levels.pop()
            elif (data := at_once(child)) is not None:
                self.put(data)
            else:
                levels.append(self.fields(child))
        return b"".join(self._chunks)

    def put(self, data: bytes) -> None:
        self._chunks.append(data)
        self._size += len(data)

    def _sized(self, tag: bytes, content: Iterator[Node]) -> Iterator[Node]:
        self.put(tag)
        place, start = len(self._chunks), self._size
        self._chunks.append(b"")
        yield from content
        self._chunks[place] = varint.encode(self._size - start)
        self._size += len(self._chunks[place])
