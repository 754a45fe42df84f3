"""Reads the declaration with which every generated docstring ends."""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass

_DECLARATION = re.compile(r"^`(.+)`\s*\Z", re.MULTILINE)
_FIELD = re.compile(
    r"(?:(repeated|optional|required) )?(?:map<(\w+), ([\w.]+)>|([\w.]+)) (\w+) = (\d+)"
)


@dataclass(frozen=True)
class Field:
    number: int
    name: str
    value_type: str
    key_type: str
    is_repeated: bool
    declaration: str

    def role_of(self, method: str) -> str:
        """`method` without the field's name: the same before and after a renaming."""
        stem = self.name.replace("_", "").lower()
        return "*".join(method.replace("_", "").lower().rsplit(stem, 1))


def declaration_of(node: ast.ClassDef | ast.FunctionDef) -> str:
    match = _DECLARATION.search((ast.get_docstring(node) or "").strip())
    return match[1] if match else ""


def field_of(node: ast.FunctionDef) -> Field | None:
    declaration = declaration_of(node)
    if not (match := _FIELD.match(declaration)):
        return None
    label, key, mapped, plain, name, number = match.groups("")
    is_repeated = label == "repeated" or bool(key)
    return Field(
        int(number), name, mapped or plain, key, is_repeated, declaration.rstrip(";")
    )
