"""`String.format` and `printf`: an f-string where that gives Java's text."""

from __future__ import annotations

import re

from protoc_gen_jproto._port.library.shorthand import unboxed
from protoc_gen_jproto._port.rows import Call, Missing, Operand, Piece, Text

PLAIN_LOCALES = {f"java.util.Locale.{name}" for name in ("ENGLISH", "ROOT", "UK", "US")}
OTHER_LOCALE = Missing("only the root and English locales are ported")

_SPECIFIER = re.compile(r"(%[^a-zA-Z%]*[a-zA-Z%]?)")
_DECIMAL = re.compile(r"%(?:([-0]?[1-9]\d*)?|(,))d")
# The conversions whose text depends on a width that Python's numbers do not have.
_NEEDS_BOX = {
    "byte": ("Byte", "oxX"),
    "short": ("Short", "oxX"),
    "long": ("Long", "oxX"),
    "float": ("Float", "sS"),
}


def formatted(call: Call, around: str = "$text") -> str | Text | Missing:
    """The arguments are an optional locale, the format and its values."""
    first = 0
    if call.arguments[0].type == "java.util.Locale":
        if call.arguments[0].field not in PLAIN_LOCALES:
            return OTHER_LOCALE
        first = 1
    template = call.arguments[first].constant
    values = dict(list(enumerate(call.arguments))[first + 1 :])
    conversions = "osx"
    if isinstance(template, str):
        conversions = "".join(s[-1] for s in _SPECIFIER.findall(template))
        if set(conversions) & set("aAtT"):
            return Missing("formats of dates and hexadecimal fractions are not ported")
        if not call.passes_array and (parts := _parts(template, values)) is not None:
            return Text(parts, around)
    holes = [_boxed(index, value, conversions) for index, value in values.items()]
    if call.passes_array:
        holes[-1] = f"*{holes[-1]}"
    text = f"@jproto:String.format({', '.join([f'${first}', *holes])})"
    return around.replace("$text", text)


def _boxed(index: int, value: Operand, conversions: str) -> str:
    box, affected = _NEEDS_BOX.get(unboxed(value.type), ("", ""))
    is_needed = set(affected) & set(conversions)
    return f"@jproto:{box}(${index})" if is_needed else f"${index}"


def _parts(template: str, values: dict[int, Operand]) -> tuple[str | Piece, ...] | None:
    waiting = list(values.items())
    parts: list[str | Piece] = []
    for token in filter(None, _SPECIFIER.split(template)):
        if token[0] != "%" or token in ("%%", "%n"):
            parts.append({"%%": "%", "%n": "\n"}.get(token, token))
        elif waiting and (piece := _piece(token, *waiting.pop(0))):
            parts.append(piece)
        else:
            return None
    return None if waiting else tuple(parts)


def _piece(specifier: str, index: int, value: Operand) -> Piece | None:
    if specifier == "%s":
        return Piece(f"${{{index}:text}}")
    is_integer = unboxed(value.type) in ("byte", "short", "int", "long")
    if is_integer and not value.nullable and (match := _DECIMAL.fullmatch(specifier)):
        return Piece(f"${index}", match[2] or (match[1] or "").replace("-", "<"))
    return None
