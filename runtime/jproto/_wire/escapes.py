"""C-style escapes in the text format's strings."""

from __future__ import annotations

import re

from jproto._lang import IOException
from jproto._wire import utf8

_BY_LETTER = dict(zip("abfnrtv\\'\"", "\a\b\f\n\r\t\v\\'\"", strict=True))

_ESCAPED = [chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}" for byte in range(256)]
for _letter, _character in _BY_LETTER.items():
    _ESCAPED[ord(_character)] = "\\" + _letter

_UNESCAPED = {
    letter.encode(): character.encode()
    for letter, character in {**_BY_LETTER, "?": "?"}.items()
}
_ESCAPE = re.compile(
    rb"\\([0-7]{1,3}|x[0-9a-fA-F]{1,2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.[\x80-\xbf]*|)",
    re.DOTALL,
)
_INCOMPLETE = {
    b"": "'\\' at end of string.",
    b"x": "'\\x' with no digits",
    b"u": "'\\u' with too few hex chars",
    b"U": "'\\U' with too few hex chars",
}
_needs_escape = re.compile(r"""[^ !#-&(-\[\]-~]""").search


class InvalidEscapeSequenceException(IOException):
    """A backslash is followed by something that is no escape."""

    __module__ = "com.google.protobuf.TextFormat"


def escape_bytes(data: bytes) -> str:
    return data.decode("latin-1").translate(_ESCAPED)


def quote_text(text: str) -> str:
    """The text's UTF-8 bytes, escaped and in quotes."""
    return f'"{escape_bytes(utf8.encode(text)) if _needs_escape(text) else text}"'


def escape_quotes(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"')


def unescape(text: str) -> bytes:
    return _ESCAPE.sub(_unescape_one, utf8.encode(text))


def _unescape_one(match: re.Match[bytes]) -> bytes:
    body = match[1]
    known = _UNESCAPED.get(body)
    if known is not None:
        return known
    if body in _INCOMPLETE:
        raise _invalid(_INCOMPLETE[body])
    kind = body[:1]
    if kind in b"01234567":
        return bytes([int(body, 8) & 0xFF])
    if kind == b"x":
        return bytes([int(body[1:], 16)])
    shown = f"'\\{body.decode()}'"
    if kind not in b"uU":
        raise _invalid(shown)
    code_point = int(body[1:], 16)
    if code_point > 0x10FFFF:
        raise _invalid(f"{shown} is not a valid code point value")
    if 0xD800 <= code_point <= 0xDFFF:
        if kind == b"u":
            raise _invalid("'\\u' refers to a surrogate")
        raise _invalid(f"{shown} refers to a surrogate code unit")
    return chr(code_point).encode()


def _invalid(reason: str) -> InvalidEscapeSequenceException:
    return InvalidEscapeSequenceException(f"Invalid escape sequence: {reason}")
