"""Marks and counts what is left to a person."""

from __future__ import annotations

from dataclasses import dataclass

from protoc_gen_jproto._port.decide.origins import Origin, Origins
from protoc_gen_jproto._port.model import CLASSES, LOOPS, Node, Symbol, Type, Unit
from protoc_gen_jproto._port.write.code import Code, Lines, call, literal
from protoc_gen_jproto._port.write.comments import Source, comment_lines
from protoc_gen_jproto._port.write.imports import Imports

_STATEMENTS = frozenset(LOOPS) | frozenset("""
    ASSERT BREAK CONTINUE EXPRESSION_STATEMENT IF RETURN SWITCH SYNCHRONIZED THROW TRY
    YIELD
    """.split())


class Unported(Exception):
    """Raised for Java that has no faithful port. The statement around it becomes a TODO."""

    def __init__(self, reason: str, api: str = "", foreign: bool = False) -> None:
        super().__init__(reason)
        self.reason, self.api, self.foreign = reason, api, foreign


def missing(origins: Origins, symbol: Symbol) -> Unported:
    """For a class or a member that Python lacks."""
    cls = symbol if symbol.is_class else symbol.home
    if origins.of(cls) is Origin.FOREIGN:
        name = cls.top.qualified
        return Unported(f"{name} has not been ported", name, foreign=True)
    api = cls.qualified
    if not symbol.is_class:
        api += f".{symbol.name if symbol.is_field else symbol.signature}"
    return Unported(f"{api} has no counterpart", api)


@dataclass(frozen=True)
class Todo:
    line: int
    reason: str
    api: str
    """The class or member that is missing, if that is the reason."""
    foreign: bool
    """Whether it uses a class beyond the run, protobuf, gRPC, the JDK and Guava."""
    statements: int
    """How many of Java's statements it stands for."""


def count_statements(node: Node, unit: Unit) -> int:
    """A declaration counts if it has an initializer, and a block does not."""
    return sum(
        each.kind in _STATEMENTS or bool(each.initializer)
        for each in node.walk()
        if each.is_written and each.start < unit.written
    )


class Todos:
    def __init__(
        self, origins: Origins, unit: Unit, source: Source, imports: Imports
    ) -> None:
        self._origins, self._unit = origins, unit
        self._source, self._imports = source, imports
        self._found: dict[tuple[Node, str], Todo] = {}

    def all(self) -> tuple[Todo, ...]:
        return tuple(sorted(self._found.values(), key=lambda todo: todo.line))

    def comment(self, problem: Unported, node: Node) -> Lines:
        """Records that all of `node` is left, and quotes it."""
        self._found = {k: v for k, v in self._found.items() if not node.contains(k[0])}
        is_head = node.kind not in (*_STATEMENTS, *CLASSES, "VARIABLE", "METHOD")
        is_foreign = any(map(self._is_foreign, node.walk()))
        count = count_statements(node, self._unit) + is_head
        note = self.note(problem, node, count, is_foreign)
        is_users = node.is_written and node.start < self._unit.written
        return note + (self._source.quoted(node) if is_users else [])

    def note(
        self, problem: Unported, node: Node, statements: int = 0, foreign: bool = False
    ) -> Lines:
        """Records a problem with a declaration, the rest of which is ported."""
        start = next(n.start for n in (node, *node.ancestors()) if n.start >= 0)
        self._found[node, problem.reason] = Todo(
            self._source.line(min(start, self._unit.written)),
            problem.reason,
            problem.api,
            problem.foreign or foreign,
            statements,
        )
        return comment_lines(f"TODO(port): {problem.reason}")

    def raising(self, problem: Unported, helper: str = "unported") -> Code:
        return call(self._imports.helper(helper), literal(problem.reason))

    def _is_foreign(self, node: Node) -> bool:
        symbol = node.symbol
        is_member = symbol.is_class or symbol.owner is not None
        if is_member and self._origins.of(symbol) is Origin.FOREIGN:
            return True
        return self._is_foreign_type(node.type)

    def _is_foreign_type(self, type: Type) -> bool:
        return type.cls is not None and self._origins.of(type.cls) is Origin.FOREIGN
