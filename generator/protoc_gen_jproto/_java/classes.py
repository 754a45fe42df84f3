"""Plans the classes of a file: messages with their builders, and the outer class."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from protoc_gen_jproto._java import deprecation, inherited
from protoc_gen_jproto._java.clashes import Dispatchers, resolve_clashes
from protoc_gen_jproto._java.enums import EnumClass, case_class, enum_class
from protoc_gen_jproto._java.methods import LOCAL_NAMES, Method, docs_of, plan_method
from protoc_gen_jproto._java.names import Names, Role
from protoc_gen_jproto._java.services import method_names
from protoc_gen_jproto._java.types import Types
from protoc_gen_jproto._python.identifiers import any_look_like_digits, is_mangled
from protoc_gen_jproto._python.literals import docstring
from protoc_gen_jproto._python.scope import ModuleScope
from protoc_gen_jproto._schema.declarations import declaration
from protoc_gen_jproto._schema.model import (
    Element,
    Enum,
    Field,
    File,
    Message,
    Service,
)


@dataclass
class Extension:
    name: str
    full_name: str
    extendee: str
    value: str
    doc: str


@dataclass
class MessageClass:
    name: str
    full_name: str
    doc: str
    deprecation: str
    extendable: bool
    spelling: str
    """How its own members name it."""
    or_builder: str
    or_builder_class: str
    """The name of the OrBuilder's definition, which is always at module level."""
    numbers: list[tuple[str, int]]
    enums: list[EnumClass]
    messages: list[MessageClass]
    extensions: list[Extension]
    getters: list[Method]
    setters: list[Method]
    dispatchers: Dispatchers
    is_any: bool
    wrapped: str
    """The type that `of` takes, if it is one of the well-known wrappers."""

    def with_nested(self) -> list[MessageClass]:
        return [self, *(c for message in self.messages for c in message.with_nested())]


class ClassPlanner:
    """Plans the classes of one module. `scope` collects the imports that they need."""

    def __init__(
        self,
        file: File,
        names: Names,
        module: str,
        top_level: Collection[Message | Enum | Service],
        module_names: Iterable[str],
    ) -> None:
        """The module defines the classes of `top_level`, and offers `module_names`."""
        self._names = names
        self._own = own = names.of(file)
        messages = [
            m for t in top_level if isinstance(t, Message) for m in t.with_nested()
        ]
        enums = [t for t in top_level if isinstance(t, Enum)]
        enums += (enum for message in messages for enum in message.enums)
        self.enums: dict[Element, EnumClass] = {
            enum: enum_class(enum, own.members[Role.TYPE, enum]) for enum in enums
        }
        defined = {"Builder", "_file", "_rt", *module_names}
        for message in messages:
            defined.update(own.scopes[message])
            defined.update(name for name, _, _ in own.accessors[message])
            for oneof in message.oneofs:
                self.enums[oneof] = case_class(oneof, own.members[Role.CASE, oneof])
        defined.update(name for enum in self.enums.values() for name in enum.members)
        for service in top_level:
            if isinstance(service, Service):
                defined.update(inherited.SERVICE, method_names(service).values())
        self.has_ambiguous_names = any_look_like_digits(defined)
        self.scope = ModuleScope(module, defined, LOCAL_NAMES, lazy=True)

    def message(self, message: Message) -> MessageClass:
        members, scope = self._own.members, self.scope
        symbol = self._names.symbol(message)
        inside = self._own.scopes[message] | {"Builder"}
        methods = self._methods(message, inside)
        dispatchers = resolve_clashes(message, methods, scope)
        or_builder = members[Role.OR_BUILDER, message]
        is_reachable = not (
            message.parent or or_builder in inside or is_mangled(or_builder)
        )
        is_wrapper = message.file.name == "google/protobuf/wrappers.proto"
        return MessageClass(
            name=symbol.name,
            full_name=message.full_name,
            doc=docstring(message.comment, f"message {message.full_name}"),
            deprecation=deprecation.by_schema(message.deprecated),
            extendable=message.extendable,
            spelling=scope.refer(symbol, inside),
            or_builder=or_builder,
            or_builder_class=(
                or_builder
                if is_reachable
                else scope.private("_".join((*symbol.path[:-1], or_builder)))
            ),
            numbers=self.numbers([*message.fields, *message.extensions]),
            enums=[self.enums[owner] for owner in (*message.enums, *message.oneofs)],
            messages=[self.message(nested) for nested in message.messages],
            extensions=[self.extension(field, inside) for field in message.extensions],
            getters=[method for method in methods if not method.accessor.on_builder],
            setters=[method for method in methods if method.accessor.on_builder],
            dispatchers=dispatchers,
            is_any=message.file.name == "google/protobuf/any.proto",
            wrapped=methods[0].returns if is_wrapper else "",
        )

    def _methods(self, message: Message, inside: set[str]) -> list[Method]:
        accessors = self._own.accessors[message]
        hidden_by = inside.union(name for name, _, _ in accessors)
        methods = []
        current = None
        for name, member, accessor in accessors:
            if member is not current:
                current = member
                types = Types(member, self._names, self.scope, hidden_by)
                docs = docs_of(member)
            methods.append(plan_method(name, member, accessor, docs, types))
        return methods

    def numbers(self, fields: list[Field]) -> list[tuple[str, int]]:
        return [(self._own.members[Role.NUMBER, f], f.number) for f in fields]

    def extension(self, field: Field, hidden_by: Collection[str]) -> Extension:
        assert field.extendee is not None
        value = Types(field, self._names, self.scope, hidden_by)["T"]
        return Extension(
            self._own.members[Role.EXTENSION, field],
            field.full_name,
            self.scope.refer(self._names.symbol(field.extendee), hidden_by),
            f"_rt.JavaList[{value}]" if field.repeated else value,
            docstring(field.comment, declaration(field)),
        )
