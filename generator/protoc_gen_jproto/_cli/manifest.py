"""The manifest of an output folder: which files each schema needs.

docs/generating.md defines the format. Every later release must read version 1.
"""

from __future__ import annotations

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from protoc_gen_jproto._cli.roots import BUNDLED
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._python.packages import TYPED_MARK

NAME = ".jproto-manifest.json"
_VERSION = 1


@dataclass(frozen=True, order=True)
class Place:
    """An include root, named in a way that holds on every machine."""

    kind: str
    """`root`: the name is its path from the output folder. `external`: its last part."""
    name: str


@dataclass(frozen=True, order=True)
class Source:
    place: Place
    schema: str
    api: str

    @property
    def identity(self) -> tuple[str, str, str]:
        """The same for one file, whichever root it is reached through."""
        path = os.path.normpath(os.path.join(self.place.name, self.schema))
        return self.place.kind, path, self.api


Manifest = dict[Source, set[str]]


def place_of(root: Path, out: Path) -> Place:
    if root == BUNDLED:
        return Place("external", "protoc")
    full_root, full_out = Path(os.path.abspath(root)), Path(os.path.abspath(out))
    # Up to the project, the layout is the same in every checkout.
    for folder in (full_out, *full_out.parents[:-1]):
        if full_root.is_relative_to(folder):
            return Place("root", Path(os.path.relpath(full_root, full_out)).as_posix())
        if root.is_absolute() and _is_project(folder):
            break
    return Place("external", full_root.name)


def _is_project(folder: Path) -> bool:
    return any(os.path.exists(folder / mark) for mark in (".git", "pyproject.toml"))


def files_of(manifest: Manifest) -> set[str]:
    return set().union(*manifest.values())


def is_module_path(path: object) -> bool:
    """Whether `path` could be a generated file's, which rules out every way outside."""
    if not isinstance(path, str):
        return False
    stem, _, extension = path.rpartition(".")
    parts = stem.replace("$", "_").split("/")
    is_ours = extension in ("py", "pyi") or path.endswith(f"/{TYPED_MARK}")
    return is_ours and all(map(str.isidentifier, parts))


def manifest_text(manifest: Manifest) -> str:
    sources = [
        {
            source.place.kind: source.place.name,
            "schema": source.schema,
            "api": source.api,
            "files": sorted(manifest[source]),
        }
        for source in sorted(manifest)
    ]
    return json.dumps({"version": _VERSION, "sources": sources}, indent=1) + "\n"


def read_manifest(out: Path) -> tuple[Manifest, str]:
    """The manifest of `out` and its text; both are empty if there is none."""
    path = out / NAME
    if not os.path.lexists(path):
        return {}, ""
    try:
        if path.is_symlink() or not path.is_file():
            raise ValueError("it is not a plain file")
        text = path.read_text("utf-8-sig")
        return _parsed(json.loads(text), path), text
    except UnicodeDecodeError:
        raise GeneratorError(f"{path} is not UTF-8: save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise GeneratorError(
            f"{path} is damaged: {error}. Restore it, or delete it and run again; "
            "without it, files of schemas that are already gone stay behind."
        ) from None


def _parsed(document: object, path: Path) -> Manifest:
    version = _member(document, "version", int)
    if version > _VERSION:
        raise GeneratorError(
            f"{path} is version {version}, from a newer jproto; this one reads version "
            f"{_VERSION}. Upgrade jproto."
        )
    manifest: Manifest = {}
    for entry in _member(document, "sources", list):
        files = _member(entry, "files", list)
        for file in files:
            if not is_module_path(file):
                raise ValueError(f"{file!r} is not a module in the output folder")
        kind = "external" if "external" in entry else "root"
        name, schema, api = (_member(entry, k, str) for k in (kind, "schema", "api"))
        if api not in ("java", "javacpp"):
            raise ValueError(f"{api!r} is not an API")
        os.fsencode(name + schema)  # Refuses text that no file could be named.
        if "\0" in name + schema:
            raise ValueError(f"{name!r} and {schema!r} do not name a file")
        manifest.setdefault(Source(Place(kind, name), schema, api), set()).update(files)
    return manifest


def _member(parent: object, key: str, kind: type) -> Any:
    value = parent.get(key) if isinstance(parent, dict) else None
    if type(value) is not kind:
        raise ValueError(f"{key!r} is missing or has the wrong type")
    return value
