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

LOCAL_NAMES = frozenset({"index", "items", "self", "size", "value"})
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
    key: str
    names: dict[str, str]
    doc: str
    short_doc: str
    type: str
    """That of one value, or the class of a map."""
    suspect: str
    """A test for values that need the runtime's check; empty if all do."""
    repeated: bool
    indexed: bool
    """Whether its getter takes an index."""
    in_oneof: bool


@dataclass
class OneofPlan:
    names: dict[str, str]
    doc: str
    keys: str
    """Those of its fields, as arguments."""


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


def _doc(element: Element, declared: str) -> str:
    # Without Google's comments, the well-known types are the same in every run.
    return docstring("" if is_shipped(element.file.name) else element.comment, declared)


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
            storage_key(field),
            names,
            _doc(field, declaration(field)),
            docstring("", declaration(field)),
            self._type(field, hidden),
            self._suspect(field),
            field.repeated,
            field.repeated and not field.is_map,
            field.oneof is not None,
        )

    def _type(self, field: Field, hidden: set[str]) -> str:
        if field.is_map:
            return self._scope.refer(self._names.map_class(field).symbol, hidden)
        if field.message:
            return self._scope.refer(self._names.symbol(field.message), hidden)
        builtin = BUILTIN_TYPES.get(java_type(field))
        return self._scope.standard(builtin) if builtin else "_rt.BytePointer"

    def _suspect(self, field: Field) -> str:
        is_closed = field.enum is not None and field.enum.features.closed_enum
        if field.message or is_closed:
            return ""
        kind, standard = java_type(field), self._scope.standard
        # A float has to be rounded, which the array of a repeated field does itself.
        if kind == "String" or (kind == "Float" and not field.repeated):
            return ""
        test = f"{standard('type')}(value) is not {standard(BUILTIN_TYPES[kind])}"
        bits = {"Int": 31, "Long": 63}.get(kind)
        return f"{test} or value.bit_length() > {bits}" if bits else test


def _oneof(oneof: Oneof, names: dict[str, str]) -> OneofPlan:
    keys = ", ".join(f'"{storage_key(field)}"' for field in oneof.fields)
    return OneofPlan(names, _doc(oneof, f"oneof {oneof.name}"), keys)


def storage_key(field: Field) -> str:
    """The runtime spells it the same way."""
    stem = field.name.lstrip("_")
    return f"{stem if stem[:1].isalpha() else 'f' + stem}_{field.number}"
