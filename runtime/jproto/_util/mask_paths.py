"""A field mask as a set of paths, each a tuple of field names."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

from jproto._java.objects import string_order
from jproto._reflect.descriptors import Descriptor, FieldDescriptor

Path: TypeAlias = tuple[str, ...]


def split(path: str) -> Path:
    """As Java's `String.split`, this drops the empty names at the end."""
    stripped = path.rstrip(".")
    return tuple(stripped.split(".")) if stripped or not path else ()


def canonical(paths: Iterable[Path]) -> list[Path]:
    """In Java's order, without those that another path covers."""
    kept: list[Path] = []
    for path in sorted(filter(None, paths), key=_utf16):
        if not kept or path[: len(kept[-1])] != kept[-1]:
            kept.append(path)
    return kept


def _utf16(path: Path) -> list[bytes]:
    return [string_order(name) for name in path]


def covered(paths: Iterable[Path], cover: Iterable[Path]) -> set[Path]:
    """Those of `paths` that are in `cover`, or lie below a path that is."""
    prefixes = set(filter(None, cover))
    lengths = set(map(len, prefixes))
    return {path for path in paths if any(path[:n] in prefixes for n in lengths)}


def has_subfields(field: FieldDescriptor) -> bool:
    is_message = field.getJavaType() is FieldDescriptor.JavaType.MESSAGE
    return is_message and not field.isRepeated()


def leads_to_field(path: Path, root: Descriptor) -> bool:
    scope: Descriptor | None = root
    for name in path:
        field = None if scope is None else scope.findFieldByName(name)
        if field is None:
            return False
        scope = field.getMessageType() if has_subfields(field) else None
    return bool(path)
