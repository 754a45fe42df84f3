"""`java.util.Queue` and its kinds."""

from __future__ import annotations

import heapq
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cmp_to_key
from typing import Any, TypeVar

from jproto._java.comparator import compare_naturally
from jproto._java.iterators import JavaIterator
from jproto._java.mutable import ArrayList
from jproto._java.objects import equal, not_none
from jproto._java.time_unit import TimeUnit
from jproto._jdk.threads import seconds, wait_for
from jproto._jdk.views import Removals
from jproto._lang import ABSENT, IllegalStateException, NoSuchElementException

T = TypeVar("T")


class Queue(Removals[T]):
    """First in, first out, unless a subclass says otherwise."""

    def __init__(self, items: Iterable[T] = (), /) -> None:
        self._queued: Any = deque()
        self.addAll(items)

    def __len__(self) -> int:
        return len(self._queued)

    def __iter__(self) -> Iterator[T]:
        return iter(list(self._queued))

    def offer(self, item: T, /) -> bool:
        self._queued.append(not_none(item, "An element"))
        return True

    def peek(self) -> T | None:
        return self._queued[0] if self._queued else None

    def poll(self) -> T | None:
        return self._queued.popleft() if self._queued else None

    def add(self, item: T, /) -> bool:
        if not self.offer(item):
            raise IllegalStateException("Queue full")
        return True

    def addAll(self, items: Iterable[T], /) -> bool:
        return any([self.add(item) for item in items])

    def element(self) -> T:
        return _found(self.peek())

    def remove(self, item: object = ABSENT, /) -> Any:
        """Without an argument, the head."""
        if item is ABSENT:
            return _found(self.poll())
        return self._remove_first(lambda own: equal(item, own))

    def _remove_first(self, predicate: Callable[[T], bool]) -> bool:
        removed: list[T] = []

        def is_first(item: T) -> bool:
            if is_it := not removed and predicate(item):
                removed.append(item)
            return is_it

        return self.removeIf(is_first)

    def removeIf(self, predicate: Callable[[T], object], /) -> bool:
        size = len(self)
        self._keep([item for item in self if not predicate(item)])
        return len(self) != size

    def _keep(self, items: list[T]) -> None:
        self._queued = deque(items)

    def iterator(self) -> JavaIterator[T]:
        items = list(self)
        return JavaIterator(
            items, lambda index: self._remove_first(lambda own: own is items[index])
        )


def _found(item: T | None) -> T:
    if item is None:
        raise NoSuchElementException()
    return item


class ArrayDeque(Queue[T]):
    def addFirst(self, item: T, /) -> bool:
        self._queued.appendleft(not_none(item, "An element"))
        return True

    def peekLast(self) -> T | None:
        return self._queued[-1] if self._queued else None

    def pollLast(self) -> T | None:
        return self._queued.pop() if self._queued else None

    def getLast(self) -> T:
        return _found(self.peekLast())

    def removeLast(self) -> T:
        return _found(self.pollLast())

    def removeFirst(self) -> T:
        return _found(self.poll())

    def descendingIterator(self) -> JavaIterator[T]:
        return JavaIterator(reversed(self._queued))

    push = offerFirst = addFirst
    pop = removeFirst
    addLast = offerLast = Queue.offer
    getFirst, peekFirst, pollFirst = Queue.element, Queue.peek, Queue.poll


class LinkedList(ArrayList[T]):
    """A Python list that is also a deque. Its `pop()` stays Python's."""

    def addFirst(self, item: T, /) -> bool:
        return self.add(0, item)

    def offer(self, item: T, /) -> bool:
        return self.add(item)

    def peek(self) -> T | None:
        return self[0] if self else None

    def peekLast(self) -> T | None:
        return self[-1] if self else None

    def poll(self) -> T | None:
        return self.pop(0) if self else None

    def pollLast(self) -> T | None:
        return self.pop() if self else None

    def getFirst(self) -> T:
        return JavaIterator(self).next()

    def removeFirst(self) -> T:
        self.getFirst()
        return self.pop(0)

    def removeLast(self) -> T:
        self.getFirst()
        return self.pop()

    def remove(self, indexOrItem: Any = ABSENT, /) -> Any:
        if indexOrItem is ABSENT:
            return self.removeFirst()
        return super().remove(indexOrItem)

    def descendingIterator(self) -> JavaIterator[T]:
        return JavaIterator(reversed(self))

    push = offerFirst = addFirst
    addLast = offerLast = offer
    element, peekFirst, pollFirst = getFirst, peek, poll


class PriorityQueue(Queue[T]):
    """The least item comes first."""

    def __init__(
        self, items: Iterable[T] = (), /, order: Callable[[T, T], int] | None = None
    ) -> None:
        self._rank = cmp_to_key(order or compare_naturally)
        self._keep(list(items))

    def _keep(self, items: list[T]) -> None:
        self._queued = [(self._rank(item), _Tie(item)) for item in items]
        heapq.heapify(self._queued)

    def __iter__(self) -> Iterator[T]:
        return iter([tie.item for _, tie in self._queued])

    def offer(self, item: T, /) -> bool:
        not_none(item, "An element")
        heapq.heappush(self._queued, (self._rank(item), _Tie(item)))
        return True

    def peek(self) -> T | None:
        return self._queued[0][1].item if self._queued else None

    def poll(self) -> T | None:
        return heapq.heappop(self._queued)[1].item if self._queued else None


class _Tie:
    """Holds an item in a heap, and leaves equal ranks as they are."""

    def __init__(self, item: Any) -> None:
        self.item = item

    def __lt__(self, other: object) -> bool:
        return False


class BlockingQueue(Queue[T]):
    """`LinkedBlockingQueue`, `ArrayBlockingQueue` and `ConcurrentLinkedQueue`."""

    def __init__(self, capacity: int = 2**31 - 1, /) -> None:
        self._capacity = capacity
        self._changed = threading.Condition()
        super().__init__()

    def remainingCapacity(self) -> int:
        return self._capacity - len(self)

    def offer(
        self, item: T, timeout: int | None = None, unit: TimeUnit | None = None, /
    ) -> bool:
        with self._changed:
            if unit is not None:
                wait_for(self._changed, self.remainingCapacity, seconds(timeout, unit))
            self._changed.notify_all()
            return self.remainingCapacity() > 0 and super().offer(item)

    def put(self, item: T, /) -> None:
        with self._changed:
            wait_for(self._changed, self.remainingCapacity)
            self.offer(item)

    def poll(
        self, timeout: int | None = None, unit: TimeUnit | None = None, /
    ) -> T | None:
        with self._changed:
            if unit is not None:
                wait_for(self._changed, self.size, seconds(timeout, unit))
            self._changed.notify_all()
            return super().poll()

    def take(self) -> T:
        with self._changed:
            wait_for(self._changed, self.size)
            return _found(self.poll())

    def peek(self) -> T | None:
        with self._changed:
            return super().peek()

    def removeIf(self, predicate: Callable[[T], object], /) -> bool:
        with self._changed:
            self._changed.notify_all()
            return super().removeIf(predicate)
