"""Asks the installed runtime which of protobuf's, gRPC's and Truth's members it has.

The generator never imports the runtime, so this file runs as a program of its own.
"""

from __future__ import annotations

import importlib
import json
import subprocess
import sys
from collections.abc import Collection
from typing import Any, NamedTuple


class Offered(NamedTuple):
    members: frozenset[str]
    type_parameters: int
    is_checkable: bool
    """Whether `isinstance` takes it, as it does not a protocol."""


def offered(classes: Collection[tuple[str, str]]) -> dict[tuple[str, str], Offered]:
    """Those that exist of `classes`, each a package and a dotted path in it."""
    if not classes:
        return {}
    asked = list(classes)
    answer = subprocess.run(
        [sys.executable, "-P", __file__],
        input=json.dumps(asked),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return {
        key: Offered(frozenset(found[0]), *found[1:])
        for key, found in zip(asked, json.loads(answer.stdout), strict=True)
        if found
    }


def _describe(package: str, path: str) -> tuple[list[str], int, bool] | None:
    try:
        cls: Any = importlib.import_module(package)
        for name in path.split("."):
            cls = getattr(cls, name)
    except (ImportError, AttributeError):
        return None
    # A method that only subclasses have, such as `toBuilder`, is there when it is called.
    family: list[Any] = [
        cls,
        *(type.__subclasses__(cls) if isinstance(cls, type) else ()),
    ]
    members = [name for each in family for name in dir(each)]
    return members, len(getattr(cls, "__parameters__", ())), _is_checkable(cls)


def _is_checkable(cls: Any) -> bool:
    try:
        isinstance(None, cls)
    except TypeError:
        return False
    return True


if __name__ == "__main__":
    json.dump([_describe(*each) for each in json.load(sys.stdin)], sys.stdout)
