"""Quotes users' text, so that it stays text in generated code."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence

_BYTE_ESCAPES = {
    code: f"\\x{code:02x}"
    for code in range(256)
    if not 32 <= code < 127 or chr(code) in '"\\'
} | {10: "\\n"}
# As much as fits on a line without ending inside an escape.
_BYTES_LINE = re.compile(r".{1,80}(?<!\\)(?<!\\x)(?<!\\x.)")
_RISKY_QUOTES = re.compile(r'"{3,}|\A"|"\Z')


def docstring(comment: str, declaration: str = "", calls: Sequence[str] = ()) -> str:
    """An unindented docstring literal; empty if there is nothing to say.

    `calls` are a method's overloads, which `help()` shows only if they are listed here.
    """
    lines = re.split(r"\r\n?|\n", comment.expandtabs()) if comment else ()
    text = "\n".join(line.rstrip() for line in lines)
    if text:
        # The second pass removes what black would: the indentation below line one.
        first, newline, rest = textwrap.dedent(text).strip().partition("\n")
        text = first + newline + (rest if declaration else textwrap.dedent(rest))
    if calls:
        listed = "\n    ".join(("Overloads:", *calls))
        text = f"{text}\n\n{listed}" if text else listed
    if declaration:
        text = f"{text}\n\n`{declaration}`" if text else f"`{declaration}`"
    if not text:
        return ""
    text = _RISKY_QUOTES.sub(_escape_quotes, _printable(text))
    return f'"""{text}\n"""' if "\n" in text else f'"""{text}"""'


def _escape_quotes(match: re.Match[str]) -> str:
    return "\\x22" * len(match[0])


def _printable(text: str) -> str:
    text = text.replace("\\", "\\\\")
    if text.replace("\n", "").isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def bytes_lines(data: bytes) -> list[str]:
    """Literals that add up to `data`, each short enough for one indented line."""
    escaped = data.decode("latin-1").translate(_BYTE_ESCAPES)
    return [f'b"{line}"' for line in _BYTES_LINE.findall(escaped)]
