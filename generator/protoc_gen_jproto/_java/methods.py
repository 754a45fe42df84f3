"""Plans the methods of a message's three classes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from protoc_gen_jproto._java import deprecation
from protoc_gen_jproto._java.accessor_table import Accessor
from protoc_gen_jproto._java.types import Types
from protoc_gen_jproto._python.literals import docstring
from protoc_gen_jproto._schema.declarations import declaration
from protoc_gen_jproto._schema.model import Field, Oneof

LOCAL_NAMES = frozenset(
    "arguments default index index_or_value key self value values".split()
)
"""The variables of generated methods, which would hide a class of the same name."""

Parameters = Sequence[tuple[str, str]]


@dataclass(slots=True)
class Method:
    name: str
    member: Field | Oneof
    accessor: Accessor
    arguments: str
    """Those of its operation."""
    doc: str
    forms: list[Parameters]
    """The names and types of the parameters of each of its overloads."""
    returns: str
    signature: str
    """The parameter list of its definition."""
    overloads: list[str]
    """Those of its `@overload` declarations."""
    deprecation: str


class Docs(NamedTuple):
    full: str
    short: str


def docs_of(member: Field | Oneof, calls: Sequence[str] = ()) -> Docs:
    declared = (
        f"oneof {member.name}" if isinstance(member, Oneof) else declaration(member)
    )
    short = docstring("", declared, calls)
    full = docstring(member.comment, declared, calls) if member.comment else short
    return Docs(full, short)


def parameter_list(parameters: Parameters, overload: bool = False) -> str:
    """Java has no keyword arguments, so the names are not part of the API."""
    declared = "".join([f", {name}: {kind}" for name, kind in parameters])
    return f"self{declared}, /" if declared or overload else "self"


def plan_method(
    name: str, member: Field | Oneof, accessor: Accessor, docs: Docs, types: Types
) -> Method:
    parameters = [(n, kind.format_map(types)) for n, kind in accessor.parameters]
    forms: list[Parameters] = [parameters]
    overloads = []
    if accessor.indexed_overload:
        forms.append([("index", types["int"]), *parameters])
        overloads = [parameter_list(form, overload=True) for form in forms]
        calls = [f"{name}({', '.join(n for n, _ in form)})" for form in forms]
        docs = docs_of(member, calls)
        if parameters:
            ((_, kind),) = parameters
            parameters = [
                ("index_or_value", f"{types['int']} | {kind}"),
                ("value", f"{kind} = _rt.ABSENT"),
            ]
        else:
            parameters = [("index", f"{types['int']} = _rt.ABSENT")]
    return Method(
        name,
        member,
        accessor,
        ", ".join(["self", f'"{member.name}"', *(name for name, _ in parameters)]),
        docs.full if accessor.principal else docs.short,
        forms,
        accessor.returns.format_map(types),
        parameter_list(parameters),
        overloads,
        deprecation.of_accessor(member, accessor),
    )
