"""Walks two messages side by side."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Generator, Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple, TypeAlias

from jproto._diff import fields, scopes
from jproto._diff.fields import Step, Unknown
from jproto._diff.paths import Index, Key, Path
from jproto._diff.rules import NO_FIELDS, Rules, is_within
from jproto._diff.scopes import Scope
from jproto._java import objects
from jproto._message.message import Message
from jproto._reflect.descriptors import FieldDescriptor
from jproto._wire.unknown_fields import UnknownFieldSet

EXACT = Rules()


class Difference(NamedTuple):
    """Two values, as reflection gives them. None stands for an absent one."""

    path: Path
    actual: Any
    expected: Any


class _Place(NamedTuple):
    path: Path
    is_in_scope: bool
    below: Scope

    @property
    def is_ignored(self) -> bool:
        return not self.is_in_scope and self.below is scopes.nothing

    def at(self, item: Index | Key) -> _Place:
        return _Place(Path(self.path, item), self.is_in_scope, self.below)


def _enter(path: Path | None, scope: Scope, step: Step) -> _Place:
    return _Place(Path(path, step), *scope(step))


class _Trial(NamedTuple):
    """Asks whether a walk finds no difference, without reporting any."""

    walk: _Walk


_Walk: TypeAlias = Generator["Difference | _Walk | _Trial", bool, None]
"""Yields differences, further walks, and trials, whose answers it is sent."""


def differences(
    actual: Message, expected: Message, rules: Rules = EXACT
) -> Iterator[Difference]:
    """Of two messages with one descriptor, in the order of the fields' numbers."""
    # A list takes the place of Python's stack, since messages nest to any depth.
    walks = [_Comparison(rules).messages(actual, expected, None, rules.scope)]
    trials: list[int] = []
    answer: Any = None
    while walks:
        try:
            event, answer = walks[-1].send(answer), None
        except StopIteration:
            walks.pop()
            answer = None
            if trials and trials[-1] == len(walks):
                trials.pop()
                answer = True
            continue
        if isinstance(event, _Trial):
            trials.append(len(walks))
            walks.append(event.walk)
        elif not isinstance(event, Difference):
            walks.append(event)
        elif trials:
            del walks[trials.pop() :]
            answer = False
        else:
            yield event


