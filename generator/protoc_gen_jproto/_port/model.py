"""Java's program as javac understands it: types, symbols and trees."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias

Constant: TypeAlias = str | int | float | bool

OBJECT = "java.lang.Object"
STRING = "java.lang.String"
INTEGERS = ("byte", "short", "int", "long")
FLOATS = ("float", "double")
BOXES = {
    f"java.lang.{box}": {"Integer": "int", "Character": "char"}.get(box, box.lower())
    for box in "Boolean Byte Short Character Integer Long Float Double".split()
}


@dataclass(frozen=True, eq=False)
class Type:
    """Equal types are one object. A wildcard is replaced by its bound."""

    kind: str
    """PRIMITIVE (with `void` and `null`), CLASS, ARRAY, VARIABLE, UNION or OTHER."""
    label: str = ""
    symbol: Symbol | None = None
    arguments: tuple[Type, ...] = ()
    """Also an array's element, a variable's bound and a union's alternatives."""

    @cached_property
    def erased(self) -> Type:
        return self.arguments[0].erased if self.kind == "VARIABLE" else self

    @cached_property
    def name(self) -> str:
        """Erased and canonical: `int`, `java.util.Map.Entry`, `byte[]`."""
        erased = self.erased
        if erased.kind == "ARRAY":
            return f"{erased.element.name}[]"
        return erased.symbol.qualified if erased.symbol else erased.label or OBJECT

    @property
    def simple_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def element(self) -> Type:
        return self.erased.arguments[0]

    @property
    def cls(self) -> Symbol | None:
        return self.erased.symbol

    @property
    def is_array(self) -> bool:
        return self.erased.kind == "ARRAY"

    @property
    def is_primitive(self) -> bool:
        return self.kind == "PRIMITIVE" and self.label != "null"

    @cached_property
    def unboxed(self) -> str:
        """The primitive that it is or holds, or else nothing."""
        return self.label if self.is_primitive else BOXES.get(self.name, "")

    def is_a(self, name: str) -> bool:
        return self.cls is not None and self.cls.is_a(name)


UNKNOWN = Type("OTHER")


def primitive(name: str) -> Type:
    return Type("PRIMITIVE", name)


class Symbol:
    """A class, a method, a field or a local variable."""

    kind = ""
    """The name of javac's `ElementKind`."""
    name = ""
    type = UNKNOWN
    """Of a method, its result."""
    modifiers: Sequence[str] = ()
    annotations: Mapping[str, Mapping[str, Any]] = {}
    owner: Symbol | None = None
    """The nearest class around it."""
    declaration: Node | None = None

    qualified = ""
    package = ""
    nesting = ""
    parents: Sequence[Type] = ()
    generated = False
    members: Sequence[Symbol] = ()
    """Known only for ported classes and their supertypes."""

    parameters: Sequence[Symbol] = ()
    varargs = False
    counts = False
    """Whether it is `getFooCount` beside a `getFooList` or a `getFooMap`."""
    overrides: Sequence[Symbol] = ()

    constant: Constant | None = None

    def __init__(self, **facts: Any) -> None:
        vars(self).update(facts)

    def __repr__(self) -> str:
        return f"<{self.kind} {self.qualified or self.name}>"

    @property
    def is_class(self) -> bool:
        return bool(self.nesting)

    @property
    def is_interface(self) -> bool:
        return self.kind in ("INTERFACE", "ANNOTATION_TYPE")

    @property
    def is_field(self) -> bool:
        return self.kind in ("FIELD", "ENUM_CONSTANT")

    @property
    def is_local(self) -> bool:
        return self.kind.endswith(("VARIABLE", "PARAMETER"))

    @property
    def is_static(self) -> bool:
        return "static" in self.modifiers

    @property
    def is_inner(self) -> bool:
        """Whether it is a member class whose objects belong to an outer object."""
        return self.nesting == "MEMBER" and self.kind == "CLASS" and not self.is_static

    @property
    def is_in_function(self) -> bool:
        """Whether it is a local or an anonymous class, or a member of one."""
        is_local = self.nesting in ("LOCAL", "ANONYMOUS")
        return is_local or self.owner is not None and self.owner.is_in_function

    @property
    def home(self) -> Symbol:
        """The class of a member."""
        assert self.owner is not None
        return self.owner

    @property
    def top(self) -> Symbol:
        return self.owner.top if self.owner else self

    @property
    def superclass(self) -> Symbol | None:
        first = self.parents[0].cls if self.parents else None
        return None if first is None or first.is_interface else first

    @cached_property
    def lineage(self) -> Sequence[Symbol]:
        """The class and its supertypes, nearest first, without `Object`."""
        found = [self]
        for each in found:
            for parent in each.parents:
                if parent.cls and parent.cls not in found and parent.name != OBJECT:
                    found.append(parent.cls)
        return found

    @cached_property
    def supertypes(self) -> frozenset[str]:
        return frozenset({OBJECT, *(each.qualified for each in self.lineage)})

    def is_a(self, name: str) -> bool:
        return name in self.supertypes

    @property
    def instance_fields(self) -> list[Symbol]:
        return [each for each in self.members_of_kind("FIELD") if not each.is_static]

    def members_of_kind(self, *kinds: str) -> list[Symbol]:
        return [member for member in self.members if member.kind in kinds]

    @property
    def signature(self) -> str:
        """As the table's keys spell it."""
        name = "new" if self.kind == "CONSTRUCTOR" else self.name
        return f"{name}({','.join(p.type.simple_name for p in self.parameters)})"


