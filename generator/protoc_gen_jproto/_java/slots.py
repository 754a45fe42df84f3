"""What the templates need to know about a field or a oneof, and the types it involves."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from protoc_gen_jproto._java.accessor_table import template_of
from protoc_gen_jproto._java.names import Names, Role
from protoc_gen_jproto._python.literals import docstring
from protoc_gen_jproto._python.scope import ModuleScope
from protoc_gen_jproto._schema.declarations import declaration
from protoc_gen_jproto._schema.model import Field, Oneof

_BUILT_IN = {"double": "float", "float": "float", "bool": "bool", "string": "str"}


class Types(dict[str, str]):
    """Spells the placeholders of the accessor table. Only those used are imported."""

    def __init__(
        self,
        member: Field | Oneof,
        names: Names,
        scope: ModuleScope,
        hidden_by: Collection[str],
    ) -> None:
        self._member, self._names = member, names
        self._scope, self._hidden_by = scope, hidden_by

    def __missing__(self, placeholder: str) -> str:
        spelling = self[placeholder] = self._spell(placeholder)
        return spelling

    def _spell(self, placeholder: str) -> str:
        member = self._member
        if placeholder not in ("T", "K", "List", "Builder", "OrBuilder"):
            return self._scope.standard(placeholder)
        if isinstance(member, Oneof):
            symbol = self._names.symbol(member, Role.CASE)
            return self._scope.refer(symbol, self._hidden_by)
        if placeholder == "K":
            return self._of(member.entry[0])
        if placeholder == "Builder":
            return f"{self['T']}.Builder"
        if placeholder == "List":
            is_text = member.kind == "string"
            return "_rt.StringList" if is_text else f"_rt.JavaList[{self['T']}]"
        role = Role.TYPE if placeholder == "T" else Role.OR_BUILDER
        return self._of(member.entry[1] if member.is_map else member, role)

    def _of(self, field: Field, role: Role = Role.TYPE) -> str:
        named = field.message or field.enum
        if named:
            return self._scope.refer(self._names.symbol(named, role), self._hidden_by)
        if field.kind == "bytes":
            return "_rt.ByteString"
        return self._scope.standard(_BUILT_IN.get(field.kind, "int"))


@dataclass(slots=True)
class Slot:
    template: str
    key: str
    """The attribute that stores a field, or the index of a oneof."""
    cls: str
    """The class of a value."""
    doc: str
    short_doc: str
    type_of: str = ""
    """The built-in `type`, which a schema may have hidden."""
    bits: int = 0
    """An integer of at most this many bits needs no check."""
    always_checked: bool = False
    """A float must be rounded."""
    is_enum: bool = False
    in_oneof: bool = False
    is_object: bool = False
    """upb does not hold it in Java's form."""
    needs_sign: bool = False
    """upb holds a uint32 unsigned."""
    has_default: bool = False


def slot_of(member: Field | Oneof, types: Types) -> Slot:
    if isinstance(member, Oneof):
        declared = f"oneof {member.name}"
        docs = docstring(member.comment, declared), docstring("", declared)
        return Slot("oneof", str(member.index), types["T"], *docs)
    declared = declaration(member)
    short_doc = docstring("", declared)
    value = member.entry[1] if member.is_map else member
    return Slot(
        template_of(member),
        _key(member),
        types["T"],
        docstring(member.comment, declared) if member.comment else short_doc,
        short_doc,
        types["type"],
        bits={"32": 31, "64": 63}.get(member.kind[-2:], 0),
        always_checked=member.kind == "float",
        is_enum=value.enum is not None,
        in_oneof=member.oneof is not None,
        is_object=member.kind == "bytes",
        needs_sign=member.kind == "uint32",
        has_default=member.proto.HasField("default_value"),
    )


def _key(field: Field) -> str:
    """The runtime spells it the same way."""
    stem = field.name.lstrip("_")
    return f"{stem if stem[:1].isalpha() else 'f' + stem}_{field.number}"
