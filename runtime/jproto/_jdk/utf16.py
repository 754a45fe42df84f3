"""Java counts a string in UTF-16 units, and Python in code points."""

from __future__ import annotations

from functools import lru_cache

from jproto._java.objects import utf16_units
from jproto._lang import StringIndexOutOfBoundsException
from jproto._wire.utf8 import pair_surrogates


def units(text: str) -> str:
    """`text` with each character beyond U+FFFF as its two surrogates."""
    return text if text.isascii() else _split(text)


# A loop over `charAt` asks for the same text again and again.
@lru_cache(maxsize=16)
def _split(text: str) -> str:
    if max(text) <= "\uffff":
        return text
    return "".join(map(chr, utf16_units(text)))


def joined(text: str) -> str:
    """The reverse of `units`."""
    return text if text.isascii() else pair_surrogates(text)


def check_index(index: int, length: int) -> int:
    if not 0 <= index < length:
        raise StringIndexOutOfBoundsException(f"String index out of range: {index}")
    return index


def check_range(begin: int, end: int, length: int) -> slice:
    if not 0 <= begin <= end <= length:
        raise StringIndexOutOfBoundsException(
            f"begin {begin}, end {end}, length {length}"
        )
    return slice(begin, end)
