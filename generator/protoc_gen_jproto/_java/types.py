"""Spells the types that the accessors of a field or a oneof involve."""

from __future__ import annotations

from collections.abc import Collection

from protoc_gen_jproto._java.names import Names, Role
from protoc_gen_jproto._python.scope import ModuleScope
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
