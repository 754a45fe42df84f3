"""Fills the table's templates. `rows.py` describes them."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from protoc_gen_jproto._port.decide.effects import Effect
from protoc_gen_jproto._port.write.code import OPPOSITES, Code, Level, call, starred
from protoc_gen_jproto._port.write.context import Context

_TOKEN = re.compile(
    r"""(?P<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
    r"|\$\{(?P<key>\w+):(?P<form>\w+)\}|\$(?P<plain>\d+|[a-z]+)"
    r"|@(?P<module>[\w.]+):(?P<name>\w+)|@(?P<dotted>[\w.]+)"
)
_SLOT = re.compile(r"\bslot(\d+)_\b")
_EMPTY = re.compile(r", \0|\0,? ?")
_SHORT = 40
_BINARY: Mapping[type[ast.AST], int] = {
    **{ast.BitOr: Level.BIT_OR, ast.BitXor: Level.BIT_XOR, ast.BitAnd: Level.BIT_AND},
    **dict.fromkeys((ast.LShift, ast.RShift), Level.SHIFT),
    **dict.fromkeys((ast.Add, ast.Sub), Level.SUM),
    **dict.fromkeys((ast.Mult, ast.Div, ast.FloorDiv, ast.Mod), Level.PRODUCT),
    **{ast.Pow: Level.POWER, ast.Or: Level.OR, ast.And: Level.AND, ast.Not: Level.NOT},
}
_COMPARISONS: Mapping[type[ast.AST], str] = {
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Is: "is", ast.IsNot: "is not"},
    **{ast.In: "in", ast.NotIn: "not in"},
}


@dataclass(frozen=True)
class Operand:
    code: Code
    effect: Effect = Effect.NONE
    is_constant: bool = False
    form: Callable[[Code, str], Code] = lambda code, form: code
    """Applies the `str`, `text` or `index` of a hole."""
    is_new: bool = False
    """Whether each evaluation makes another object that can be changed."""


@dataclass(frozen=True)
class Hole:
    indexes: Sequence[int]
    """The operands that it lists."""
    gather: Callable[[Sequence[Operand]], Code] | None = None
    """Makes one expression of them."""
    is_starred: bool = False
    """Whether the last is an array that stands for its items."""


Holes = Mapping[str, Hole]


@dataclass(frozen=True)
class _Slot:
    key: str = ""
    form: str = ""
    module: str = ""
    name: str = ""
    level: int = Level.LAMBDA
    is_deferred: bool = False
    """Whether it is evaluated later, repeatedly or not at all."""
    is_in_lambda: bool = False


@dataclass(frozen=True)
class _Template:
    text: str
    slots: Sequence[_Slot]
    order: Sequence[int]
    """The slots as Python evaluates them."""
    level: int
    opposite: tuple[str, int] | None
    variables: Sequence[str]


def _level(node: ast.AST) -> int:
    match node:
        case (
            ast.BinOp(op=operator) | ast.BoolOp(op=operator) | ast.UnaryOp(op=operator)
        ):
            return _BINARY.get(type(operator), Level.UNARY)
        case ast.Compare():
            return Level.COMPARISON
        case ast.IfExp():
            return Level.CONDITIONAL
        case ast.Lambda():
            return Level.LAMBDA
        case ast.Constant(int()):
            return Level.NUMBER
    return Level.ATOM if isinstance(node, ast.expr) else Level.STATEMENT


def _needed(parent: ast.AST, child: ast.AST) -> int:
    """The loosest expression that may stand for `child` without parentheses."""
    match parent:
        case ast.BinOp(left, ast.Pow()):
            return Level.NUMBER if child is left else Level.UNARY
        case ast.BinOp(left):
            return _level(parent) + (child is not left)
        case ast.BoolOp() | ast.UnaryOp():
            return _level(parent)
        case ast.Compare() | ast.Starred():
            return Level.BIT_OR
        case ast.IfExp() | ast.comprehension():
            return Level.OR
        case ast.Attribute(owner) | ast.Subscript(owner) | ast.Call(owner):
            return Level.ATOM if child is owner else Level.LAMBDA
        case ast.Dict():
            return Level.BIT_OR
    return Level.LAMBDA


