"""String concatenation, as f-strings."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import groupby
from typing import TypeAlias

from protoc_gen_jproto._port.decide.constants import summands
from protoc_gen_jproto._port.model import STRING, Node
from protoc_gen_jproto._port.write.code import (
    Code,
    Level,
    binary,
    call,
    escape,
    literal,
)
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.expressions.values import as_text

_LINE = 72
_LONGEST_FIELD = 60
_SHORTEST_PIECE = 4
# Python 3.11 allows none of these in a field, once its quotes are single ones.
_NOT_IN_FIELD = re.compile(r"['\\#]")


@dataclass(frozen=True)
class Field:
    code: Code
    spec: str = ""
    is_text: bool = False


Part: TypeAlias = str | Field | None
"""None is a place where the line may be broken."""


def concatenation(cx: Context, node: Node) -> Code:
    parts: list[Part] = []
    end = node.start
    for each in summands(node):
        if cx.source.has_line_break(end, each.start):
            parts.append(None)
        end = each.end
        if isinstance(each.literal, str):
            parts.append(each.literal)
        else:
            nullable = cx.plan.nulls.may_be_null(each)
            code = cx.value(each)
            text = as_text(cx, code, each.type, nullable, loosely=True)
            is_text = each.type.name in (STRING, "char") or text is not code
            parts.append(Field(text, is_text=is_text))
    return joined(cx, parts)


def joined(cx: Context, parts: Sequence[Part]) -> Code:
    given = [part for part in parts if part]
    fields = [part for part in given if isinstance(part, Field)]
    if fields and len(fields) == len(given) <= 2:
        if len(fields) == 1 or all(each.is_text for each in fields):
            return _sum(map(_alone, fields))
    sums: list[Code] = []
    for is_inline, run in groupby(parts, lambda part: _is_inline(cx, part)):
        own = list(run)
        if not is_inline:
            sums += (_alone(each) for each in own if isinstance(each, Field))
        elif any(own):
            sums.append(_f_string(cx, own))
    return _sum(sums) if sums else literal("")


def _sum(codes: Iterable[Code]) -> Code:
    return reduce(lambda left, right: binary(left, "+", right), codes)


def _alone(field: Field) -> Code:
    if field.spec:
        return call("format", field.code, literal(field.spec))
    return field.code if field.is_text else call("str", field.code)


def _is_inline(cx: Context, part: Part) -> bool:
    if not isinstance(part, Field):
        return True
    text = cx.locals.rough(part.code.text)
    return len(text) <= _LONGEST_FIELD and not _NOT_IN_FIELD.search(text)


def _f_string(cx: Context, parts: Sequence[Part]) -> Code:
    """In pieces that black can put on lines of their own, if it is long."""

    def is_short(own: Iterable[Part]) -> bool:
        return len(cx.locals.rough(_literal(list(filter(None, own))))) <= _LINE

    if is_short(parts):
        return Code(_literal(list(filter(None, parts))))
    lines: list[list[str | Field]] = [[]]
    for part in parts:
        # Text stays with the field before it, unless it is long itself.
        is_tail = isinstance(part, str) and len(part) < _SHORTEST_PIECE
        if part is None or not (is_tail or is_short([*lines[-1], part])):
            lines.append([])
        lines[-1] += [part] if part else []
    pieces = [_literal(line) for line in lines if line]
    return Code(" ".join(pieces), Level.NUMBER if pieces[1:] else Level.ATOM)


def _literal(parts: Sequence[str | Field]) -> str:
    if all(isinstance(part, str) for part in parts):
        return literal("".join(map(str, parts))).text
    pieces = []
    for part in parts:
        if isinstance(part, str):
            pieces.append(escape(part).replace("{", "{{").replace("}", "}}"))
        else:
            text = part.code.at(Level.CONDITIONAL).replace('"', "'")
            text = f"({text})" if text.startswith("{") else text
            pieces.append(f"{{{text}{part.spec and ':'}{part.spec}}}")
    return f'f"{"".join(pieces)}"'