class _Comparison:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def messages(
        self, actual: Message, expected: Message, path: Path | None, scope: Scope
    ) -> _Walk:
        ours, theirs = dict(actual.getAllFields()), dict(expected.getAllFields())
        contents = self.contents(actual, expected)
        for field in sorted(ours | theirs, key=FieldDescriptor.getNumber):
            if contents and field.getName() == "value":
                place = _enter(path, scope, contents[0].getDescriptorForType())
                yield self.values(field, *contents, place)
            elif not (place := _enter(path, scope, field)).is_ignored:
                yield self.field(field, ours.get(field), theirs.get(field), place)
        if not self.rules.ignores_unknown:
            unknown = actual.getUnknownFields(), expected.getUnknownFields()
            if not (unknown[0].isEmpty() and unknown[1].isEmpty()):
                yield self.unknown(*unknown, path, scope)

    def contents(
        self, actual: Message, expected: Message
    ) -> tuple[Message, Message] | None:
        """What two `Any`s hold, if both can be read as one type."""
        unpacker = self.rules.unpacker
        if unpacker is None or not fields.is_any(actual.getDescriptorForType()):
            return None
        ours, theirs = unpacker.content(actual), unpacker.content(expected)
        if ours is None or theirs is None:
            return None
        is_one_type = ours.getDescriptorForType() is theirs.getDescriptorForType()
        return (ours, theirs) if is_one_type else None

    def field(
        self, field: FieldDescriptor, actual: Any, expected: Any, place: _Place
    ) -> _Walk:
        if field.isRepeated():
            actual, expected = actual or (), expected or ()
            # An empty expectation would otherwise check nothing.
            extras = bool(expected) and self.rules.may_have_extras.has(field)
            if field.isMapField():
                return self.maps(field, actual, expected, place, extras)
            if self.rules.unordered.has(field):
                return self.bags(field, actual, expected, place, extras)
            walk = self.subsequence if extras else self.lists
            return walk(field, actual, expected, place)
        if not field.hasPresence() or self.rules.absent_is_default.has(field):
            if actual is None:
                actual = _default(field, expected)
            elif expected is None:
                expected = _default(field, actual)
        return self.values(field, actual, expected, place)

    def values(
        self, field: FieldDescriptor | None, actual: Any, expected: Any, place: _Place
    ) -> _Walk:
        """One value of each side, of which one may be absent. An unknown has no field."""
        present = expected if actual is None else actual
        is_tree = isinstance(present, Message | UnknownFieldSet)
        if place.is_ignored or not (is_tree or place.is_in_scope):
            return
        if actual is None or expected is None:
            # Outside the scope, it counts only for the sake of something that it holds.
            if place.is_in_scope or self.reaches_into(place.below, present):
                yield Difference(place.path, actual, expected)
            elif actual is None and self.rules.may_have_extras != NO_FIELDS:
                # `subsequence` can still miss an item in it.
                blank = expected.getDefaultInstanceForType()
                yield self.values(field, blank, expected, place)
        elif isinstance(actual, UnknownFieldSet):
            yield self.unknown(actual, expected, place.path, place.below)
        elif is_tree:
            if self.rules.tolerances or not _equal(actual, expected):
                yield self.messages(actual, expected, place.path, place.below)
        elif not self.same_scalars(field, actual, expected):
            yield Difference(place.path, actual, expected)

    def reaches_into(self, scope: Scope, tree: Message | UnknownFieldSet) -> bool:
        """Whether anything that is set in the tree is in the scope."""
        pending = [(scope, tree)]
        while pending:
            scope, tree = pending.pop()
            for step, children in fields.contents(tree, None):
                if isinstance(step, Unknown) and self.rules.ignores_unknown:
                    continue
                is_inside, below = scope(step)
                if is_inside:
                    return True
                if below is not scopes.nothing:
                    pending += ((below, child) for child in children)
        return False

    def same_scalars(
        self, field: FieldDescriptor | None, actual: Any, expected: Any
    ) -> bool:
        tolerance = None if field is None else self.rules.tolerance(field)
        if tolerance is None:
            return objects.equal(actual, expected)
        return is_within(tolerance, actual, expected)

    def lists(
        self,
        field: FieldDescriptor | None,
        actual: Sequence[Any],
        expected: Sequence[Any],
        place: _Place,
    ) -> _Walk:
        for position, (ours, theirs) in enumerate(zip_longest(actual, expected)):
            yield self.values(field, ours, theirs, place.at(Index(position)))

    def subsequence(
        self,
        field: FieldDescriptor,
        actual: Sequence[Any],
        expected: Sequence[Any],
        place: _Place,
    ) -> _Walk:
        start = 0
        for position, wanted in enumerate(expected):
            for candidate in range(start, len(actual)):
                if (yield _Trial(self.values(field, actual[candidate], wanted, place))):
                    start = candidate + 1
                    break
            else:
                # As in Truth, also where only parts of the items are in scope.
                yield Difference(place.at(Index(position)).path, None, wanted)

    def bags(
        self,
        field: FieldDescriptor,
        actual: Sequence[Any],
        expected: Sequence[Any],
        place: _Place,
        extras: bool,
    ) -> _Walk:
        """Each actual item takes the first expected one that fits, as in Truth."""
        ours, theirs = dict(enumerate(actual)), dict(enumerate(expected))
        if not self.rules.tolerances and self.rules.may_have_extras == NO_FIELDS:
            # Fitting is then transitive, so no choice of a partner spoils another.
            _drop_equal_pairs(ours, theirs)
        for position, item in list(ours.items()):
            for candidate, wanted in theirs.items():
                if (yield _Trial(self.values(field, item, wanted, place))):
                    del ours[position], theirs[candidate]
                    break
        if extras:
            ours.clear()
        if len(ours) == len(theirs) == 1:
            # The fields in which these two differ say more than both as wholes.
            (position, item), (_, wanted) = ours.popitem(), theirs.popitem()
            yield self.values(field, item, wanted, place.at(Index(position)))
        for position, item in ours.items():
            yield self.values(field, item, None, place.at(Index(position)))
        for position, wanted in theirs.items():
            yield self.values(field, None, wanted, place.at(Index(position)))

    def maps(
        self,
        field: FieldDescriptor,
        actual: Sequence[Message],
        expected: Sequence[Message],
        place: _Place,
        extras: bool,
    ) -> _Walk:
        ours, theirs = (fields.map_values(field, side) for side in (actual, expected))
        value = field.getMessageType().getFields()[1]
        place = _Place(place.path, *place.below(value))
        for key in theirs if extras else ours | theirs:
            pair = ours.get(key), theirs.get(key)
            yield self.values(value, *pair, place.at(Key(key)))

    def unknown(
        self,
        actual: UnknownFieldSet,
        expected: UnknownFieldSet,
        path: Path | None,
        scope: Scope,
    ) -> _Walk:
        ours, theirs = fields.unknown_values(actual), fields.unknown_values(expected)
        for step in sorted(ours | theirs):
            pair = ours.get(step, ()), theirs.get(step, ())
            yield self.lists(None, *pair, _enter(path, scope, step))


def _equal(actual: Message, expected: Message) -> bool:
    # Hashes are kept, so a long chain is not compared again from each link.
    return hash(actual) == hash(expected) and actual == expected


def _default(field: FieldDescriptor, other_value: Any) -> Any:
    if isinstance(other_value, Message):
        return other_value.getDefaultInstanceForType()
    return field.getDefaultValue()


def _drop_equal_pairs(ours: dict[int, Any], theirs: dict[int, Any]) -> None:
    positions = defaultdict[Any, deque[int]](deque)
    for position, item in theirs.items():
        positions[objects.as_key(item)].append(position)
    for position, item in list(ours.items()):
        if partners := positions.get(objects.as_key(item)):
            del ours[position], theirs[partners.popleft()]
