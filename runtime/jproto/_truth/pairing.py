"""Gives as many expected items as possible an actual one of their own."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeAlias

from jproto._java.objects import as_key
from jproto._message.message import Message
from jproto._truth.equality import equal

__tracebackhide__ = True

Fits: TypeAlias = Callable[[Any, Any], bool]
# Those whose hashes agree with `equal`.
_HASHED = (type(None), int, float, str, Message)


def is_subsequence(actual: Sequence[Any], expected: Sequence[Any], fits: Fits) -> bool:
    rest = iter(actual)
    return all(any(fits(item, wanted) for item in rest) for wanted in expected)


def unpaired(
    actual: Sequence[Any], expected: Sequence[Any], fits: Fits
) -> tuple[list[Any], list[Any]]:
    """The actual and the expected items that are left over."""
    fitting = [[i for i, a in enumerate(actual) if fits(a, e)] for e in expected]
    taker_of: dict[int, int] = {}
    missing = [e for i, e in enumerate(expected) if not _seat(i, fitting, taker_of)]
    return [a for i, a in enumerate(actual) if i not in taker_of], missing


def _seat(newcomer: int, fitting: list[list[int]], taker_of: dict[int, int]) -> bool:
    """Finds it an item, if need be by moving earlier takers to others that fit them."""
    # For each taker that might move: the item that it would leave, and to whom.
    hands_over: dict[int, tuple[int, int]] = {}
    takers = [newcomer]
    for taker in takers:
        for item in fitting[taker]:
            if item not in taker_of:
                taker_of[item] = taker
                while taker != newcomer:
                    item, taker = hands_over[taker]
                    taker_of[item] = taker
                return True
            if taker_of[item] not in hands_over:
                hands_over[taker_of[item]] = item, taker
                takers.append(taker_of[item])
    return False


def unequal(
    actual: Sequence[Any], expected: Sequence[Any]
) -> tuple[list[Any], list[Any]]:
    """`unpaired` for `equal`, in linear time for the usual items."""
    left = dict(enumerate(actual))
    by_key = defaultdict[Hashable, deque[int]](deque)
    for position, item in left.items():
        by_key[key_of(item)].append(position)
    others = by_key.pop(None, deque())
    missing = []
    for wanted in expected:
        key = key_of(wanted)
        if by_key.get(key):
            del left[by_key[key].popleft()]
            continue
        candidates = left if key is None else (p for p in others if p in left)
        found = next((p for p in candidates if equal(left[p], wanted)), None)
        if found is None:
            missing.append(wanted)
        elif (taken := key_of(left.pop(found))) is not None:
            by_key[taken].remove(found)
    return list(left.values()), missing


def key_of(item: object) -> Hashable:
    """Equal for equal items, or None for an item that must be compared with each."""
    return (type(item) is bool, as_key(item)) if isinstance(item, _HASHED) else None
