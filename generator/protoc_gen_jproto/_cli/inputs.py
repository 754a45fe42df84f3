"""Turns a target's paths into include roots and the names of schemas."""

from __future__ import annotations

import glob
import os
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

from protoc_gen_jproto._cli.headers import imports_in
from protoc_gen_jproto._cli.packed.archives import is_archive
from protoc_gen_jproto._cli.projects import is_build_output, is_project, source_root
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
    strays: list[Path] = field(default_factory=list)
    """The schemas of a Maven or Gradle project that are outside its source folders."""
    whole_run: dict[str, Root] = field(default_factory=dict)
    """All of the run's schemas, where `schemas` are only a part."""

    def part(self, names: Iterable[str]) -> Inputs:
        schemas = {name: self.schemas[name] for name in names}
        return replace(self, schemas=schemas, whole_run=self.schemas)

    def add_root(self, path: Path) -> Root:
        for root in self.roots:
            if root.path.samefile(path):
                return root
        self.roots.append(Root(path))
        return self.roots[-1]

    def add_schema(self, name: str, root: Root) -> None:
        other = self.schemas.setdefault(name, root)
        if other is root:
            return
        if other.content_of(name) != root.content_of(name):
            raise GeneratorError(
                f"{other.path} and {root.path} both hold {name}, and protoc takes one "
                "file of a name. Generate them one after the other, or as two targets "
                "in pyproject.toml."
            )
        self.schemas[name] = min(other, root, key=self.roots.index)

    def locate(self, file: Path) -> tuple[str, Root]:
        """The name of `file` in the first root that has it, or else in its own folder."""
        for root in self.roots:
            if name := root.name_of(file):
                return name, root
        return file.name, self.add_root(file.parent)

    def with_imports(self) -> dict[str, Root]:
        """The schemas, and all that they import at any remove. protoc reports the rest."""
        found, unread = dict(self.schemas), list(self.schemas)
        while unread:
            importer = unread.pop()
            for name in found[importer].imports_of(importer):
                if name not in found and (root := self._holder(name)):
                    found[name] = root
                    unread.append(name)
        return found

    def _holder(self, name: str) -> Root | None:
        """A run's own schemas, and then those in folders, win over copies in jars."""
        if name in self.whole_run:
            return self.whole_run[name]
        roots = sorted(self.roots, key=lambda root: root.is_packed)
        return next((root for root in roots if root.offers(name)), None)

    def near_misses(self, names: Iterable[str]) -> Iterator[str]:
        """A hint for each that an archive has below a folder that is not its root."""
        texts = [each for root in self.roots for each in root.pack.texts.values()]
        for name in dict.fromkeys(names):
            if found := next((t for t in texts if t.label.endswith(f"/{name}")), None):
                yield f"If {found.label} is meant, unpack it and name its root."

    def has_earlier_copy(self, name: str) -> bool:
        """Whether protoc finds the same text in another folder, as one of a build's."""
        own = self.schemas[name]
        earlier = self.roots[: self.roots.index(own)]
        first = next((r for r in earlier if not r.is_packed and r.offers(name)), None)
        return first is not None and first.content_of(name) == own.content_of(name)


def find_inputs(target: Target) -> Inputs:
    inputs = Inputs(protoc=None if target.protoc is None else _program(target.protoc))
    for include in _include_roots(target):
        for root in (include, *_source_roots(include)):
            inputs.add_root(root)
    paths, names = [], []
    for word in target.paths:
        matches = list(_matches(word, target.base))
        paths += matches
        names += [] if matches else [word]
    projects = {path: roots for path in paths if (roots := _source_roots(path))}
    # Roots come first, and outer folders before inner ones: they decide files' names.
    for path in sorted(paths, key=lambda path: len(path.absolute().parts)):
        if path.is_dir() or not is_schema(path):
            for root in (*projects.get(path, ()), path):
                inputs.add_root(root)
        else:
            inputs.locate(path)
    for path in paths:
        for name, holder in _schemas_at(path, inputs, path in projects):
            inputs.add_schema(name, holder)
    if inputs.protoc:
        # Where protoc's releases keep their own well-known types, which may be newer.
        own = inputs.protoc.resolve().parent.parent / "include"
        if (own / "google/protobuf/descriptor.proto").is_file():
            inputs.add_root(own)
    inputs.add_root(BUNDLED)
    for name in names:
        inputs.add_schema(name, _root_of_name(name, inputs, target))
    if not inputs.schemas:
        _explain_archives(paths)
    if target.include_imports:
        imports = inputs.with_imports().items()
        inputs.schemas |= {name: root for name, root in imports if not is_shipped(name)}
    inputs.schemas = dict(sorted(inputs.schemas.items()))
    return inputs


def _include_roots(target: Target) -> Iterator[Path]:
    for word in target.includes:
        matches = list(_matches(word, target.base))
        if not matches:
            raise GeneratorError(
                f"The include root {target.base / word} does not exist."
            )
        yield from matches


def _source_roots(folder: Path) -> list[Path]:
    """Those of a Maven or Gradle project, unless it imports from its own folder."""
    if not is_project(folder):
        return []
    files = list(schema_files(folder, is_build_output))
    roots = {source_root(file.relative_to(folder)) for file in files}
    imports = {name for file in files for name in imports_in(file.read_bytes())}
    if any(source_root(PurePath(n)) and (folder / n).is_file() for n in imports):
        return []
    return sorted(folder / root for root in roots if root)


def _explain_archives(paths: list[Path]) -> None:
    for path in paths:
        if path.is_file() and is_archive(path):
            raise GeneratorError(
                f"There are no schemas to generate in {path}: apart from well-known "
                "types, it has no .proto file and no class with a descriptor. Classes "
                "for the lite runtime have none, and jars inside it are not opened."
            )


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


def _schemas_at(
    path: Path, inputs: Inputs, has_source_roots: bool
) -> list[tuple[str, Root]]:
    if has_source_roots:
        files = list(schema_files(path, is_build_output))
        inputs.strays += [f for f in files if not source_root(f.relative_to(path))]
        found = [inputs.locate(file) for file in files]
    elif path.is_dir():
        found = [inputs.locate(file) for file in schema_files(path)]
    elif is_schema(path):
        return [inputs.locate(path)]
    else:
        root = inputs.add_root(path)
        found = [(name, root) for name in root.packed_names()]
    # Sets, jars and vendored folders carry the well-known types, which the runtime has.
    return [(name, root) for name, root in found if not is_shipped(name)]


def _root_of_name(name: str, inputs: Inputs, target: Target) -> Root:
    for root in inputs.roots:
        if (root.is_packed or is_schema(Path(name))) and root.holds(name):
            return root
    fault = (
        f"{target.base / name} is not a file, a folder, or a schema in an include root."
    )
    raise GeneratorError(" ".join([fault, *inputs.near_misses([name])]))
