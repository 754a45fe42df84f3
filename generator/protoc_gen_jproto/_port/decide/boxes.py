"""Finds the kinds of boxed numbers that a file deals in."""

from __future__ import annotations

from protoc_gen_jproto._port.model import BOXES, CALLS, Node, Type, Unit

_BOX_OF = {primitive: box for box, primitive in BOXES.items()}


def boxes_in(unit: Unit) -> set[str]:
    found = set()
    for node in unit.walk():
        if node.kind != "IDENTIFIER" or not node.symbol.is_class:
            found |= {node.type.name, node.typeTree.type.name} & BOXES.keys()
        if node.type.name in _BOX_OF and not _wanted(node).is_primitive:
            found.add(_BOX_OF[node.type.name])
    return found


def _wanted(node: Node) -> Type:
    """The type that its place gives it."""
    parent = node.parent
    if parent.kind in CALLS and node in parent.arguments and parent.symbol.parameters:
        last = len(parent.symbol.parameters) - 1
        type = parent.symbol.parameters[min(parent.arguments.index(node), last)].type
        return type.element if type.is_array else type
    if parent.kind == "VARIABLE":
        return parent.symbol.type
    if parent.kind == "NEW_ARRAY" and node in parent.initializers:
        return parent.type.element
    return parent.type if parent.kind in ("ASSIGNMENT", "TYPE_CAST") else node.type