def _parts(node: ast.AST) -> Iterator[tuple[ast.AST, bool]]:
    """Its children in the order of evaluation, and whether each is deferred."""
    match node:
        case ast.Assign(targets, value):
            yield from ((each, False) for each in (value, *targets))
        case ast.IfExp(test, body, orelse):
            yield from ((test, False), (body, True), (orelse, True))
        case ast.BoolOp(_, values):
            yield from ((each, each is not values[0]) for each in values)
        case ast.Dict(keys, values):
            pairs = zip(keys, values, strict=True)
            yield from ((each, False) for pair in pairs for each in pair if each)
        case ast.comprehension(target, iterable, conditions):
            yield from ((e, e is not iterable) for e in (iterable, target, *conditions))
        case ast.Lambda(arguments, body):
            yield from ((arguments, False), (body, True))
        case _:
            first = getattr(node, "generators", [])[:1]
            rest = [each for each in ast.iter_child_nodes(node) if each not in first]
            yield from ((each, False) for each in first)
            yield from ((each, bool(first)) for each in rest)


@cache
def _parse(template: str) -> _Template:
    slots: list[_Slot] = []

    def slot(match: re.Match[str]) -> str:
        if match["string"]:
            return match[0]
        module, name, rest = match["module"] or "", match["name"] or "", ""
        if match["dotted"]:
            module, dot, rest = match["dotted"].partition(".")
            rest = dot + rest
        key = match["key"] or match["plain"] or ""
        slots.append(_Slot(key, match["form"] or "", module, name))
        return f"slot{len(slots) - 1}_{rest}"

    text = _TOKEN.sub(slot, template)
    tree: ast.AST = ast.parse(text).body[0]
    tree = tree.value if isinstance(tree, ast.Expr) else tree
    order, variables = [], []

    def visit(node: ast.AST, level: int, is_deferred: bool, is_in_lambda: bool) -> None:
        match node:
            case ast.Name(name) if found := _SLOT.fullmatch(name):
                index = int(found[1])
                order.append(index)
                slots[index] = replace(
                    slots[index],
                    level=level,
                    is_deferred=is_deferred,
                    is_in_lambda=is_in_lambda,
                )
            case ast.Name(name, ast.Store()) | ast.arg(name):
                variables.append(name)
        is_lazy = isinstance(node, ast.Lambda | ast.GeneratorExp)
        for child, waits in _parts(node):
            inner = is_in_lambda or is_lazy and waits
            visit(child, _needed(node, child), is_deferred or waits, inner)

    visit(tree, Level.STATEMENT, False, False)
    return _Template(text, slots, order, _level(tree), _opposite(tree), variables)


def _opposite(tree: ast.AST) -> tuple[str, int] | None:
    match tree:
        case ast.Compare(left, [operator], [right]) if type(operator) in _COMPARISONS:
            wanted = OPPOSITES[_COMPARISONS[type(operator)]]
            (flipped,) = (cls for cls, text in _COMPARISONS.items() if text == wanted)
            operators: list[ast.cmpop] = [flipped()]  # type: ignore[list-item]
            return ast.unparse(ast.Compare(left, operators, [right])), Level.COMPARISON
        case ast.UnaryOp(ast.Not(), operand):
            # `not items` is a bool, and `items` would not be.
            return f"bool({ast.unparse(operand)})", Level.ATOM
    return None


