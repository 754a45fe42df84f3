"""Hands the schemas in sets and archives to protoc, which reads only plain files."""

from __future__ import annotations

import os
import re
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorSet

from protoc_gen_jproto._cli.inputs import Inputs
from protoc_gen_jproto._cli.roots import Root


class Copies:
    """Numbered files in a scratch folder: no name from an archive becomes a path."""

    def __init__(self, inputs: Inputs, scratch: Path) -> None:
        self.texts: dict[str, Path] = {}
        """By the schema's name."""
        self.sets: list[Path] = []
        self.names: set[str] = set()
        """What protoc's messages call these schemas."""
        self._scratch = scratch
        self._labels: list[str] = []
        needed = _packed_schemas(inputs)
        for root in inputs.roots:
            descriptors = FileDescriptorSet()
            for name in needed.get(root, ()):
                content = root.content_of(name)
                if isinstance(content, bytes):
                    self.texts[name] = self._write(content, root.label_of(name))
                    self.names.add(str(self.texts[name]))
                else:
                    descriptors.file.append(content)
                    self.names.add(name)
            if descriptors.file:
                content = descriptors.SerializePartialToString()
                self.sets.append(self._write(content, str(root.path)))

    def _write(self, content: bytes, label: str) -> Path:
        path = self._scratch / f"{len(self._labels)}.copy"
        path.write_bytes(content)
        self._labels.append(label)
        return path

    def relabel(self, message: str) -> str:
        """`message`, with the origin of each copy in place of its path."""
        copy = re.escape(f"{self._scratch}{os.sep}") + r"(\d+)\.copy"
        return re.sub(copy, lambda match: self._labels[int(match[1])], message)


def _packed_schemas(inputs: Inputs) -> dict[Root, list[str]]:
    """Only those that the run reaches, as the rest of a jar may contradict them."""
    by_root: dict[Root, list[str]] = {}
    # The list is complete first, so that a damaged root fails whether needed or not.
    if any([root.packed_names() for root in inputs.roots]):
        for name, root in inputs.with_imports().items():
            if root.is_packed:
                by_root.setdefault(root, []).append(name)
    return by_root
