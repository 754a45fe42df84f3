"""Breaks long lines as black does, for the few shapes of statement that templates emit.

Black itself is too slow to run every time. Outside docstrings, long lines hold no
users' text but names, so brackets and commas in them are always syntax.
"""

from __future__ import annotations

import re

WIDTH = 88
_INDENT = "    "
_LONG_LINE = re.compile(rf"^.{{{WIDTH + 1},}}$", re.MULTILINE)
_ASSIGNMENT_OR_RETURN = re.compile(r"(return |[^=]* = )(.*)")


def wrap_long_lines(source: str) -> str:
    parts = source.split('"""')
    parts[::2] = [
        _LONG_LINE.sub(_wrap_match, code) if len(code) > WIDTH else code
        for code in parts[::2]
    ]
    return '"""'.join(parts)


def _wrap_match(match: re.Match[str]) -> str:
    statement = match[0].lstrip()
    return "\n".join(_wrap(match[0].removesuffix(statement), statement))


def _fits(indent: str, text: str) -> bool:
    return len(indent) + len(text) <= WIDTH


def _wrap(indent: str, text: str) -> list[str]:
    if _fits(indent, text) or text.startswith(("#", 'b"')):
        return [indent + text]
    if text.startswith("from "):
        head, _, names = text.partition(" import ")
        return _exploded(indent, f"{head} import (", names, ")")
    if text.startswith("def "):
        return _definition(indent, text)
    if text.startswith("if "):
        return _parenthesized(indent, "if ", text[3:-1], ":")
    call = _last_brackets(text)
    statement = _ASSIGNMENT_OR_RETURN.fullmatch(text)
    if call and (_fits(indent, call[0]) or not statement):
        return _bracketed(indent, *call)
    if statement:
        left, right = statement.groups()
        if call or _fits(indent + _INDENT, right):
            return _parenthesized(indent, left, right, "")
    return [indent + text]


def _definition(indent: str, text: str) -> list[str]:
    opening, closing = text.index("(") + 1, text.rindex(") -> ")
    head, parameters, tail = text[:opening], text[opening:closing], text[closing:]
    if _fits(indent + _INDENT, parameters) and "," in parameters:
        lines = [indent + head, indent + _INDENT + parameters]
    else:
        lines = _exploded(indent, head, parameters, tail)[:-1]
    returned = _last_brackets(tail)
    if _fits(indent, tail) or not returned:
        return [*lines, indent + tail]
    return lines + _bracketed(indent, *returned)


def _parenthesized(indent: str, head: str, body: str, tail: str) -> list[str]:
    inner = indent + _INDENT
    first, *others = [body] if _fits(inner, body) else body.split(" or ")
    operands = [first, *(f"or {operand}" for operand in others)]
    lines = [line for operand in operands for line in _wrap(inner, operand)]
    return [f"{indent}{head}(", *lines, f"{indent}){tail}"]


def _last_brackets(text: str) -> tuple[str, str, str] | None:
    """Split around the contents of the brackets that end a statement."""
    end = len(text.removesuffix(" ...").rstrip(":,")) - 1
    depth = 0
    for position in range(end, -1, -1):
        depth += (text[position] in ")]") - (text[position] in "([")
        if depth == 0:
            if position >= end - 1:
                return None
            return text[: position + 1], text[position + 1 : end], text[end:]
    return None


def _bracketed(indent: str, head: str, body: str, tail: str) -> list[str]:
    inner = indent + _INDENT
    is_list_literal = head.endswith((" [", "=["))
    several = len(_items(body)) > 1
    if several and (is_list_literal or not _fits(inner, body)):
        return _exploded(indent, head, body, tail)
    return [indent + head, *_wrap(inner, body), indent + tail]


def _exploded(indent: str, head: str, body: str, tail: str) -> list[str]:
    lines = [
        line for item in _items(body) for line in _wrap(indent + _INDENT, f"{item},")
    ]
    return [indent + head, *lines, indent + tail]


def _items(body: str) -> list[str]:
    items, depth = [""], 0
    for character in body:
        depth += (character in "([") - (character in ")]")
        if character == "," and depth == 0:
            items.append("")
        else:
            items[-1] += character
    return [item.strip() for item in items]
