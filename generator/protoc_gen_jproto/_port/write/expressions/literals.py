"""Literals, spelt as in Java where Python allows that."""

from __future__ import annotations

import ast
import re
import struct
from contextlib import suppress
from dataclasses import replace

from protoc_gen_jproto._port.model import FLOATS, Constant, Node
from protoc_gen_jproto._port.write.code import Bounds, Code, Level, literal
from protoc_gen_jproto._port.write.context import Context, Use

_SUFFIX = re.compile(r"[lL]$|(?<=[\d.])[fFdD]$")


def bounds_of_constant(value: Constant | None, kind: str) -> Bounds | None:
    if kind == "char" and isinstance(value, str):
        return ord(value), ord(value)
    if kind in FLOATS:  # Only to show that it is not zero.
        return (1, 2) if value else None
    return (value, value) if type(value) is int else None


def constant(value: Constant | None, kind: str) -> Code:
    return replace(literal(value), bounds=bounds_of_constant(value, kind))


def written_literal(cx: Context, node: Node, use: Use) -> Code:
    value, kind = node.literal, node.type.label
    code = constant(value, kind)
    source = cx.source.between(node.start, node.end) if node.is_written else ""
    if isinstance(value, str) and source.startswith('"""'):
        lines = [literal(line).text for line in re.findall(r"[^\n]+\n?|\n", value)]
        return Code(" ".join(lines), Level.NUMBER) if lines[1:] else code
    if isinstance(value, bool | str | None):
        return code
    is_hexadecimal = source.lstrip("-").lower().startswith("0x")
    text = source.rstrip("lL") if is_hexadecimal else _SUFFIX.sub("", source)
    with suppress(SyntaxError, ValueError, OverflowError):
        read = ast.literal_eval(text)
        if type(read) is type(value) and read == value:
            return replace(
                code, text=text, level=Level.UNARY if text[0] == "-" else code.level
            )
        if kind == "float" and struct.unpack("f", struct.pack("f", read)) == (value,):
            if read != value:
                return replace(cx.helper("float32", text), bounds=code.bounds)
        if is_hexadecimal and kind not in FLOATS and read > 0:
            return _with_sign_bit(cx, code, text, kind, read)
    return code


def _with_sign_bit(cx: Context, code: Code, text: str, kind: str, read: int) -> Code:
    """Such as 0xFF000000, which is negative."""
    bits = 64 if kind == "long" else 32
    plain = Code(text, Level.NUMBER, bounds=(read, read))
    helper = cx.helper(f"int{bits}", plain)
    return replace(helper, bounds=code.bounds, unwrapped=plain, bits=bits)
