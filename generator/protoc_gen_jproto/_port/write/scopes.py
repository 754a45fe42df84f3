"""Names local variables.

Java's live in blocks and Python's in whole functions, where they also hide builtins and
imports. So each is written as a placeholder, and named when its method is complete.
"""

from __future__ import annotations

import ast
import re
import secrets
import warnings
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field

from protoc_gen_jproto._port.model import NOTHING, UNKNOWN, Node, Symbol, Type
from protoc_gen_jproto._port.write.code import Lines

# Random, so that no comment or literal can pass for one.
_MARK = f"v{secrets.token_hex(4)}_"
PLACEHOLDER = re.compile(rf"{_MARK}(\d+)_")


@dataclass(eq=False)
class Frame:
    """A Python loop, which stands for a Java loop or for a block that is left early."""

    target: Node
    ends_pass_of: Node = NOTHING
    """The loop whose `continue` leaves this block."""
    before_continue: Callable[[], Lines] = list
    escapes: dict[tuple[Node, bool], str] = field(default_factory=dict)
    """The flag for each jump, by target and whether it continues, that passes through."""


@dataclass(eq=False)
class Function:
    """A `def`, a `lambda` or the body of a class."""

    parent: Function | None
    result: Type = UNKNOWN
    cls: Symbol | None = None
    """Of a method or a class body, its class."""
    receiver: Local | None = None
    alias: Local | None = None
    """The receiver's name for the classes inside, which have a `self` of their own."""
    is_class_body: bool = False
    runs_at_once: bool = False
    """Whether it is called before any variable that it reads can change."""
    frames: list[Frame] = field(default_factory=list)
    bound: dict[str, str] = field(default_factory=dict)
    """Keyword parameters, whose defaults keep what a loop is about to assign again."""
    nonlocals: set[str] = field(default_factory=set)
    annotated: set[tuple[str, Type]] = field(default_factory=set)

    def outwards(self) -> Iterator[Function]:
        yield self
        if self.parent:
            yield from self.parent.outwards()


@dataclass(eq=False)
class Local:
    placeholder: str
    wanted: str
    function: Function
    kind: object = None
    """Locals of one name and kind may be one variable. Temporaries have none."""
    seen_from: set[Function] = field(default_factory=set)
    """The inner functions through which it is read."""
    avoid: set[str] = field(default_factory=set)

    def conflicts(self, other: Local) -> bool:
        if self.function is not other.function:
            return other.function in self.seen_from or self.function in other.seen_from
        is_captured = bool(self.seen_from or other.seen_from)
        return is_captured or self.kind is None or self.kind != other.kind


class Locals:
    """Those of one member of a class, with all the functions inside it."""

    def __init__(self) -> None:
        self._all: list[Local] = []
        self.of: dict[Symbol, Local] = {}

    def add(self, wanted: str, function: Function, kind: object = None) -> Local:
        self._all.append(Local(f"{_MARK}{len(self._all)}_", wanted, function, kind))
        return self._all[-1]

    def behind(self, placeholder: str) -> Local:
        return self._all[int(placeholder.removeprefix(_MARK).rstrip("_"))]

    def rough(self, text: str) -> str:
        """Much as it will read, for measuring."""
        return PLACEHOLDER.sub(lambda match: self._all[int(match[1])].wanted, text)

    def named(self, lines: Lines) -> tuple[Lines, set[str]]:
        """The lines with real names, and the module's names that they use.

        Raises SyntaxError if Python cannot compile them.
        """
        text = "\n".join(lines)
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
            compile(tree, "<port>", "exec")
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        used.discard("self")  # Methods that the port supplies have their own.
        present = {int(number) for number in PLACEHOLDER.findall(text)}
        names = self._settle(present, used)
        text = PLACEHOLDER.sub(lambda match: names[int(match[1])], text)
        return text.split("\n"), used

    def _settle(
        self, present: Collection[int], used: Collection[str]
    ) -> dict[int, str]:
        holders: dict[str, list[Local]] = defaultdict(list)
        names = {}

        def rank(number: int) -> tuple[bool, int]:
            local = self._all[number]
            return local.kind is None, number

        for number in sorted(present, key=rank):
            local = self._all[number]
            name, count = local.wanted, 1
            while (
                name in used
                or name in local.avoid
                or any(map(local.conflicts, holders[name]))
            ):
                count += 1
                if count == 2 and name in used:
                    name += "_"
                else:
                    name = f"{local.wanted}{count}"
            holders[name].append(local)
            names[number] = name
        return names
