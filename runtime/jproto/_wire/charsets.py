"""Java's character sets, by name, on Python's codecs."""

from __future__ import annotations

import codecs

from jproto._lang import IllegalArgumentException, UnsupportedEncodingException
from jproto._wire import checks, utf8

# Python takes the machine's byte order for these; Java takes big-endian.
_BYTE_ORDER_MARKS = {
    "utf-16": (codecs.BOM_UTF16_BE, codecs.BOM_UTF16_LE),
    "utf-32": (codecs.BOM_UTF32_BE, codecs.BOM_UTF32_LE),
}


class UnsupportedCharsetException(IllegalArgumentException):
    """The cause of an `UnsupportedEncodingException`."""


def _codec(charset: str, *, with_cause: bool) -> str:
    checks.text(charset)
    try:
        # Encoding also refuses codecs that are not for text, such as "hex".
        "a".encode(charset, "replace")
        return codecs.lookup(charset).name
    except (LookupError, ValueError):
        cause = UnsupportedCharsetException(charset) if with_cause else None
        raise UnsupportedEncodingException(charset) from cause


def encode(text: str, charset: str) -> bytes:
    codec = _codec(charset, with_cause=False)
    text = utf8.pair_surrogates(text)
    if not codec.startswith(("utf-16", "utf-32")):
        return text.encode(codec, "replace")
    text = text.translate(dict.fromkeys(range(0xD800, 0xE000), 0xFFFD))
    if codec == "utf-16" and text:
        text = "\ufeff" + text
    return text.encode(f"{codec}-be" if codec in _BYTE_ORDER_MARKS else codec)


def decode(data: bytes, charset: str) -> str:
    codec = _codec(charset, with_cause=True)
    if codec == "utf-8":
        return utf8.decode_lossy(data)
    if codec in _BYTE_ORDER_MARKS and not data.startswith(_BYTE_ORDER_MARKS[codec]):
        codec += "-be"
    return data.decode(codec, "replace")