class Node:
    """A tree. Its parts are named after the getters in `com.sun.source.tree`.

    A part that is absent is `NOTHING`, which is false.
    """

    kind = ""
    """The name of javac's `Tree.Kind`."""
    start = -1
    end = -1
    """Negative where javac supplied the tree, such as a default constructor."""
    type = UNKNOWN
    symbol = Symbol()
    parent: Node
    children: Sequence[Node] = ()

    literal: Constant | None = None
    label = ""
    spreads = False
    """Whether a call gathers its last arguments into an array."""
    implemented = Symbol()
    takes: Sequence[Type] = ()
    gives = UNKNOWN
    """The method that a lambda implements, and its types."""

    block: Node
    body: Node
    classBody: Node
    condition: Node
    detail: Node
    elseStatement: Node
    enclosingExpression: Node
    expression: Node
    falseExpression: Node
    finallyBlock: Node
    guard: Node
    index: Node
    initializer: Node
    leftOperand: Node
    methodSelect: Node
    parameter: Node
    pattern: Node
    qualifierExpression: Node
    rightOperand: Node
    statement: Node
    thenStatement: Node
    trueExpression: Node
    typeTree: Node
    value: Node
    variable: Node

    arguments: Sequence[Node] = ()
    cases: Sequence[Node] = ()
    catches: Sequence[Node] = ()
    dimensions: Sequence[Node] = ()
    expressions: Sequence[Node] = ()
    initializers: Sequence[Node] = ()
    labels: Sequence[Node] = ()
    members: Sequence[Node] = ()
    parameters: Sequence[Node] = ()
    resources: Sequence[Node] = ()
    setup: Sequence[Node] = ()
    """The initializers of a `for`."""
    statements: Sequence[Node] = ()
    update: Sequence[Node] = ()

    def __init__(self, kind: str, **parts: Any) -> None:
        self.kind = kind
        vars(self).update(parts)

    def __bool__(self) -> bool:
        return bool(self.kind)

    def __repr__(self) -> str:
        return f"<{self.kind} at {self.start}>"

    @property
    def is_written(self) -> bool:
        return self.end > self.start >= 0

    @property
    def bare(self) -> Node:
        """Without its parentheses."""
        return self.expression.bare if self.kind == "PARENTHESIZED" else self

    @property
    def user(self) -> Node:
        """The parent, beyond any parentheses."""
        return self.parent.user if self.parent.kind == "PARENTHESIZED" else self.parent

    @property
    def receiver(self) -> Node:
        """What stands before the dot of a call."""
        return self.methodSelect.expression

    def walk(self, stop: Sequence[str] = ()) -> Iterator[Node]:
        """It and all below it in source order, but not what is inside kinds in `stop`."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            if node is self or node.kind not in stop:
                pending += reversed(node.children)

    def ancestors(self) -> Iterator[Node]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def contains(self, other: Node) -> bool:
        return other is self or self in other.ancestors()


NOTHING = Node("")
for _part, _annotation in Node.__annotations__.items():
    if _annotation == "Node":
        setattr(Node, _part, NOTHING)

CLASSES = ("CLASS", "INTERFACE", "ENUM", "RECORD", "ANNOTATION_TYPE")
FUNCTIONS = ("METHOD", "LAMBDA_EXPRESSION", *CLASSES)
LOOPS = ("FOR_LOOP", "ENHANCED_FOR_LOOP", "WHILE_LOOP", "DO_WHILE_LOOP")
NAMES = ("IDENTIFIER", "MEMBER_SELECT")
CALLS = ("METHOD_INVOCATION", "NEW_CLASS")
STEPS = (
    "PREFIX_INCREMENT",
    "PREFIX_DECREMENT",
    "POSTFIX_INCREMENT",
    "POSTFIX_DECREMENT",
)


def assigned(node: Node) -> Node:
    """What an assignment, `++` or `--` changes. Of any other tree, nothing."""
    if node.kind.endswith("ASSIGNMENT"):
        return node.variable.bare
    return node.expression.bare if node.kind in STEPS else NOTHING


@dataclass(frozen=True, eq=False)
class Unit:
    """A source file."""

    path: Path
    text: str
    """With a character for each UTF-16 unit, as javac counts positions."""
    classes: Sequence[Node]
    written: int
    """Where the user's text ends, and what stands in for AutoValue's begins."""

    def walk(self) -> Iterator[Node]:
        for declaration in self.classes:
            yield from declaration.walk()


@dataclass(frozen=True)
class Program:
    units: Sequence[Unit]
    symbols: Sequence[Symbol]
