"""Decides which static fields wait for their class's first use."""

from __future__ import annotations

from protoc_gen_jproto._port.decide.origins import Origins
from protoc_gen_jproto._port.model import CALLS, NAMES, STRING, Node, Symbol

_NEED_A_FUNCTION = (
    "SWITCH_EXPRESSION",
    "LAMBDA_EXPRESSION",
    "BINDING_PATTERN",
    "CLASS",
)
# In a class body, a member of such a name would hide what an initializer needs.
_BUILTINS = frozenset("""
    bytearray bytes chr dict frozenset len list map math max min object ord os range re
    set sorted str sum sys time tuple type
    """.split())


def is_static_block(member: Node, text: str) -> bool:
    return member.kind == "BLOCK" and text.startswith("static", member.start)


def has_plain_constants(cls: Symbol) -> bool:
    """Whether an enum's constants are made without running any of its code."""
    assert cls.declaration
    return not any(
        member.initializer.classBody
        or (member.symbol.kind == "CONSTRUCTOR" and member.is_written)
        or (member.initializer and not member.symbol.is_static)
        or member.kind == "BLOCK"
        for member in cls.declaration.members
    )


def pending_fields(cls: Symbol, origins: Origins) -> set[Symbol]:
    """The others are set in the class body: constants, and values that need no port."""
    if cls.declaration is None:
        return set()
    text = origins.units[cls.top].text
    hides = any(member.name in _BUILTINS for member in cls.members)
    members = cls.declaration.members
    fields = [m for m in members if m.kind == "VARIABLE" and m.symbol.is_static]

    def waits(field: Node) -> bool:
        if field.symbol.kind == "ENUM_CONSTANT":
            return not has_plain_constants(cls)
        if not field.initializer:
            return "final" in field.symbol.modifiers
        return field.symbol.constant is None and any(
            part.kind in _NEED_A_FUNCTION
            or part.kind == "MEMBER_REFERENCE"
            or (part.kind in (*CALLS, "NEW_ARRAY") and hides)
            or (part.kind in (*NAMES, *CALLS) and origins.is_ported(part.symbol))
            for part in field.initializer.walk()
        )

    pending = {field.symbol for field in fields if waits(field)}
    if pending or any(is_static_block(member, text) for member in members):
        # The initializer may change these, so reading them must start it.
        pending |= {f.symbol for f in fields if not _is_settled(f.symbol)}
    return pending


def _is_settled(field: Symbol) -> bool:
    type = field.type
    is_value = type.unboxed or type.name == STRING or "Immutable" in type.simple_name
    return (
        field.kind == "ENUM_CONSTANT" or "final" in field.modifiers and bool(is_value)
    )
