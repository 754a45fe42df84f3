"""Keeps stubs complete when several runs share a package.

A stub is a list of imports. Unless flat names clash, it is the only output that depends
on which schemas share a run.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from posixpath import dirname

from protoc_gen_jproto._cli.folder import Folder
from protoc_gen_jproto._cli.manifest import is_module_path

_IMPORT = re.compile(r"(?m)^from (\S+) import (?:\([^)]*\))?.*\n")


def is_stub(file: str) -> bool:
    return file.endswith(".pyi")


def merged_stub(
    file: str, texts: Sequence[str], folder: Folder, removed: Collection[str]
) -> str:
    """The stub with the imports of `texts`, and the earlier ones whose modules stay."""
    present = folder.generated_text(file) or ""
    imports = {m: line for text in texts for m, line in _imports(text).items()}
    for module, line in _imports(present).items():
        stem = (dirname(file) if module[0] == "." else "") + module
        path = f"{stem.replace('.', '/')}.py"
        if module in imports or path in removed or not is_module_path(path):
            continue
        if not texts or folder.exists(path):
            imports[module] = line
    for text in texts or [present]:
        if _imports(text).keys() == imports.keys():
            return text
    heading = _IMPORT.sub("", texts[0] if texts else present)
    return heading + "".join(imports[module] for module in sorted(imports))


def _imports(stub: str) -> dict[str, str]:
    return {match[1]: match[0] for match in _IMPORT.finditer(stub)}
