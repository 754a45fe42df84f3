"""Places files, classes and map classes in flat packages.

A name depends only on its file and that file's imports, never on the rest of the run.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._javacpp import cpp_names, inherited
from protoc_gen_jproto._locations import python_package
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._python import identifiers
from protoc_gen_jproto._python.scope import Symbol
from protoc_gen_jproto._schema.embedding import needed_files
from protoc_gen_jproto._schema.model import Field, File, Message
from protoc_gen_jproto._schema.shipped import is_shipped

MODULE_PRIVATE = frozenset({"_file", "_rt", "annotations"})

_WORDS = "[a-z][a-z0-9]*(?:_[a-z0-9]+)*"
_PLAIN_PATH = re.compile(rf"(?:{_WORDS}/)*{_WORDS}\.proto")
_LONGEST_STEM = 160

_JAVA_TYPES = {
    **dict.fromkeys("int32 uint32 sint32 fixed32 sfixed32 enum".split(), "Int"),
    **dict.fromkeys("int64 uint64 sint64 fixed64 sfixed64".split(), "Long"),
    **dict.fromkeys(("string", "bytes"), "String"),
    **{kind: kind.title() for kind in ("bool", "float", "double")},
}


@dataclass(frozen=True)
class MapClass:
    symbol: Symbol
    key: str
    """A Java type: `String`, `Int`, `Long`, `Bool`, `Float` or `Double`."""
    value: str | Symbol


def joined(*parts: str) -> str:
    return ".".join(filter(None, parts))


def java_type(field: Field) -> str:
    return _JAVA_TYPES[field.kind]


def with_needed(files: Iterable[File]) -> list[File]:
    """`files`, and all whose types they use at any remove."""
    found = dict.fromkeys(files)
    pending = list(found)
    while pending:
        new = [file for file in needed_files(pending.pop()) if file not in found]
        found.update(dict.fromkeys(new))
        pending += new
    return list(found)


def _stem(path: str) -> str:
    """A module name that no other path has."""
    stem = re.sub("[^a-z0-9_]", "_", path.lower().replace("/", "__"))
    if _PLAIN_PATH.fullmatch(path) and len(stem) <= _LONGEST_STEM:
        return stem
    checksum = zlib.crc32(path.encode(errors="surrogateescape"))
    return f"file_{stem[-_LONGEST_STEM:]}_{checksum:08x}"


class Names:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._classes: dict[File, dict[Message, str]] = {}
        self._visible: dict[File, set[str]] = {}

    def package(self, file: File) -> str:
        # The well-known types stay apart: their names, such as Value, are common.
        flat = "" if is_shipped(file.name) else self._options.package
        return python_package(flat or file.package, self._options, file.name)

    def module(self, file: File) -> str:
        return joined(self.package(file), "_files", _stem(file.name))

    def globals_module(self, file: File) -> str:
        package = self.package(file)
        return joined(package, "global_", package.rpartition(".")[2] or "globals")

    def globals_part(self, file: File) -> str:
        return joined(self.package(file), "global_._parts", _stem(file.name))

    def classes(self, file: File) -> dict[Message, str]:
        if file not in self._classes:
            by_name: dict[str, Message] = {}
            for message in file.all_messages():
                name = cpp_names.flat_name(message)
                if by_name.setdefault(name, message) is not message:
                    raise _clash(by_name[name], message, name)
            reserved = {
                *MODULE_PRIVATE,
                *inherited.PACKAGE_CLASSES,
                "_files",
                "global_",
            }
            if not self.package(file):
                # Each class is then a top-level module.
                reserved |= identifiers.TAKEN_TOP_LEVEL | {"com", "google", "org"}
            names = identifiers.settle(list(by_name), reserved)
            self._classes[file] = dict(zip(by_name.values(), names, strict=True))
        return self._classes[file]

    def symbol(self, message: Message) -> Symbol:
        return Symbol(self.module(message.file), (self.classes(message.file)[message],))

    def check_distinct(self, files: Iterable[File]) -> None:
        by_name: dict[str, Message] = {}
        for file in files:
            for message, name in self.classes(file).items():
                name = joined(self.package(file), name)
                if by_name.setdefault(name, message) is not message:
                    raise _clash(by_name[name], message, name)

    def map_class(self, field: Field) -> MapClass:
        key, value = field.entry
        package = self.package(field.file)
        name = f"{java_type(key)}{self._map_word(value, package)}Map"
        name = identifiers.escaped(name, self._visible_classes(field.file))
        return MapClass(
            Symbol(joined(package, name), (name,)),
            java_type(key),
            self.symbol(value.message) if value.message else java_type(value),
        )

    def _map_word(self, value: Field, package: str) -> str:
        if value.message is None:
            return java_type(value)
        name, home = self.symbol(value.message).name, self.package(value.message.file)
        if home != package:
            words = re.findall("[^._]+", home) or ["Default"]
            return "".join(word[0].upper() + word[1:] for word in words) + name
        return f"{name}Message" if name in _JAVA_TYPES.values() else name

    def _visible_classes(self, file: File) -> set[str]:
        if file not in self._visible:
            self._visible[file] = {
                name
                for other in with_needed([file])
                if self.package(other) == self.package(file)
                for name in self.classes(other).values()
            }
        return self._visible[file]


def _clash(first: Message, second: Message, name: str) -> GeneratorError:
    return GeneratorError(
        f"{first.full_name} (in {first.file.name}) and {second.full_name} (in "
        f"{second.file.name}) both need the flat name {name}. Rename one, or give "
        "them different packages."
    )
