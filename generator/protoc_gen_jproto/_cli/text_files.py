"""Reads text that editors, shells or git may have saved in their own way."""

from __future__ import annotations

import codecs
import re

_UTF_16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def is_utf_16(data: bytes) -> bool:
    return data.startswith(_UTF_16)


def decoded(data: bytes) -> str:
    """`data` as text with plain newlines and no byte order mark."""
    try:
        text = data.decode("utf-16" if is_utf_16(data) else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return re.sub("\r\n?", "\n", text) if "\r" in text else text