def fill(
    cx: Context,
    template: str,
    operands: Sequence[Operand] = (),
    holes: Holes | None = None,
) -> Code:
    """`operands` are in the order in which Java evaluates them."""
    parsed = _parse(template)
    holes = holes or {str(index): Hole([index]) for index in range(len(operands))}
    uses: list[tuple[int, _Slot]] = []
    for slot in (parsed.slots[index] for index in parsed.order):
        if slot.key:
            uses += [(index, slot) for index in holes[slot.key].indexes]
    # Python allows no `:=` in what a comprehension iterates over.
    is_refused = parsed.variables and any(":=" in each.code.text for each in operands)
    if not is_refused and _keeps_meaning(cx, operands, uses):
        return _render(cx, parsed, operands, holes)
    names = {
        index: cx.temporary("value")
        for index, operand in enumerate(operands)
        if not operand.is_constant
        and (parsed.level or not operand.code.is_plain or operand.effect)
    }
    bound = [
        (
            replace(operand, code=Code(names[index], bounds=operand.code.bounds))
            if index in names
            else operand
        )
        for index, operand in enumerate(operands)
    ]
    code = _render(cx, parsed, bound, holes)
    if parsed.level == Level.STATEMENT:
        cx.before += [
            f"{name} = {operands[index].code}" for index, name in names.items()
        ]
        return code
    function = Code(f"lambda {', '.join(names.values())}: {code}", Level.LAMBDA)
    return call(function, *(operands[index].code for index in names))


def _keeps_meaning(
    cx: Context, operands: Sequence[Operand], uses: Sequence[tuple[int, _Slot]]
) -> bool:
    """Whether the operands can be written straight into the holes."""
    strongest = max((operand.effect for operand in operands), default=Effect.NONE)
    for index, operand in enumerate(operands):
        own = [slot for used, slot in uses if used == index]
        if operand.is_constant:
            continue
        if any(slot.is_in_lambda for slot in own):
            return False
        if len(own) == 1 and not own[0].is_deferred:
            continue
        is_cheap = len(cx.locals.rough(operand.code.text)) <= _SHORT or not own
        if operand.effect is Effect.WRITES or not is_cheap or own and operand.is_new:
            return False
        if operand.effect and strongest is Effect.WRITES:
            return False
    moved = [index for index, _ in uses if operands[index].effect]
    return strongest < Effect.WRITES or moved == sorted(moved)


def _render(
    cx: Context, parsed: _Template, operands: Sequence[Operand], holes: Holes
) -> Code:
    def listed(slot: _Slot) -> list[Code]:
        hole = holes[slot.key]
        own = [operands[index] for index in hole.indexes]
        if hole.gather:
            return [hole.gather(own)]
        codes = [each.form(each.code, slot.form) for each in own]
        if hole.is_starred:
            codes[-1] = starred(codes[-1])
        return codes

    texts = [
        (
            ", ".join(code.at(slot.level) for code in listed(slot)) or "\0"
            if slot.key
            else cx.imports.name(slot.module, slot.name)
        )
        for slot in parsed.slots
    ]
    variables = {name: cx.temporary(name) for name in dict.fromkeys(parsed.variables)}

    def written(text: str) -> str:
        for name, placeholder in variables.items():
            text = re.sub(rf"""(?<![\w."'\\]){name}\b(?!["'])""", placeholder, text)
        return _EMPTY.sub("", _SLOT.sub(lambda match: texts[int(match[1])], text))

    if _SLOT.fullmatch(parsed.text) and parsed.slots[0].key:
        return listed(parsed.slots[0])[0]
    opposite = parsed.opposite and Code(written(parsed.opposite[0]), parsed.opposite[1])
    return Code(written(parsed.text), parsed.level, opposite)


def fill_type(cx: Context, template: str, arguments: Sequence[str] = ()) -> str:
    """A class or an annotation. A type argument that is not given is `Any`."""

    def token(match: re.Match[str]) -> str:
        if not match["plain"]:
            return fill(cx, match[0]).text
        index = int(match["plain"])
        is_given = index < len(arguments)
        return arguments[index] if is_given else cx.imports.name("typing", "Any")

    return _TOKEN.sub(token, template)
