"""The schemas that one file holds, by the names that imports use for them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from operator import eq
from pathlib import Path, PurePosixPath
from posixpath import basename

from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet
from google.protobuf.message import DecodeError

from protoc_gen_jproto._cli.headers import imports_in, package_in
from protoc_gen_jproto._cli.packed.archives import (
    Archive,
    entry_label,
    is_archive,
    read_archive,
)
from protoc_gen_jproto._cli.projects import source_root
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._schema.link import text
from protoc_gen_jproto._schema.parsing import parse_descriptors


@dataclass(frozen=True)
class Text:
    label: str
    """Where it is, for messages."""
    content: bytes


@dataclass
class Pack:
    """A descriptor set, a jar or a zip. Each name is in one of these."""

    texts: dict[str, Text] = field(default_factory=dict)
    descriptors: dict[str, FileDescriptorProto] = field(default_factory=dict)
    conflicts: dict[str, str] = field(default_factory=dict)
    """Names that it has twice, each with the error for a run that needs it."""


def read_pack(path: Path) -> Pack:
    return _of_archive(path) if is_archive(path) else _of_set(path)


def _of_set(path: Path) -> Pack:
    try:
        files = list(parse_descriptors(FileDescriptorSet, path.read_bytes()).file)
    except DecodeError:
        files = []
    if not (files and all(file.name for file in files)):
        raise GeneratorError(
            f"{path} is neither a .proto file nor a binary descriptor set, as `protoc "
            "--descriptor_set_out` or `buf build -o` writes, nor a jar or a zip."
        )
    return Pack(descriptors={text(file.name): file for file in files})


def _of_archive(path: Path) -> Pack:
    archive = read_archive(path)
    texts: dict[str, dict[bytes, str]] = {}
    for entry, name in _source_names(archive):
        texts.setdefault(name, {}).setdefault(archive.sources[entry], entry)
    classes: dict[str, dict[bytes, str]] = {}
    for entry, file in sorted(archive.descriptors.items()):
        versions = classes.setdefault(text(file.name), {})
        versions.setdefault(file.SerializeToString(), entry)
    pack = Pack()
    # A text has the comments, which a class lacks.
    for name, versions in (classes | texts).items():
        (content, entry), *others = versions.items()
        if others:
            pack.conflicts[name] = (
                f"{path} holds different schemas named {name}, in {entry} and "
                f"{others[0][1]}. Use the jar of one of them."
            )
        elif name in texts:
            pack.texts[name] = Text(entry_label(path, entry), content)
        else:
            pack.descriptors[name] = archive.descriptors[entry]
    return pack


def _source_names(archive: Archive) -> Iterator[tuple[str, str]]:
    """Each .proto entry and its schema's name, which may lack the leading folders."""
    compiled: dict[str, dict[str, str]] = {}
    for file in archive.descriptors.values():
        name = text(file.name)
        compiled.setdefault(basename(name), {})[name] = text(file.package)
    roots = _roots_of_imports(archive.sources)
    for entry, content in sorted(archive.sources.items()):
        namesakes = compiled.get(basename(entry), {})
        yield entry, (
            _compiled_name(entry, content, namesakes) or _relative_name(entry, roots)
        )


def _compiled_name(entry: str, content: bytes, packages: Mapping[str, str]) -> str:
    """The name under which Java's build compiled it, if its class is there too."""
    if entry in packages:
        return entry
    package = package_in(content) if packages else None
    return max(
        sorted(name for name in packages if packages[name] == package),
        key=lambda name: _shared_ending(name, entry),
        default="",
    )


def _shared_ending(first: str, second: str) -> int:
    return sum(takewhile(bool, map(eq, reversed(first), reversed(second))))


def _relative_name(entry: str, roots: set[PurePosixPath]) -> str:
    path = PurePosixPath(entry)
    nearest = next((folder for folder in path.parents if folder in roots), None)
    return str(path.relative_to(nearest or source_root(path) or ""))


def _roots_of_imports(sources: Mapping[str, bytes]) -> set[PurePosixPath]:
    """The folders from which the schemas in them import each other."""
    roots: set[PurePosixPath] = set()
    for entry, content in sources.items():
        folders = ["", *(entry[: i + 1] for i, c in enumerate(entry) if c == "/")]
        for name in set(imports_in(content)):
            found = [folder for folder in folders if folder + name in sources]
            roots.update(map(PurePosixPath, found[:1]))
    return roots
