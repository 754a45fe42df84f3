"""ProtoTruth's ways to name fields. Numbers mean something only once the type is known."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, overload

from jproto._diff import scopes
from jproto._diff.fields import Unpacker
from jproto._diff.scopes import Scope
from jproto._lang import IllegalArgumentException
from jproto._message.message import Message
from jproto._reflect.descriptors import Descriptor, FieldDescriptor
from jproto._reflect.registry import ExtensionRegistry
from jproto._reflect.type_registry import TypeRegistry
from jproto._wire.checks import wrong_type

Numbers: TypeAlias = int | Iterable[int]
Fields: TypeAlias = FieldDescriptor | Iterable[FieldDescriptor]
Finder: TypeAlias = Callable[[Descriptor], frozenset[FieldDescriptor]]
"""Gives the chosen fields, for the type of the messages that are compared."""


def expect(value: Any, cls: type, what: str) -> None:
    if not isinstance(value, cls) or isinstance(value, bool):
        raise wrong_type(value, what)


def _listed(first: Any, rest: tuple[Any, ...], cls: type, what: str) -> list[Any]:
    """Java's two overloads: several arguments, or one iterable."""
    is_iterable = isinstance(first, Iterable) and not isinstance(first, str)
    values = list(first) if is_iterable and not rest else [first, *rest]
    for value in values:
        expect(value, cls, what)
    return values


def by_number(first: Numbers, rest: tuple[int, ...]) -> Finder:
    numbers = _listed(first, rest, int, "a field number, such as Msg.NAME_FIELD_NUMBER")

    def field_of(root: Descriptor, number: int) -> FieldDescriptor:
        field = root.findFieldByNumber(number)
        if field is None:
            raise IllegalArgumentException(
                f"Message type {root.getFullName()} has no field with number {number}."
            )
        return field

    return lambda root: frozenset(field_of(root, number) for number in numbers)


def by_descriptor(first: Fields, rest: tuple[FieldDescriptor, ...]) -> Finder:
    chosen = frozenset(_listed(first, rest, FieldDescriptor, "a FieldDescriptor"))
    return lambda root: chosen


class FieldScope:
    """A set of field paths. `FieldScopes` makes one."""

    def __init__(self, resolve: Callable[[Descriptor], Scope]) -> None:
        self._resolve = resolve

    def ignoringFields(self, first: Numbers, /, *rest: int) -> FieldScope:
        return self._without(by_number(first, rest))

    def ignoringFieldDescriptors(
        self, first: Fields, /, *rest: FieldDescriptor
    ) -> FieldScope:
        return self._without(by_descriptor(first, rest))

    def allowingFields(self, first: Numbers, /, *rest: int) -> FieldScope:
        return self._with(by_number(first, rest))

    def allowingFieldDescriptors(
        self, first: Fields, /, *rest: FieldDescriptor
    ) -> FieldScope:
        return self._with(by_descriptor(first, rest))

    def _with(self, find: Finder) -> FieldScope:
        return FieldScope(
            lambda root: scopes.union(self._resolve(root), scopes.under(find(root)))
        )

    def _without(self, find: Finder) -> FieldScope:
        return FieldScope(
            lambda root: scopes.intersection(
                self._resolve(root), scopes.complement(scopes.under(find(root)))
            )
        )


class FieldScopes:
    """Makes a `FieldScope`."""

    @staticmethod
    def all() -> FieldScope:
        return FieldScope(lambda root: scopes.everything)

    @staticmethod
    def none() -> FieldScope:
        return FieldScope(lambda root: scopes.nothing)

    @staticmethod
    def ignoringFields(first: Numbers, /, *rest: int) -> FieldScope:
        return FieldScopes.all().ignoringFields(first, *rest)

    @staticmethod
    def ignoringFieldDescriptors(
        first: Fields, /, *rest: FieldDescriptor
    ) -> FieldScope:
        return FieldScopes.all().ignoringFieldDescriptors(first, *rest)

    @staticmethod
    def allowingFields(first: Numbers, /, *rest: int) -> FieldScope:
        return FieldScopes.none().allowingFields(first, *rest)

    @staticmethod
    def allowingFieldDescriptors(
        first: Fields, /, *rest: FieldDescriptor
    ) -> FieldScope:
        return FieldScopes.none().allowingFieldDescriptors(first, *rest)

    @overload
    @staticmethod
    def fromSetFields(
        messages: Message | Iterable[Message], /, *rest: Message
    ) -> FieldScope: ...
    @overload
    @staticmethod
    def fromSetFields(
        messages: Message | Iterable[Message],
        types: TypeRegistry,
        extensions: ExtensionRegistry,
        /,
    ) -> FieldScope: ...
    @staticmethod
    def fromSetFields(messages: Any, /, *rest: Any) -> FieldScope:
        """The paths that are set in any of the messages, whatever the index or the key.

        Overloads:
            fromSetFields(messages, *rest)
            fromSetFields(messages, types, extensions)
        """
        unpacker = None
        if rest and isinstance(rest[0], TypeRegistry):
            unpacker, rest = Unpacker(*rest), ()
        messages = _listed(messages, rest, Message, "a message")
        types = {message.getDescriptorForType() for message in messages}
        names = " and ".join(sorted(each.getFullName() for each in types))
        if len(types) > 1:
            raise IllegalArgumentException(f"One scope cannot be of {names}")
        scope = scopes.set_in(messages, unpacker)

        def resolve(root: Descriptor) -> Scope:
            if types - {root}:
                raise IllegalArgumentException(
                    f"A scope of {names} cannot compare a {root.getFullName()}"
                )
            return scope

        return FieldScope(resolve)
