"""The text of a failed assertion."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Set
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from jproto._diff import wording
from jproto._diff.explanation import LISTS
from jproto._java.objects import not_none, to_string
from jproto._lang import IllegalArgumentException, JavaObject
from jproto._message.message import Message

if TYPE_CHECKING:
    from jproto._truth.truth import StandardSubjectBuilder

_LONGEST_VALUE = 2000
_MOST_ITEMS = 100
_DEEPEST_COLLECTION = 4


class Fact(JavaObject):
    """One line of a failure: a key, and perhaps a value."""

    def __init__(self, key: str, value: str | None) -> None:
        self.key, self.value = not_none(key, "key"), value

    @staticmethod
    def fact(key: str, value: object, /) -> Fact:
        return Fact(key, value if isinstance(value, str) else show(value))

    @staticmethod
    def simpleFact(key: str, /) -> Fact:
        return Fact(key, None)

    def __str__(self) -> str:
        return self.key if self.value is None else f"{self.key}: {self.value}"


class FailureMetadata(NamedTuple):
    """What a subject knows of how it was reached. A custom one only passes it on."""

    # Subjects lead to further subjects, as `hasMessageThat()` does, through this.
    new_builder: Callable[[FailureMetadata], StandardSubjectBuilder]
    messages: tuple[str, ...] = ()
    calls: tuple[str, ...] = ()

    def error(self, facts: Iterable[Fact]) -> AssertionError:
        listed = [Fact("value of", ".".join(self.calls))] if self.calls else []
        listed += facts
        width = max((len(f.key) for f in listed if f.value is not None), default=0)
        lines = [
            f.key if f.value is None else f"{f.key:{width}}: {f.value}" for f in listed
        ]
        return AssertionError("\n".join([*self.messages, *lines]))


def show(value: object, depth: int = 0) -> str:
    """Python's spelling, cut short where it is long. A message takes one line."""
    if isinstance(value, Message):
        text = wording.braced(value)
    elif isinstance(value, (*LISTS, Set, Mapping)):
        if depth == _DEEPEST_COLLECTION:
            return "..."
        shown = [show(item, depth + 1) for item in islice(value, _MOST_ITEMS)]
        if isinstance(value, Mapping):
            pairs = zip(shown, value.values(), strict=False)
            shown = [f"{key}: {show(item, depth + 1)}" for key, item in pairs]
        text = ", ".join(shown + ["..."] * (len(value) > _MOST_ITEMS))
        text = f"[{text}]" if isinstance(value, LISTS) else f"{{{text}}}"
    else:
        text = repr(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."


def filled(template: str, arguments: tuple[object, ...]) -> str:
    """Truth's templates know only `%s`."""
    first, *pieces = not_none(template, "The format").split("%s")
    if len(pieces) != len(arguments):
        raise IllegalArgumentException(
            f"{template!r} has {len(pieces)} of %s, for {len(arguments)} arguments"
        )
    pairs = zip(arguments, pieces, strict=True)
    return first + "".join(to_string(argument) + piece for argument, piece in pairs)
