"""`java.util.Iterator` and `ListIterator`, which are Python iterators too."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, Self, TypeVar

from jproto._java.objects import not_none, read_only
from jproto._lang import ABSENT, IllegalStateException, NoSuchElementException

T_co = TypeVar("T_co", covariant=True)


class JavaIterator(Generic[T_co]):
    """Iterates over `items`; `remove()` hands the last item's index to `remover`."""

    __slots__ = ("_ahead", "_items", "_position", "_removable", "_remover")

    def __init__(
        self, items: Iterable[T_co], remover: Callable[[int], object] | None = None
    ) -> None:
        self._items = iter(items)
        self._remover = remover
        self._ahead: T_co = ABSENT
        self._position = 0
        self._removable = False

    def hasNext(self) -> bool:
        if self._ahead is ABSENT:
            self._ahead = next(self._items, ABSENT)
        return self._ahead is not ABSENT

    def next(self) -> T_co:
        if not self.hasNext():
            raise NoSuchElementException()
        item, self._ahead = self._ahead, ABSENT
        self._position += 1
        self._removable = True
        return item

    def forEachRemaining(self, action: Callable[[T_co], object], /) -> None:
        not_none(action, "action")
        for item in self:
            action(item)

    def remove(self) -> None:
        if self._remover is None:
            read_only(self)
        if not self._removable:
            raise IllegalStateException("remove() must follow next()")
        self._remover(self._position - 1)
        self._removable = False

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> T_co:
        if not self.hasNext():
            raise StopIteration
        return self.next()


class ListIterator(JavaIterator[T_co]):
    """Walks a list in either direction."""

    __slots__ = ("_list",)

    def __init__(
        self,
        items: Sequence[T_co],
        position: int,
        remover: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__((), remover)
        self._list = items
        self._position = position

    def hasNext(self) -> bool:
        return self._position < len(self._list)

    def next(self) -> T_co:
        if not self.hasNext():
            raise NoSuchElementException()
        self._position += 1
        self._removable = True
        return self._list[self._position - 1]

    def hasPrevious(self) -> bool:
        return self._position > 0

    def previous(self) -> T_co:
        if not self.hasPrevious():
            raise NoSuchElementException()
        self._position -= 1
        self._removable = True
        return self._list[self._position]

    def nextIndex(self) -> int:
        return self._position

    def previousIndex(self) -> int:
        return self._position - 1

    def add(self, item: Any, /) -> None:
        read_only(self)

    def set(self, item: Any, /) -> None:
        read_only(self)
