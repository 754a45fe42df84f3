"""Plans the class of a message."""

from __future__ import annotations

from dataclasses import dataclass

from protoc_gen_jproto._javacpp.enums import Static
from protoc_gen_jproto._javacpp.members import Members, shape
from protoc_gen_jproto._javacpp.names import Names, java_type
from protoc_gen_jproto._python.literals import docstring
from protoc_gen_jproto._python.scope import ModuleScope
from protoc_gen_jproto._schema.declarations import declaration
from protoc_gen_jproto._schema.model import Element, Field, Message, Oneof
from protoc_gen_jproto._schema.shipped import is_shipped

LOCAL_NAMES = frozenset({"index", "self", "size", "value"})
"""The variables of generated methods, which would hide a class of the same name."""

BUILTIN_TYPES = {
    "Int": "int",
    "Long": "int",
    "Bool": "bool",
    "Float": "float",
    "Double": "float",
}


@dataclass
class FieldPlan:
    shape: str
    name: str
    names: dict[str, str]
    doc: str
    short_doc: str
    add_doc: str
    """That of a repeated string's `add_`, which has overloads."""
    type: str
    """That of one value, or the class of a map."""
    repeated: bool
    indexed: bool
    """Whether its getter takes an index."""


@dataclass
class OneofPlan:
    names: dict[str, str]
    doc: str
    name: str


@dataclass
class MessageClass:
    name: str
    flat_name: str
    """What its package calls it."""
    full_name: str
    doc: str
    statics: list[Static]
    numbers: list[Static]
    fields: list[FieldPlan]
    oneofs: list[OneofPlan]

    @property
    def maps(self) -> list[FieldPlan]:
        return [field for field in self.fields if field.shape == "map"]


def _doc(element: Element, declared: str) -> str:
    # Without Google's comments, the well-known types are the same in every run.
    return docstring("" if is_shipped(element.file.name) else element.comment, declared)


def _add_doc(field: Field, name: str) -> str:
    return docstring("", declaration(field), [f"{name}()", f"{name}(value, size=None)"])


class ClassPlanner:
    def __init__(self, names: Names, scope: ModuleScope) -> None:
        self._names, self._scope = names, scope

    def message(self, message: Message, members: Members) -> MessageClass:
        hidden = members.names()
        return MessageClass(
            self._names.symbol(message).name,
            self._names.flat_name(message),
            message.full_name,
            _doc(message, f"message {message.full_name}"),
            members.statics,
            members.numbers,
            [self._field(f, members.methods[f], hidden) for f in message.fields],
            [_oneof(oneof, members.methods[oneof]) for oneof in message.oneofs],
        )

    def _field(
        self, field: Field, names: dict[str, str], hidden: set[str]
    ) -> FieldPlan:
        return FieldPlan(
            shape(field),
            field.name,
            names,
            _doc(field, declaration(field)),
            docstring("", declaration(field)),
            _add_doc(field, names["add"]) if shape(field) == "strings" else "",
            self._type(field, hidden),
            field.repeated,
            field.repeated and not field.is_map,
        )

    def _type(self, field: Field, hidden: set[str]) -> str:
        if field.is_map:
            return self._scope.refer(self._names.map_class(field).symbol, hidden)
        if field.message:
            return self._scope.refer(self._names.symbol(field.message), hidden)
        builtin = BUILTIN_TYPES.get(java_type(field))
        return self._scope.standard(builtin) if builtin else "_rt.BytePointer"


def _oneof(oneof: Oneof, names: dict[str, str]) -> OneofPlan:
    return OneofPlan(names, _doc(oneof, f"oneof {oneof.name}"), oneof.name)
