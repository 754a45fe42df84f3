"""Why two values that are messages, or hold some, are not equal."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from jproto._diff import wording
from jproto._diff.comparison import differences
from jproto._java import objects
from jproto._java.lists import JavaList
from jproto._message.builder import Builder
from jproto._message.message import Message
from jproto._message.reading import MessageOrBuilder

LISTS = (list, tuple, JavaList)
_DEEPEST_COLLECTION = 10


def explain(actual: Any, expected: Any, pattern: str) -> list[str]:
    """A line for each difference. `pattern` is as for `wording.lines`."""
    return wording.limited(_lines(actual, expected, pattern, "", 0))


def name_of(value: object) -> str:
    """Of its type, without the runtime's private classes."""
    if not isinstance(value, MessageOrBuilder):
        is_list = isinstance(value, LISTS)
        return "list" if is_list else "dict" if isinstance(value, Mapping) else "value"
    name = value.getDescriptorForType().getFullName()
    return f"{name}.Builder" if isinstance(value, Builder) else name


def _lines(
    actual: Any, expected: Any, pattern: str, path: str, depth: int
) -> Iterator[str]:
    if actual is expected:
        return
    both = actual, expected
    may_descend = depth < _DEEPEST_COLLECTION
    if all(isinstance(side, MessageOrBuilder) for side in both):
        yield from _of_messages(actual, expected, pattern, path)
    elif may_descend and all(isinstance(side, LISTS) for side in both):
        by_index = dict(enumerate(actual)), dict(enumerate(expected))
        yield from _of_items(*by_index, pattern, path, depth)
    elif may_descend and all(isinstance(side, Mapping) for side in both):
        yield from _of_items(actual, expected, pattern, path, depth)
    elif path and _are_unequal(actual, expected):
        yield _line(pattern, path, _brief(actual), _brief(expected))


def _of_items(
    actual: Mapping[Any, Any],
    expected: Mapping[Any, Any],
    pattern: str,
    path: str,
    depth: int,
) -> Iterator[str]:
    ours, theirs = dict(actual), dict(expected)
    for key in ours | theirs:
        place = f"{path}[{key!r}]"
        if key in ours and key in theirs:
            yield from _lines(ours[key], theirs[key], pattern, place, depth + 1)
        else:
            shown = [_brief(s[key]) if key in s else "(absent)" for s in (ours, theirs)]
            yield _line(pattern, place, *shown)


def _of_messages(actual: Any, expected: Any, pattern: str, path: str) -> Iterator[str]:
    place = f"{path}: " if path else ""
    if actual.getDescriptorForType() is not expected.getDescriptorForType():
        names = name_of(actual), name_of(expected)
        if names[0] == names[1]:
            yield f"{place}two different descriptors are named {names[0]}"
        else:
            yield _line(pattern, f"{place}type", *names)
        return
    if isinstance(actual, Builder) or isinstance(expected, Builder):
        yield f"{place}a builder equals only itself; call build()"
    ours, theirs = [
        s.buildPartial() if isinstance(s, Builder) else s for s in (actual, expected)
    ]
    yield from wording.lines(differences(ours, theirs), pattern, path)


def _are_unequal(actual: object, expected: object) -> bool:
    try:
        return not objects.equal(actual, expected)
    except Exception:
        # As NumPy's `==` does. That must not take the place of the failure.
        return False


def _brief(value: object) -> str:
    return wording.braced(value) if isinstance(value, Message) else repr(value)


def _line(pattern: str, path: str, actual: str, expected: str) -> str:
    actual, expected = wording.shortened(actual, expected)
    return pattern.format(path=path, actual=actual, expected=expected)
