"""The state of writing one module, and the way from any construct to any other."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto

from protoc_gen_jproto._port.decide.effects import Effect
from protoc_gen_jproto._port.decide.origins import python_name
from protoc_gen_jproto._port.decide.plan import Plan
from protoc_gen_jproto._port.model import (
    CLASSES,
    FUNCTIONS,
    LOOPS,
    NOTHING,
    Node,
    Symbol,
    Unit,
)
from protoc_gen_jproto._port.write.code import Bounds, Code, Lines, call
from protoc_gen_jproto._port.write.comments import Source
from protoc_gen_jproto._port.write.imports import Imports
from protoc_gen_jproto._port.write.scopes import Function, Local, Locals
from protoc_gen_jproto._port.write.todos import Todos, Unported


class Use(Enum):
    """What becomes of an expression's value."""

    VALUE = auto()
    DISCARDED = auto()
    DEREFERENCED = auto()
    """A null would throw at once."""
    ITERATED = auto()
    TESTED = auto()
    """Only its truth matters."""


@dataclass(frozen=True)
class Writers:
    expressions: Mapping[str, Callable[[Context, Node, Use], Code]]
    statements: Mapping[str, Callable[[Context, Node], Lines]]


class Context:
    def __init__(self, plan: Plan, unit: Unit, writers: Writers) -> None:
        self.plan = plan
        self.unit = unit
        self.nesting = plan.nesting[unit]
        self.source = Source(unit.text)
        classes = [node.symbol for node in unit.walk() if node.kind in CLASSES]
        self.imports = Imports(
            [*(python_name(c.name) for c in classes), *self.nesting.names.values()],
            (member.name for cls in classes for member in cls.members),
        )
        self.todos = Todos(plan.origins, unit, self.source, self.imports)
        self.used: set[str] = set()
        """The module's names that its finished parts use."""
        self.lifted_after: dict[Node, int] = {}
        """For each class that left its outer class, where the member before it ends."""
        self.bounds: dict[Symbol, Bounds] = {}
        self.replaced: dict[Node, Code] = {}
        """Expressions that an enclosing construct has already decided."""
        self.yields: dict[Node, Callable[[Node], Lines]] = {}
        """For each `switch` expression, what it does with a value."""
        self.silent: set[Node] = set()
        """Jumps to where control arrives anyway."""
        self._writers = writers
        self.begin_member(classes[0])

    def begin_member(self, cls: Symbol) -> None:
        self.locals = Locals()
        self.function = Function(None, cls=cls, is_class_body=True)
        self.late_imports: set[tuple[str, str]] = set()
        self.before: Lines = []
        """What must stand before the current statement, such as a lambda's `def`."""
        self.current = NOTHING

    def finish_member(self, lines: Lines) -> Lines:
        lines, used = self.locals.named(lines)
        self.used |= used
        return lines

    @property
    def cls(self) -> Symbol:
        """The nearest class around what is being written."""
        return next(each.cls for each in self.function.outwards() if each.cls)

    def effect(self, node: Node) -> Effect:
        return self.plan.effects.without(node, self.replaced)

    def helper(self, name: str, *arguments: Code | str) -> Code:
        return call(self.imports.helper(name), *arguments)

    # Expressions and statements

    def value(self, node: Node, use: Use = Use.VALUE) -> Code:
        if node in self.replaced:
            return self.replaced[node]
        if node.kind not in self._writers.expressions:
            raise Unported(f"{_spoken(node)} is not supported")
        code = self._writers.expressions[node.kind](self, node, use)
        if node in self.plan.mutation.copied:
            return self.helper("writable", code)
        return code

    def guarded(
        self, node: Node, write: Callable[[], Code], helper: str = "unported"
    ) -> Code:
        """A part of a statement, the rest of which can be ported without it."""
        kept = len(self.before)
        try:
            return write()
        except Unported as problem:
            self.before[kept:] = self.todos.comment(problem, node)
            return self.todos.raising(problem, helper)

    @contextmanager
    def evaluating(self, node: Node) -> Iterator[Lines]:
        """Makes `node` the current statement, and gives what must stand before it."""
        outer = self.before, self.current
        self.before, self.current = [], node
        try:
            yield self.before
        finally:
            self.before, self.current = outer

    def statement(self, node: Node, write: Callable[[], Lines] | None = None) -> Lines:
        with self.evaluating(node) as before:
            try:
                if not (write or node.kind in self._writers.statements):
                    raise Unported(f"{_spoken(node)} is not supported")
                lines = (
                    write()
                    if write
                    else self._writers.statements[node.kind](self, node)
                )
                return before + lines
            except Unported as problem:
                lead = "return " if node.kind == "RETURN" and node.expression else ""
                comment = self.todos.comment(problem, node)
                return [*comment, f"{lead}{self.todos.raising(problem)}"]

    def statements(self, nodes: Sequence[Node], start: int, end: int) -> Lines:
        """With the comments and the blank lines from `start` to `end`."""
        lines: Lines = []
        for node in nodes:
            if not node.is_written:
                lines += self.statement(node)
                continue
            lines += self.source.comments(start, node.start)
            lines += self.source.gap(node.start) if node.start >= start else []
            own = self.statement(node)
            lines += filter(None, self.source.comments(node.start, node.end))
            lines += own
            if own and own[-1].strip() and "#" not in own[-1]:
                lines[-1] += self.source.trailing(node.end)
            start = node.end
        lines += self.source.comments(start, end)
        while lines and not lines[0]:
            del lines[0]
        return lines

    def body(self, node: Node, after: Node = NOTHING) -> Lines:
        """A block or a single statement, with the comments since `after`."""
        inner = node.statements if node.kind == "BLOCK" else [node]
        return self.statements(inner, after.end if after else node.start, node.end)

    # Variables

    @contextmanager
    def inside(self, function: Function) -> Iterator[Function]:
        outer, self.function = self.function, function
        try:
            yield function
        finally:
            self.function = outer

    def declare(self, variable: Symbol, wanted: str = "") -> str:
        local = self.locals.of.get(variable)
        if local is None or local.function is not self.function:
            # mypy lets each `except` give its variable a type of its own.
            kind = "caught" if variable.kind == "EXCEPTION_PARAMETER" else variable.type
            name = wanted or python_name(variable.name or "_")
            local = self.locals.of[variable] = self.locals.add(
                name, self.function, kind
            )
        return local.placeholder

    def temporary(self, wanted: str, kind: object = None) -> str:
        """Those of one `kind` may share a variable, so they must not overlap."""
        return self.locals.add(wanted, self.function, kind).placeholder

    def variable(self, variable: Symbol) -> Code:
        if variable not in self.locals.of:
            self.declare(variable)
        local = self.locals.of[variable]
        code = self.reach(local, self._is_assigned_again(variable))
        return replace(code, bounds=self.bounds.get(variable))

    def reach(self, local: Local, is_assigned_again: bool = False) -> Code:
        """Names a local from the current function, which may be inside the local's own."""
        function: Function | None = self.function
        keeper = None
        while function and function is not local.function:
            local.seen_from.add(function)
            is_over = function.runs_at_once or function.is_class_body
            keeper = keeper if is_over else function
            function = function.parent
        if keeper and is_assigned_again:
            keeper.bound[local.placeholder] = local.placeholder
            if keeper.cls:  # The default is evaluated in the class body.
                local.avoid.update(member.name for member in keeper.cls.members)
        return Code(local.placeholder)

    def _is_assigned_again(self, variable: Symbol) -> bool:
        """Java's closures keep a value, and Python's a variable, which loops reuse."""
        if variable.kind == "EXCEPTION_PARAMETER":  # Python deletes it.
            return True
        declaration = variable.declaration
        if declaration is None or variable.is_class:
            return False
        if variable.kind == "BINDING_VARIABLE" and self._is_in_head(declaration):
            return False
        for node in declaration.ancestors():
            if node.kind in FUNCTIONS or node.kind in LOOPS:
                return node.kind in LOOPS
        return False

    def _is_in_head(self, node: Node) -> bool:
        """Whether a `def` that uses it would stand before the statement that binds it."""
        return self.current.contains(node)


def _spoken(node: Node) -> str:
    return f"this {node.kind.lower().replace('_', ' ')}"
