"""Turns a target's paths into include roots and the names of schemas."""

from __future__ import annotations

import glob
import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from protoc_gen_jproto._cli.roots import BUNDLED, Root, is_schema, schema_files
from protoc_gen_jproto._cli.targets import Target
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._schema.shipped import is_shipped


@dataclass
class Inputs:
    roots: list[Root] = field(default_factory=list)
    schemas: dict[str, Root] = field(default_factory=dict)
    """Those to generate, each with the root that holds it."""
    protoc: Path | None = None
    """None for the one in grpcio-tools."""

    def add_root(self, path: Path) -> Root:
        for root in self.roots:
            if root.path.samefile(path):
                return root
        self.roots.append(Root(path))
        return self.roots[-1]

    def add_schema(self, name: str, root: Root) -> None:
        other = self.schemas.setdefault(name, root)
        if other is not root:
            raise GeneratorError(
                f"{other.path} and {root.path} both hold {name}, and protoc takes one "
                "file of a name. Generate them one after the other, or as two targets "
                "in pyproject.toml."
            )

    def locate(self, file: Path) -> tuple[str, Root]:
        """The name of `file` in the first root that has it, or else in its own folder."""
        for root in self.roots:
            if name := root.name_of(file):
                return name, root
        return file.name, self.add_root(file.parent)


def find_inputs(target: Target) -> Inputs:
    inputs = Inputs(protoc=None if target.protoc is None else _program(target.protoc))
    for include in target.includes:
        if not include.exists():
            raise GeneratorError(f"The include root {include} does not exist.")
        inputs.add_root(include)
    paths, names = [], []
    for word in target.paths:
        matches = list(_matches(word, target.base))
        paths += matches
        names += [] if matches else [word]
    # Roots come first, and outer folders before inner ones: they decide files' names.
    for path in sorted(paths, key=lambda path: len(path.absolute().parts)):
        if path.is_dir() or not is_schema(path):
            inputs.add_root(path)
        else:
            inputs.locate(path)
    for path in paths:
        for name, root in _schemas_at(path, inputs):
            inputs.add_schema(name, root)
    if inputs.protoc:
        # Where protoc's releases keep their own well-known types, which may be newer.
        own = inputs.protoc.resolve().parent.parent / "include"
        if (own / "google/protobuf/descriptor.proto").is_file():
            inputs.add_root(own)
    inputs.add_root(BUNDLED)
    for name in names:
        inputs.add_schema(name, _holder(name, inputs, target))
    inputs.schemas = dict(sorted(inputs.schemas.items()))
    return inputs


def _program(protoc: str) -> Path:
    if found := shutil.which(protoc):
        return Path(found).absolute()
    raise GeneratorError(f"The protoc {protoc!r} is missing, or is not a program.")


def _matches(word: str, base: Path) -> Iterator[Path]:
    if os.path.exists(base / word):
        yield base / word
    else:
        for match in sorted(glob.glob(word, root_dir=base, recursive=True)):
            yield base / match


def _schemas_at(path: Path, inputs: Inputs) -> list[tuple[str, Root]]:
    if path.is_dir():
        found = [inputs.locate(file) for file in schema_files(path)]
    elif is_schema(path):
        return [inputs.locate(path)]
    else:
        root = inputs.add_root(path)
        found = [(name, root) for name in root.names()]
    # Sets and vendored folders carry the well-known types, which the runtime has.
    return [(name, root) for name, root in found if not is_shipped(name)]


def _holder(name: str, inputs: Inputs, target: Target) -> Root:
    for root in inputs.roots:
        if (root.is_set or is_schema(Path(name))) and root.holds(name):
            return root
    raise GeneratorError(
        f"{target.base / name} is not a file, a folder, or a schema in an include root."
    )
