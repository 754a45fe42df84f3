"""`java.util.Set` as a read-only Python set."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from typing import Any, TypeVar

from jproto._java.collection import JavaCollection
from jproto._java.objects import as_key, hash_code, to_int32

T_co = TypeVar("T_co", covariant=True)


class JavaSet(JavaCollection[T_co], Set[T_co]):
    """A set with Java's read methods. It iterates in insertion order."""

    __slots__ = ()

    @classmethod
    def _from_iterable(cls, items: Iterable[Any], /) -> Any:
        return FrozenSet(items)

    def hashCode(self) -> int:
        return to_int32(sum(map(hash_code, self)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Set):
            return NotImplemented
        return len(self) == len(other) and self.containsAll(other)

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __repr__(self) -> str:
        return f"{{{', '.join(map(repr, self))}}}" if self else "set()"


class FrozenSet(JavaSet[T_co]):
    """A set of its own copy of `items`."""

    __slots__ = ("_items",)

    def __init__(self, items: Iterable[T_co] = ()) -> None:
        self._items: dict[Any, None] = dict.fromkeys(map(as_key, items))

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[T_co]:
        return iter(self._items)

    def __contains__(self, item: object) -> bool:
        return as_key(item) in self._items

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (tuple(self),)
