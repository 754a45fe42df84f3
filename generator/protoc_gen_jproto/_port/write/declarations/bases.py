"""The bases of a class, and what it lacks if Python has none for one of Java's."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from protoc_gen_jproto._port.decide.lookup import entry, is_used_by_name
from protoc_gen_jproto._port.decide.origins import Origin, python_name
from protoc_gen_jproto._port.model import OBJECT, Symbol, Type
from protoc_gen_jproto._port.write.annotations import annotation, type_parameters
from protoc_gen_jproto._port.write.class_names import class_name
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.todos import Unported, missing

_OF_LANGUAGE = {
    "java.lang.Enum": "Enum",
    "java.lang.Record": "Record",
    "java.util.Iterator": "Iterator",
}


@dataclass
class Bases:
    names: list[str] = field(default_factory=list)
    absent: list[Unported] = field(default_factory=list)
    """Interfaces without which its objects still work."""
    needed: Unported | None = None


def bases_of(cx: Context, cls: Symbol) -> Bases:
    bases = Bases()
    if cls.kind == "ANNOTATION_TYPE":
        return bases
    parents = [each for each in cls.parents if each.cls and each.name != OBJECT]
    implied = {
        each for parent in parents if parent.cls for each in parent.cls.lineage[1:]
    }
    # Python refuses classes whose bases are in orders that contradict each other.
    for parent in sorted(parents, key=_rank):
        assert parent.cls
        try:
            if parent.cls not in implied and (
                name := _base(cx, cls, parent, parent.cls)
            ):
                bases.names.append(name)
        except Unported as problem:
            if is_used_by_name(parent.cls):
                bases.absent.append(problem)
            else:
                bases.needed = problem
    if len(calls := {entry(each).call for each in cls.lineage} - {None}) > 1:
        names = " and ".join(sorted(map(str, calls)))
        bases.needed = Unported(f"{names} would both be a call of the object")
    is_abstract = any(
        "abstract" in each.modifiers for each in cls.members_of_kind("METHOD")
    )
    if is_abstract and not bases.names:
        bases.names.append(cx.imports.name("abc", "ABC"))
    if variables := [annotation(cx, each) for each in cls.type.arguments if cls.name]:
        generic = cx.imports.name("typing", "Generic")
        bases.names.append(f"{generic}[{', '.join(variables)}]")
    return bases


def _rank(parent: Type) -> tuple[bool, int, str]:
    assert parent.cls
    return parent.cls.is_interface, -len(parent.cls.lineage), parent.name


def _base(cx: Context, cls: Symbol, type: Type, parent: Symbol) -> str | None:
    origins = cx.plan.origins
    if type.name in _OF_LANGUAGE:
        return cx.imports.helper(_OF_LANGUAGE[type.name])
    if origins.of(parent) is Origin.LIBRARY:
        row = entry(parent)
        if row.extendable or parent.is_a("java.lang.Throwable"):
            return class_name(cx, parent)
        if row is entry(None):
            raise missing(origins, parent)
        if is_used_by_name(parent):
            return None
        raise Unported(f"{type.name} cannot be extended", type.name)
    unit = origins.units.get(parent.top)
    if unit not in (None, cx.unit) and not cls.is_in_function:
        if not cx.plan.imports.is_at_top(cx.unit, parent.top):
            raise Unported(f"this file and that of {parent.name} extend each other")
    is_sibling = cls.nesting == parent.nesting == "MEMBER" and cls.owner is parent.owner
    is_visible = is_sibling and not {cls, parent} & cx.nesting.names.keys()
    name = python_name(parent.name) if is_visible else class_name(cx, parent)
    if not type.arguments or len(type.arguments) != type_parameters(cx, parent):
        return name
    return f"{name}[{', '.join(_argument(cx, cls, each) for each in type.arguments)}]"


def _argument(cx: Context, cls: Symbol, type: Type) -> str:
    """Quoted if it may not exist yet."""
    own = {each.label for each in cls.type.arguments}
    if type.kind == "VARIABLE" and own and type.label not in own:
        return cx.imports.name("typing", "Any")  # `Generic` must list every variable.
    text = annotation(cx, type)
    is_known = type.cls is not None and cx.plan.origins.keeps_api(type.cls)
    if (
        type.kind == "VARIABLE"
        or text in ("int", "str")
        or is_known
        and not type.arguments
    ):
        return text
    cx.used.update(re.findall(r"(?<![\w.])\w+", text))
    return f'"{text}"'
