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
