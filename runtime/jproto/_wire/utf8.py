"""UTF-8 with Java's treatment of what is not valid."""

from __future__ import annotations


def pair_surrogates(text: str) -> str:
    """Join each high and low surrogate into the character that Java sees there."""
    units = text.encode("utf-16-le", "surrogatepass")
    return units.decode("utf-16-le", "surrogatepass")


def encode(text: str) -> bytes:
    """UTF-8, with `?` for each unpaired surrogate."""
    try:
        return text.encode()
    except UnicodeEncodeError:
        return pair_surrogates(text).encode("utf-8", "replace")


def decode_lossy(data: bytes) -> str:
    """The text, with U+FFFD wherever Java puts one."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        import re

        # Java counts an encoded surrogate as one error, Python as one per byte.
        data = re.sub(rb"\xed[\xa0-\xbf][\x80-\xbf]?", b"\xff", data)
        return data.decode("utf-8", "replace")


def is_valid(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


class RawText(str):
    """A proto2 string whose bytes are not UTF-8, and must be written back unchanged."""

    raw: bytes


def text_of(data: bytes) -> str:
    """Decode a string field that is not checked for UTF-8."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        text = RawText(decode_lossy(data))
        text.raw = data
        return text


def bytes_of(text: str) -> bytes:
    return text.raw if type(text) is RawText else encode(text)
