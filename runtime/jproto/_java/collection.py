"""`java.util.Collection`: what lists, sets and a map's values share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from jproto._class_modules import LazyModule
from jproto._java.iterators import JavaIterator
from jproto._java.objects import equal, not_none, read_only, to_string

if TYPE_CHECKING:
    from jproto._java import references
    from jproto._java import streams as _streams
else:
    _streams = LazyModule("jproto._java.streams")

T_co = TypeVar("T_co", covariant=True)


class JavaCollection(Generic[T_co]):
    """Java's read methods, on top of a subclass's `__len__` and `__iter__`."""

    __slots__ = ()

    def __len__(self) -> int:
        raise NotImplementedError

    def __iter__(self) -> Iterator[T_co]:
        raise NotImplementedError

    def __contains__(self, item: object) -> bool:
        return any(equal(item, own) for own in self)

    # With `self` spelled out, pyright also infers the types of a method reference.
    def size(self: JavaCollection[object]) -> int:
        return len(self)

    def isEmpty(self: JavaCollection[object]) -> bool:
        return not len(self)

    def contains(self, item: object, /) -> bool:
        return item in self

    def containsAll(self, items: Iterable[object], /) -> bool:
        return all(item in self for item in not_none(items, "items"))

    def iterator(self) -> JavaIterator[T_co]:
        return JavaIterator(self)

    def forEach(self, action: Callable[[T_co], object], /) -> None:
        not_none(action, "action")
        for item in self:
            action(item)

    if TYPE_CHECKING:
        stream: ClassVar[references.ToStream]
    else:

        def stream(self) -> _streams.Stream[T_co]:
            from jproto._java.streams import Stream

            return Stream(self)

    def parallelStream(self) -> _streams.Stream[T_co]:
        return self.stream()

    def toArray(self, array: object = None, /) -> list[T_co]:
        """A new Python list. Java's argument only picks the array's type."""
        return list(self)

    def equals(self, other: object, /) -> bool:
        return self == other

    def hashCode(self) -> int:
        return object.__hash__(self) & 0x7FFFFFFF

    def toString(self) -> str:
        return f"[{', '.join(map(to_string, self))}]"

    def __str__(self) -> str:
        return self.toString()

    def __repr__(self) -> str:
        return repr(list(self))

    def add(self, item: Any, /) -> bool:
        read_only(self)

    def addAll(self, items: Iterable[Any], /) -> bool:
        read_only(self)

    def remove(self, item: Any, /) -> Any:
        read_only(self)

    def removeAll(self, items: Iterable[Any], /) -> bool:
        read_only(self)

    def retainAll(self, items: Iterable[Any], /) -> bool:
        read_only(self)

    def removeIf(self, predicate: Callable[[T_co], object], /) -> bool:
        read_only(self)

    def clear(self) -> None:
        read_only(self)
