"""Finds the values of compile-time constants."""

from __future__ import annotations

from protoc_gen_jproto._port.model import NAMES, STRING, Constant, Node


def summands(node: Node) -> list[Node]:
    """The operands of a string concatenation. Any other expression is its own."""
    found, pending = [], [node]
    while pending:
        each = pending.pop().bare
        if each.kind == "PLUS" and each.type.name == STRING:
            pending += (each.rightOperand, each.leftOperand)
        else:
            found.append(each)
    return found


def constant_of(node: Node) -> Constant | None:
    """Of a literal, a named constant or a concatenation of such texts."""
    node = node.bare
    if node.kind in NAMES:
        return node.symbol.constant
    if node.kind == "PLUS" and node.type.name == STRING:
        parts = [constant_of(each) for each in summands(node)]
        is_plain = all(type(part) in (str, int) for part in parts)
        return "".join(map(str, parts)) if is_plain else None
    return node.literal
