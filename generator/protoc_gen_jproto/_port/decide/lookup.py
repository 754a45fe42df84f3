"""Finds the table's row for a member."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from protoc_gen_jproto._port.decide.origins import Origin, Origins
from protoc_gen_jproto._port.library import CLASSES
from protoc_gen_jproto._port.model import OBJECT, Node, Symbol, Type
from protoc_gen_jproto._port.rows import SAME, Class, Member, Row

_NO_CLASS = Class()
_BY_NAME = ("java.lang.Comparable", "java.lang.Iterable")


class Found(NamedTuple):
    cls: Class
    member: Member


def entry(cls: Symbol | None) -> Class:
    return CLASSES.get(cls.qualified, _NO_CLASS) if cls else _NO_CLASS


def is_used_by_name(cls: Symbol) -> bool:
    """Whether it is an interface whose rows work on any object with Java's methods."""
    return cls.is_interface and all(
        not entry(each).members or entry(each).call or each.qualified in _BY_NAME
        for each in cls.lineage
        if each.is_interface
    )


def is_object_method(method: Symbol) -> bool:
    return method.signature in ("equals(Object)", "hashCode()", "toString()")


def find(origins: Origins, member: Symbol, receiver: Type | None) -> Found | None:
    for name in _classes(origins, member, receiver):
        if cls := CLASSES.get(name):
            for key in _keys(member):
                if key in cls.members:
                    return Found(cls, cls.members[key])
                if key in _same(name):
                    return Found(cls, SAME)
            if cls.call == member.name and "abstract" in member.modifiers:
                return Found(cls, "$this($args)")
    return None


def row_of(origins: Origins, call: Node) -> Row:
    """The plain row of a call, for the facts that it states. Otherwise an empty one."""
    found = call.kind == "METHOD_INVOCATION" and find(
        origins, call.symbol, call.receiver.type if call.receiver else None
    )
    return found.member if found and isinstance(found.member, Row) else SAME


def _classes(origins: Origins, member: Symbol, receiver: Type | None) -> Iterator[str]:
    home = member.home
    if origins.is_ported(home):
        # Whatever implements the interface may have only Python's form of these.
        if home.is_interface and is_object_method(member):
            yield OBJECT
        elif is_object_method(member) and "abstract" in member.modifiers:
            yield OBJECT
    elif member.is_static or member.kind == "CONSTRUCTOR":
        yield home.qualified
    else:
        start = receiver.cls if receiver and receiver.cls else home
        is_mapped = origins.of(home) is Origin.LIBRARY
        for cls in (*start.lineage, *home.lineage):
            if is_mapped or origins.keeps_api(cls):
                yield cls.qualified
        if is_mapped or is_object_method(member):
            yield OBJECT


def _keys(member: Symbol) -> tuple[str, ...]:
    if member.is_field:
        return (f".{member.name}",)
    name = member.signature.partition("(")[0]
    return member.signature, f"{name}/{len(member.parameters)}", name


@cache
def _same(name: str) -> frozenset[str]:
    return frozenset(CLASSES[name].same.split())
