"""Says which expressions may be moved past each other, or evaluated only once."""

from __future__ import annotations

import re
from collections.abc import Collection
from enum import IntEnum

from protoc_gen_jproto._port.decide.origins import Origin, Origins
from protoc_gen_jproto._port.decide.usage import Usage
from protoc_gen_jproto._port.model import (
    BOXES,
    CALLS,
    NAMES,
    STRING,
    Node,
    Type,
    assigned,
)

_QUERY = re.compile(
    r"(get(?!And)|has|is|contains|to|as)(?!.*Builder(List)?$)([A-Z].*)?|.*[vV]alue(Of)?"
    r"|size|length|equals|hashCode|name|ordinal|charAt|compareTo|indexOf|keySet|values"
    r"|entrySet|build|copyOf|of|format|stream"
)
_PURE_CLASSES = (STRING, *BOXES, "java.lang.Math", "com.google.protobuf.ByteString")
# Their results do not depend on the receiver and arguments alone, or they change those.
_IMPURE = ("random", "getChars", "copyTo", "writeTo", "writeDelimitedTo", "forEach")
_RESIZING = re.compile(
    r"(add|remove|clear|put|merge|append|insert|delete|replace|poll|pop|push|offer|retain"
    r"|compute|drain|take|setLength|setField|run|call|apply|accept|test|on[A-Z]).*"
)


class Effect(IntEnum):
    NONE = 0
    """Its value is the same whenever it is evaluated within one statement."""
    READS = 1
    WRITES = 2


