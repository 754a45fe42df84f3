"""Field-mask paths as the JSON mapping spells them: lower camel case, comma-separated."""

from __future__ import annotations

import re
from collections.abc import Iterable

_WORD_START = re.compile(r"_+([^_]?)")
_CAPITAL = re.compile(r"[A-Z]")


def format_paths(paths: Iterable[str]) -> str:
    """Like Java, this drops empty paths and does not check that the rest round-trip."""
    return ",".join(
        _WORD_START.sub(lambda match: match[1].upper(), path.lower())
        for path in paths
        if path
    )


def parse_paths(text: str) -> list[str]:
    return [
        _CAPITAL.sub(lambda match: "_" + match[0].lower(), path)
        for path in text.split(",")
        if path
    ]
