"""Says when a part of an expression may become a statement of its own."""

from __future__ import annotations

from protoc_gen_jproto._port.model import CALLS, Node
from protoc_gen_jproto._port.write.context import Context

# Their expressions are evaluated repeatedly, later, or under a guard.
_NOT_AT_ONCE = (
    *("FOR_LOOP", "WHILE_LOOP", "DO_WHILE_LOOP"),
    *("TRY", "ASSERT", "LAMBDA_EXPRESSION", "MEMBER_REFERENCE"),
)
_MAY_THROW = (*CALLS, "DIVIDE", "REMAINDER", "TYPE_CAST", "NEW_ARRAY")


def path_to_statement(cx: Context, node: Node) -> list[Node] | None:
    """It and its parents below the current statement, if that evaluates it exactly once."""
    path = []
    while node is not cx.current:
        parent = node.parent
        is_optional = (
            parent.kind.startswith("CONDITIONAL") and node is not parent.children[0]
        )
        if is_optional or parent.kind in ("", "CASE", *_NOT_AT_ONCE):
            return None
        path.append(node)
        node = parent
    return None if cx.function.is_class_body else path


def can_go_first(cx: Context, node: Node) -> bool:
    """Whether it may be evaluated before the current statement."""
    path = path_to_statement(cx, node)
    if path is None:
        return False
    for child in path:
        parent = child.parent
        earlier = parent.children[: parent.children.index(child)]
        if parent.kind == "ASSIGNMENT" and child is parent.expression:
            earlier = parent.variable.bare.children
        for sibling in earlier:
            if any(each.kind in _MAY_THROW for each in sibling.walk()):
                return False
            names = (each.symbol for each in sibling.walk() if each.symbol.is_local)
            if cx.effect(sibling) or any(
                cx.plan.usage.changes_in(n, node) for n in names
            ):
                return False
    return True