class Effects:
    def __init__(self, origins: Origins, usage: Usage) -> None:
        self._origins = origins
        self._usage = usage
        self._known: dict[Node, Effect] = {}

    def of(self, node: Node) -> Effect:
        if node.kind == "LAMBDA_EXPRESSION":
            return Effect.NONE
        if node not in self._known:
            self._known[node] = max([self._own(node), *map(self.of, node.children)])
        return self._known[node]

    def without(self, node: Node, settled: Collection[Node]) -> Effect:
        """As if the parts in `settled` were constants."""
        if node in settled:
            return Effect.NONE
        if not (self.of(node) and any(map(node.contains, settled))):
            return self.of(node)
        parts = (self.without(child, settled) for child in node.children)
        return max([self._own(node), *parts])

    def _own(self, node: Node) -> Effect:
        symbol = node.symbol
        if assigned(node) or node.kind in ("SWITCH_EXPRESSION", "BINDING_PATTERN"):
            return Effect.WRITES
        if node.kind in CALLS:
            return self._of_call(node)
        if node.kind in NAMES and symbol.is_field:
            is_fixed = self._usage.is_fixed(symbol) or symbol.name in ("this", "super")
            return Effect.NONE if is_fixed else Effect.READS
        if node.kind == "IDENTIFIER" and self._changes_nearby(node):
            return Effect.READS
        return Effect.READS if node.kind == "ARRAY_ACCESS" else Effect.NONE

    def _changes_nearby(self, name: Node) -> bool:
        """Whether the variable is assigned in the middle of the same expression."""
        return any(
            change.parent.kind != "EXPRESSION_STATEMENT"
            and _statement_of(change) is _statement_of(name)
            for change in self._usage.changes[name.symbol]
        )

    def _of_call(self, node: Node) -> Effect:
        method = node.symbol
        if method.name in _IMPURE or any(map(_is_function, node.arguments)):
            return Effect.WRITES
        if self._origins.of(method) in (Origin.PORTED, Origin.FOREIGN):
            return Effect.READS if _is_getter(node) else Effect.WRITES
        operands = [*node.arguments, *([] if method.is_static else [node.receiver])]
        is_fresh = node.kind == "NEW_CLASS" or self._is_fresh_builder(node)
        if (
            is_fresh
            or method.home.qualified in _PURE_CLASSES
            or _QUERY.fullmatch(method.name)
        ):
            given = node.arguments if is_fresh else operands
            if all(self.is_immutable(each.type) for each in given) and (
                given or is_fresh
            ):
                return Effect.NONE
            # `get` also takes from a supplier, a future or a buffer.
            is_taking = method.name.startswith("get") and method.home.name.endswith(
                ("Supplier", "Future", "Buffer", "Cache")
            )
            return Effect.WRITES if is_taking else Effect.READS
        return Effect.WRITES

    def _is_fresh_builder(self, node: Node) -> bool:
        while node.kind == "METHOD_INVOCATION" and self._origins.keeps_api(node.symbol):
            if node.symbol.name in ("newBuilder", "toBuilder"):
                return True
            if not node.symbol.name.startswith(("set", "add", "put", "clear", "build")):
                break
            node = node.receiver
        return False

    def is_immutable(self, type: Type) -> bool:
        cls = type.cls
        if cls is None:
            return type.kind == "PRIMITIVE"
        if self._origins.keeps_api(cls):
            return cls.name in ("ByteString", "Message", "MessageLite") or any(
                each.name in ("MessageLite", "GenericDescriptor", "Enum")
                for each in cls.lineage
            )
        is_guava = cls.qualified.startswith("com.google.common.collect.Immutable")
        return type.name in _PURE_CLASSES or is_guava and cls.owner is None

    def keeps_value(self, node: Node, loop: Node) -> bool:
        """Whether a loop's bound is the same each time that Java evaluates it."""
        for part in node.walk():
            if part.kind == "IDENTIFIER" and self._usage.changes_in(part.symbol, loop):
                return False
        effect = self.of(node)
        if effect is not Effect.READS:
            return effect is Effect.NONE
        # The size of what `loop` has no way to resize.
        return all(map(self._is_size, node.walk())) and not any(
            self._may_resize(part, node) for part in loop.statement.walk()
        )

    def _is_size(self, node: Node) -> bool:
        if node.kind == "METHOD_INVOCATION":
            name = node.symbol.name
            is_library = not self._origins.is_ported(node.symbol)
            is_count = name in ("size", "length") or name.endswith("List")
            is_count = is_count or node.symbol.counts
            return self._own(node) is Effect.NONE or is_library and is_count
        return self._own(node) is Effect.NONE

    def _may_resize(self, node: Node, bound: Node) -> bool:
        if node.kind not in (*CALLS, "MEMBER_REFERENCE"):
            return False
        if self._origins.of(node.symbol) in (Origin.PORTED, Origin.FOREIGN):
            return not _is_getter(node)
        if not _RESIZING.fullmatch(node.symbol.name):
            return False
        target = node.receiver
        while (
            target.kind == "METHOD_INVOCATION" and target.type is target.receiver.type
        ):
            target = target.receiver
        if target.type.name == STRING or self._is_fresh_builder(node):
            return False
        return not self._is_apart(target, bound)

    def _is_apart(self, name: Node, bound: Node) -> bool:
        """Whether it is a local that holds a new object, which nothing else can name yet."""
        variable = name.symbol
        if not (
            variable.is_local
            and variable.declaration
            and self._usage.is_fixed(variable)
        ):
            return False
        made = variable.declaration.initializer
        is_new = made.kind == "NEW_CLASS" or made.symbol.name in (
            "newBuilder",
            "builder",
        )
        return is_new and all(
            use.parent.kind == "MEMBER_SELECT"
            and not bound.contains(use)
            and (
                use.start > bound.start
                or use.parent.user.user.kind == "EXPRESSION_STATEMENT"
            )
            for use in self._usage.mentions[variable]
            if use.start < bound.parent.parent.end
        )


def _is_function(node: Node) -> bool:
    return node.bare.kind in ("LAMBDA_EXPRESSION", "MEMBER_REFERENCE")


def _is_getter(call: Node) -> bool:
    """Whether it only returns a field, and cannot be overridden."""
    method = call.symbol
    body = method.declaration.body.statements if method.declaration else ()
    is_final = {"final", "private", "static"} & {*method.modifiers} or (
        "final" in method.home.modifiers
    )
    if not is_final or len(body) != 1:
        return False
    return body[0].kind == "RETURN" and body[0].expression.kind == "IDENTIFIER"


def _statement_of(node: Node) -> Node:
    return next(
        each
        for each in (node, *node.ancestors())
        if each.parent.kind in ("BLOCK", "CASE", "")
    )
