"""Where a value is in a message."""

from __future__ import annotations

from typing import Any, NamedTuple

from jproto._diff.fields import Step


class Index(NamedTuple):
    position: int


class Key(NamedTuple):
    value: Any


class Path(NamedTuple):
    """Linked to its parent, so that going down costs the same at any depth."""

    parent: Path | None
    last: Step | Index | Key

    def parts(self) -> list[Step | Index | Key]:
        found = []
        path: Path | None = self
        while path is not None:
            found.append(path.last)
            path = path.parent
        return found[::-1]
