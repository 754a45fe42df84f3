"""Bytes held as a balanced tree, so that joining and cutting copy almost nothing."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

# Below this size a copy is cheaper than a node or a view.
_SMALL = 512


class Rope:
    """Two pieces in a row, whose heights differ by one at most. Never changed."""

    __slots__ = ("height", "left", "right", "size")

    def __init__(self, left: Piece, right: Piece) -> None:
        self.left = left
        self.right = right
        self.size: int = len(left) + len(right)
        self.height: int = max(_height(left), _height(right)) + 1

    def __len__(self) -> int:
        return self.size


Piece: TypeAlias = bytes | memoryview | Rope


def _height(piece: Piece) -> int:
    return piece.height if type(piece) is Rope else 0


def join(left: Piece, right: Piece) -> Piece:
    """The bytes of `left`, then those of `right`."""
    lean = _height(left) - _height(right)
    # A small piece goes all the way down, to be merged with its neighbour.
    if isinstance(left, Rope) and (lean > 1 or len(right) < _SMALL):
        return _balanced(left.left, join(left.right, right))
    if isinstance(right, Rope) and (lean < -1 or len(left) < _SMALL):
        return _balanced(join(left, right.left), right.right)
    if len(left) + len(right) <= _SMALL:
        return flatten(left) + flatten(right)
    return Rope(left, right)


def _balanced(left: Piece, right: Piece) -> Rope:
    """A node over pieces whose heights differ by two at most (an AVL rotation)."""
    lean = _height(left) - _height(right)
    if lean > 1 and isinstance(left, Rope):
        outer, inner = left.left, left.right
        if isinstance(inner, Rope) and inner.height > _height(outer):
            return Rope(Rope(outer, inner.left), Rope(inner.right, right))
        return Rope(outer, Rope(inner, right))
    if lean < -1 and isinstance(right, Rope):
        inner, outer = right.left, right.right
        if isinstance(inner, Rope) and inner.height > _height(outer):
            return Rope(Rope(left, inner.left), Rope(inner.right, outer))
        return Rope(Rope(left, inner), outer)
    return Rope(left, right)


def cut(piece: Piece, begin: int, end: int, always_share: bool = False) -> Piece:
    """The bytes from `begin` to `end`.

    Unless `always_share`, the result keeps at most twice its size alive.
    """
    if end - begin == len(piece):
        return piece
    if isinstance(piece, Rope):
        middle = len(piece.left)
        if end <= middle:
            return cut(piece.left, begin, end, always_share)
        if begin >= middle:
            return cut(piece.right, begin - middle, end - middle, always_share)
        return join(
            cut(piece.left, begin, middle, always_share),
            cut(piece.right, 0, end - middle, always_share),
        )
    if end - begin > _SMALL:
        view = memoryview(piece)[begin:end]
        if always_share or 2 * len(view) >= memoryview(view.obj).nbytes:
            return view
    return bytes(piece[begin:end])


def byte_at(piece: Piece, index: int) -> int:
    while isinstance(piece, Rope):
        middle = len(piece.left)
        if index < middle:
            piece = piece.left
        else:
            piece = piece.right
            index -= middle
    return piece[index]


def _leaves(piece: Piece) -> Iterator[bytes | memoryview]:
    pending = [piece]
    while pending:
        piece = pending.pop()
        if isinstance(piece, Rope):
            pending += piece.right, piece.left
        else:
            yield piece


def flatten(piece: Piece) -> bytes:
    return b"".join(_leaves(piece)) if isinstance(piece, Rope) else bytes(piece)
