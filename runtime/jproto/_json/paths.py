"""Field-mask paths as the JSON mapping spells them: lower camel case, comma-separated."""

from __future__ import annotations

import re
from collections.abc import Iterable

_CAPITAL = re.compile(r"[A-Z]")


def _lower(text: str) -> str:
    """Like Java's `Character`, by single UTF-16 unit and without context."""
    if text.isascii():
        return text.lower()
    return "".join(c.lower()[0] if c <= "\uffff" else c for c in text)


def _upper(letter: str) -> str:
    upper = letter.upper()
    return upper if len(upper) == 1 and letter <= "\uffff" else letter


def format_paths(paths: Iterable[str]) -> str:
    """Like Java, this drops empty paths and does not check that the rest round-trip."""
    return ",".join(_camel_case(path) for path in paths if path)


def _camel_case(path: str) -> str:
    first, *words = path.split("_")
    return _lower(first) + "".join(_upper(w[:1]) + _lower(w[1:]) for w in words)


def parse_paths(text: str) -> list[str]:
    """Only an ASCII capital starts a word, but all capitals are lowered."""
    return [_lower(_CAPITAL.sub(r"_\g<0>", path)) for path in text.split(",") if path]
