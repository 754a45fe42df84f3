"""What a run remembers for the next, in `__pycache__` of the output folder.

It holds only digests, so the output itself is where texts are reused from. Its first
line is a digest of the rest and of jproto's own code: a cache that is damaged, or is
another release's, counts as none, and the format need never be kept.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from protoc_gen_jproto._cli.folder import Folder
from protoc_gen_jproto._cli.needs import module_path
from protoc_gen_jproto._cli.reuse.digests import digest
from protoc_gen_jproto._cli.reuse.graph import Outline
from protoc_gen_jproto._cli.reuse.work import Unit
from protoc_gen_jproto._cli.targets import Target
from protoc_gen_jproto._cli.unbound import Import
from protoc_gen_jproto._python.packages import Module
from protoc_gen_jproto._python.rendering import template_folder

# Version control, packagers and cleaners already know to leave it out.
_FOLDER = "__pycache__"
_PATTERN = "jproto-*.cache"
_MOST_OF_OTHER_TARGETS = 16


@dataclass
class Memory:
    outlines: dict[str, Outline] = field(default_factory=dict)
    claims: dict[str, list[str]] = field(default_factory=dict)
    keys: dict[str, str] = field(default_factory=dict)
    """By unit, the graph's key when it was last compiled."""
    units: dict[str, dict[str, Any]] = field(default_factory=dict)
    """As `record_of` gives them."""


def record_of(unit: Unit) -> dict[str, Any]:
    modules = [vars(module) | {"text": digest(module.text)} for module in unit.modules]
    return vars(unit) | {"modules": modules}


def intact_unit(record: dict[str, Any], folder: Folder) -> Unit | None:
    """The unit with the texts in `folder`, if they are all as they were generated."""
    modules = []
    for module in record["modules"]:
        text = folder.text(module_path(module["name"]))
        if text is None or digest(text) != module["text"]:
            return None
        modules.append(Module(**module | {"text": text}))
    imports = [Import(*each) for each in record["imports"]]
    return Unit(record["basis"], imports, modules, record["warnings"])


class Cache:
    """That of one target."""

    def __init__(self, target: Target, protoc: Path | None) -> None:
        name = digest(repr((target.paths, target.includes, target.options)))
        self.path = target.out / _FOLDER / _PATTERN.replace("*", name[:16])
        self._tools = digest(_generator(), *_tools(protoc, target.options.black))
        self.earlier = self._load()
        self.later: Memory | None = None
        """What to save, if there is anything new."""

    def _load(self) -> Memory:
        with suppress(OSError):
            content = self.path.read_bytes() if self.path.is_file() else b""
            check, _, body = content.partition(b"\n")
            if check == digest(self._tools, body).encode():
                memory = Memory(**json.loads(body))
                memory.outlines = {n: Outline(*o) for n, o in memory.outlines.items()}
                return memory
        return Memory()

    def save(self) -> None:
        if self.later:
            body = json.dumps(vars(self.later), separators=(",", ":")).encode()
            self.path.parent.mkdir(exist_ok=True)
            self.path.unlink(missing_ok=True)  # Not through a link.
            self.path.write_bytes(
                b"%b\n%b" % (digest(self._tools, body).encode(), body)
            )


def save_caches(out: Path, caches: Sequence[Cache]) -> None:
    """With no `caches` the folder is empty. A failure only costs the next run time."""
    folder = out / _FOLDER
    with suppress(OSError):
        if folder.is_symlink():
            return
        others = set(folder.glob(_PATTERN)).difference(each.path for each in caches)
        newest_first = sorted(others, key=os.path.getmtime, reverse=True)
        for path in newest_first[_MOST_OF_OTHER_TARGETS if caches else 0 :]:
            path.unlink()
        for each in caches:
            each.save()
        if not caches:
            folder.rmdir()


@cache
def _generator() -> str:
    """Its code, since a checkout changes without a new version."""
    package = Path(__file__).parents[2]
    files = sorted(package.rglob("*.py")) + sorted(template_folder().rglob("*.j2"))
    return digest(sys.version, *(file.read_bytes() for file in files))


def _tools(protoc: Path | None, with_black: bool) -> list[str]:
    """What changes when one is installed again; loading them would take longer."""
    libraries = ["google.protobuf", "grpc_tools", "jinja2", *["black"] * with_black]
    specs = filter(None, map(find_spec, libraries))
    files = [spec.origin for spec in specs if spec.origin]
    marks = []
    if protoc:  # It may be a script that chooses among several.
        files.append(str(protoc))
        command = [str(protoc), "--version"]
        said = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
        marks.append(said.stdout.hex())
    stamps = ((file, os.stat(file)) for file in files)
    return marks + [f"{file} {s.st_size} {s.st_ctime_ns}" for file, s in stamps]
