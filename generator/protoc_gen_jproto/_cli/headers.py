"""The package and the imports of a schema's text, for choices that precede protoc."""

from __future__ import annotations

import os
import re

_COMMENT = rb"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_GAP = rb"(?:\s|%b)*+" % _COMMENT
_STRING = rb""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_ESCAPE = re.compile(rb"\\(?:([0-7]{1,3})|[xX]([0-9a-fA-F]{1,2})|(.))")
# Comments and strings are matched too, so that no word inside them counts.
_TOKEN = re.compile(
    rb"%b|%b" % (_COMMENT, _STRING)
    + rb"|\bimport\b%b(?:public|weak|option)?((?:%b(?:%b))+)" % (_GAP, _GAP, _STRING)
    + rb"|\bpackage\b%b([\w.]+)%b;" % (_GAP, _GAP)
)


def imports_in(schema: bytes) -> list[str]:
    return [_value(strings) for strings, _ in _TOKEN.findall(schema) if strings]


def without_comments(schema: bytes) -> bytes:
    """Also without the blanks around them, so that a new comment changes nothing."""
    pieces = re.split(rb"(%b)|%b" % (_STRING, _COMMENT), schema)
    return b" ".join(filter(None, (piece.strip() for piece in pieces if piece)))


def package_in(schema: bytes) -> str:
    return next((m[2].decode() for m in _TOKEN.finditer(schema) if m[2]), "")


def _value(strings: bytes) -> str:
    """Adjacent strings are one. Of the escapes, only numbered bytes suit a file name."""
    parts = re.findall(rb"%b|(%b)" % (_COMMENT, _STRING), strings)
    return os.fsdecode(_ESCAPE.sub(_byte, b"".join(part[1:-1] for part in parts)))


def _byte(escape: re.Match[bytes]) -> bytes:
    octal, hexadecimal, other = escape.groups()
    return other or bytes([int(octal, 8) % 256 if octal else int(hexadecimal, 16)])
