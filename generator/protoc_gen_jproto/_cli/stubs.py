"""Keeps a package's `__init__.pyi` complete when several runs share the package."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from posixpath import dirname

from protoc_gen_jproto._cli.folder import Folder
from protoc_gen_jproto._python.rendering import render

_EXPORT = re.compile(r"(?m)^from \.(\w+) import ")


def is_stub(file: str, text: str) -> bool:
    return file.endswith("/__init__.pyi") and bool(_EXPORT.search(text))


def merged_stub(
    file: str, texts: Sequence[str], folder: Folder, removed: Collection[str]
) -> str:
    """The stub with the classes of `texts`, and the earlier ones whose modules stay."""
    present = folder.generated_text(file) or ""
    classes = {name for text in texts for name in _EXPORT.findall(text)}
    for name in set(_EXPORT.findall(present)) - classes:
        module = f"{dirname(file)}/{name}.py"
        if name.isidentifier() and module not in removed and folder.exists(module):
            classes.add(name)
    for text in texts or [present]:
        if set(_EXPORT.findall(text)) == classes:
            return text
    return render("python/package.pyi.j2", classes=sorted(classes))
