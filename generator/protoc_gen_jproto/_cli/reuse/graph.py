"""Reads the schemas of a run and their imports, to tell what protoc would see anew."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from google.protobuf.descriptor_pb2 import FileDescriptorProto

from protoc_gen_jproto._cli.headers import imports_in, without_comments
from protoc_gen_jproto._cli.inputs import Inputs
from protoc_gen_jproto._cli.reuse.digests import digest
from protoc_gen_jproto._cli.roots import Root
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._schema.link import text

_Content = bytes | FileDescriptorProto
# In fields, of which each takes about as long as another.
_WEIGHT_OF_A_FILE = 8


class Outline(NamedTuple):
    """Of what the include roots hold under one name."""

    content: str
    """A digest."""
    code: str
    """A digest that leaves out the comments, which no importer sees."""
    imports: list[str]
    weight: int
    """About how much work it is to generate."""


class Graph:
    def __init__(self, inputs: Inputs, earlier: Mapping[str, Outline]) -> None:
        """`earlier` only saves the time of scanning a text again."""
        self.inputs = inputs
        self.outlines: dict[str, Outline] = {}
        self.missing: list[str] = []
        unread = list(inputs.schemas)
        while unread:
            if (name := unread.pop()) not in self.outlines:
                content, versions = self._read(name)
                known = earlier.get(name)
                if not (known and known.content == content):
                    known = _outline(content, versions)
                self.outlines[name] = known
                self.missing += [] if versions else [name]
                unread += known.imports
        self.keys = self._keys()
        """For each schema, a digest of all that decides its descriptor and its errors."""

    def holders(self, name: str) -> list[Root]:
        own = self.inputs.schemas.get(name)
        return [root for root in self.inputs.roots if root is own or root.offers(name)]

    def is_unchanged(self, names: Iterable[str]) -> bool:
        """Whether `names` are still as they were read, so that protoc saw the same."""
        return all(
            name in self.outlines and self.outlines[name].content == self._read(name)[0]
            for name in names
        )

    def _read(self, name: str) -> tuple[str, list[_Content]]:
        """Every version counts, so the rules for choosing among them do not matter."""
        versions: list[_Content] = []
        parts: list[bytes | str] = []
        for root in self.holders(name):
            try:
                content = root.content_of(name)
            except (GeneratorError, OSError):  # Compiling tells, if it is needed.
                content = b"unreadable"
            versions.append(content)
            is_own = root is self.inputs.schemas.get(name)
            parts += f"{is_own} {root.is_packed}", _serialized(content)
        return digest(*parts), versions

    def _keys(self) -> dict[str, str]:
        outlines, schemas = self.outlines, self.inputs.schemas
        as_import: dict[str, str] = {}
        imports = {name: outline.imports for name, outline in outlines.items()}
        try:
            for name in TopologicalSorter(imports).static_order():
                # A comment can be an error, which for a schema its own key catches.
                own = outlines[name].code if name in schemas else outlines[name].content
                as_import[name] = digest(own, *(as_import[i] for i in imports[name]))
        except CycleError:  # Either an error, or made by versions that go unused.
            everything = digest(*(outline.content for outline in outlines.values()))
            as_import = dict.fromkeys(outlines, everything)
        return {
            name: digest(outlines[name].content, as_import[name]) for name in schemas
        }


def _serialized(content: _Content) -> bytes:
    if isinstance(content, bytes):
        return content
    return content.SerializePartialToString(deterministic=True)


def _outline(content: str, versions: list[_Content]) -> Outline:
    codes, imports, weight = [], [], 0
    for version in versions:
        if isinstance(version, bytes):
            code = without_comments(version)
            imports += imports_in(code)
            weight = max(weight, code.count(b";"))
        else:
            bare = FileDescriptorProto()
            bare.CopyFrom(version)
            bare.ClearField("source_code_info")
            code = _serialized(bare)
            imports += map(text, (*bare.dependency, *bare.option_dependency))
            weight = max(weight, len(code) // 80)
        codes.append(code)
    return Outline(content, digest(*codes), imports, weight + _WEIGHT_OF_A_FILE)
