"""Include roots: the folders, descriptor sets and archives in which names are found."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from functools import cached_property
from importlib import resources
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorProto

from protoc_gen_jproto._cli.headers import imports_in
from protoc_gen_jproto._cli.packed.packs import Pack, read_pack
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._schema.link import text

BUNDLED = Path(str(resources.files("grpc_tools") / "_proto"))
"""Where protoc keeps `google/protobuf/*.proto`."""


class Root:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_packed = path.is_file()
        """Whether it is a descriptor set or an archive, and not a folder."""

    @cached_property
    def pack(self) -> Pack:
        """Empty for a folder."""
        return read_pack(self.path) if self.is_packed else Pack()

    def packed_names(self) -> list[str]:
        return [*self.pack.texts, *self.pack.descriptors, *self.pack.conflicts]

    def holds(self, name: str) -> bool:
        if self.is_packed:
            pack = self.pack
            return any(
                name in d for d in (pack.texts, pack.descriptors, pack.conflicts)
            )
        try:
            (self.path / name).stat()
        except (FileNotFoundError, NotADirectoryError):
            return False  # Other errors must not pass for a deleted schema.
        return True

    def offers(self, name: str) -> bool:
        """Whether an import of `name` finds it here, which cannot lead out of a folder."""
        if self.is_packed:
            return self.holds(name)
        is_plain = {"", ".", ".."}.isdisjoint(name.split("/")) and "\\" not in name
        return is_plain and os.path.isfile(self.path / name)

    def content_of(self, name: str) -> bytes | FileDescriptorProto:
        """The text of a schema that it holds, or else the descriptor."""
        if not self.is_packed:
            return (self.path / name).read_bytes()
        if name in self.pack.conflicts:
            raise GeneratorError(self.pack.conflicts[name])
        if name in self.pack.texts:
            return self.pack.texts[name].content
        return self.pack.descriptors[name]

    def label_of(self, name: str) -> str:
        """How a message names a schema that it holds."""
        if name in self.pack.texts:
            return self.pack.texts[name].label
        return f"{name} in {self.path}" if self.is_packed else str(self.path / name)

    def imports_of(self, name: str) -> list[str]:
        content = self.content_of(name)
        if isinstance(content, bytes):
            return imports_in(content)
        return [text(n) for n in (*content.dependency, *content.option_dependency)]

    def name_of(self, file: Path) -> str | None:
        """How an import would name `file`, if it is inside this folder."""
        for absolute in (os.path.abspath, os.path.realpath):
            full, root = Path(absolute(file)), absolute(self.path)
            if not self.is_packed and full.is_relative_to(root):
                return full.relative_to(root).as_posix()
        return None


def is_schema(path: Path) -> bool:
    return path.suffix.lower() == ".proto"


def schema_files(
    folder: Path,
    is_left_out: Callable[[Path], bool] = lambda folder: False,
    above: frozenset[Path] = frozenset(),
) -> Iterator[Path]:
    """The schemas under `folder`, without hidden files and installed packages."""
    real = folder.resolve()
    if real in above:  # A link that leads in a circle.
        return
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name == "node_modules":
            continue
        if not path.is_dir():
            if is_schema(path):
                yield path
        elif not ((path / "pyvenv.cfg").exists() or is_left_out(path)):
            yield from schema_files(path, is_left_out, above | {real})
