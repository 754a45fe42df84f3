"""Include roots: the folders and descriptor sets in which protoc looks up names."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import cached_property
from importlib import resources
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet
from google.protobuf.message import DecodeError

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._schema.editions import check_edition
from protoc_gen_jproto._schema.link import text
from protoc_gen_jproto._schema.parsing import parse_descriptors

BUNDLED = Path(str(resources.files("grpc_tools") / "_proto"))
"""Where protoc keeps `google/protobuf/*.proto`."""


class Root:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_set = path.is_file()

    def names(self) -> list[str]:
        """Every schema in it."""
        if self.is_set:
            return list(self._files_in_set)
        return [
            file.relative_to(self.path).as_posix() for file in schema_files(self.path)
        ]

    def holds(self, name: str) -> bool:
        if self.is_set:
            return name in self._files_in_set
        try:
            (self.path / name).stat()
        except (FileNotFoundError, NotADirectoryError):
            return False  # Other errors must not pass for a deleted schema.
        return True

    def check_edition(self, name: str) -> None:
        """Of a schema in a set, as protoc would misread an edition it cannot name."""
        check_edition(self._files_in_set[name], f"{name} in {self.path}")

    def name_of(self, file: Path) -> str | None:
        """How an import would name `file`, if it is inside this folder."""
        for absolute in (os.path.abspath, os.path.realpath):
            full, root = Path(absolute(file)), absolute(self.path)
            if not self.is_set and full.is_relative_to(root):
                return full.relative_to(root).as_posix()
        return None

    @cached_property
    def _files_in_set(self) -> dict[str, FileDescriptorProto]:
        content = self.path.read_bytes()
        try:
            files = list(parse_descriptors(FileDescriptorSet, content).file)
        except DecodeError:
            files = []
        if not (files and all(file.name for file in files)):
            raise GeneratorError(
                f"{self.path} is neither a .proto file nor a binary descriptor set, "
                "as `protoc --descriptor_set_out` or `buf build -o` writes."
            )
        return {text(file.name): file for file in files}


def is_schema(path: Path) -> bool:
    return path.suffix.lower() == ".proto"


def schema_files(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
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
        elif not (path / "pyvenv.cfg").exists():
            yield from schema_files(path, above | {real})
