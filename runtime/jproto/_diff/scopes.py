"""Sets of field paths, which say what a comparison looks at."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any, TypeAlias

from jproto._diff import fields
from jproto._diff.fields import Step, Unpacker
from jproto._message.message import Message
from jproto._reflect.descriptors import Descriptor, FieldDescriptor
from jproto._wire.unknown_fields import UnknownFieldSet

Scope: TypeAlias = Callable[[Step], tuple[bool, "Scope"]]
"""Gives, for a step, whether it is itself in the scope, and the scope below it."""


def everything(step: Step) -> tuple[bool, Scope]:
    return True, everything


def nothing(step: Step) -> tuple[bool, Scope]:
    return False, nothing


def complement(scope: Scope) -> Scope:
    if scope is everything or scope is nothing:
        return nothing if scope is everything else everything

    def enter(step: Step) -> tuple[bool, Scope]:
        is_inside, below = scope(step)
        return not is_inside, complement(below)

    return enter


def intersection(first: Scope, second: Scope) -> Scope:
    if first is everything or second is nothing:
        return second
    if second is everything or first is nothing:
        return first

    def enter(step: Step) -> tuple[bool, Scope]:
        (in_first, below_first), (in_second, below_second) = first(step), second(step)
        return in_first and in_second, intersection(below_first, below_second)

    return enter


def union(first: Scope, second: Scope) -> Scope:
    return complement(intersection(complement(first), complement(second)))


def under(chosen: Collection[FieldDescriptor]) -> Scope:
    """These fields at any depth, with all that they hold."""
    has_contents = any(f.getFullName() == "google.protobuf.Any.value" for f in chosen)

    def enter(step: Step) -> tuple[bool, Scope]:
        if step in chosen or (has_contents and isinstance(step, Descriptor)):
            return True, everything
        return False, nothing if isinstance(step, fields.Unknown) else enter

    return enter


def set_in(
    holders: Sequence[Message | UnknownFieldSet], unpacker: Unpacker | None
) -> Scope:
    """The paths that are set in any of these, whatever the index or the key."""

    @cache
    def children() -> dict[Step, Scope]:
        found = defaultdict[Step, list[Any]](list)
        for holder in holders:
            for step, below in fields.contents(holder, unpacker):
                found[step] += below
        return {step: set_in(below, unpacker) for step, below in found.items()}

    def enter(step: Step) -> tuple[bool, Scope]:
        below = children().get(step)
        return (False, nothing) if below is None else (True, below)

    return enter
