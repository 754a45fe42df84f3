"""Places files, classes and map classes in flat packages.

What a file's module calls a class depends on that file alone, so the code of separate
runs fits together. Only the name that the package offers depends on the other files.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from protoc_gen_jproto._javacpp import cpp_names, inherited
from protoc_gen_jproto._javacpp.clashes import Claim, Clashes, claim_of, with_needed
from protoc_gen_jproto._locations import python_package
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._python import identifiers
from protoc_gen_jproto._python.scope import Symbol
from protoc_gen_jproto._schema.model import Field, File, Message
from protoc_gen_jproto._schema.shipped import is_shipped

MODULE_PRIVATE = frozenset({"_file", "_require", "_rt", "annotations"})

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


def _capitalized(package: str) -> str:
    return "".join(w[0].upper() + w[1:] for w in re.findall("[^._]+", package))


def _map_fields(file: File) -> Iterator[Field]:
    return (f for message in file.all_messages() for f in message.fields if f.is_map)


def module_stem(path: str) -> str:
    """A module name that no other path has."""
    stem = re.sub("[^a-z0-9_]", "_", path.lower().replace("/", "__"))
    if _PLAIN_PATH.fullmatch(path) and len(stem) <= _LONGEST_STEM:
        return stem
    checksum = zlib.crc32(path.encode(errors="surrogateescape"))
    return f"file_{stem[-_LONGEST_STEM:]}_{checksum:08x}"


class Names:
    def __init__(
        self, options: Options, files: Sequence[File], clashes: Clashes
    ) -> None:
        """`files` are those of the run, and all whose types they use."""
        self._options = options
        self._qualified: set[Message] = set()
        self._classes = {file: self._settle_file(file, clashes) for file in files}
        self._visible: dict[File, set[str]] = {}
        self._offered: dict[Message, Claim] = {}
        self._maps: dict[Field, MapClass] = {}
        self.packages: dict[str, list[File]] = {}
        for file in files:
            self.packages.setdefault(self.package(file), []).append(file)
        offered = {p: self._settle_classes(p, clashes) for p in sorted(self.packages)}
        # A map class is named after its values, which may be in another package.
        for package, classes in offered.items():
            self._settle_maps(package, classes, clashes)

    def package(self, file: File) -> str:
        # The well-known types stay apart: their names, such as Value, are common.
        flat = "" if is_shipped(file.name) else self._options.package
        return python_package(flat or file.package, self._options, file.name)

    def module(self, file: File) -> str:
        return joined(self.package(file), "_files", module_stem(file.name))

    def globals_module(self, file: File) -> str:
        package = self.package(file)
        return joined(package, "global_", package.rpartition(".")[2] or "globals")

    def globals_part(self, file: File) -> str:
        return joined(self.package(file), "global_._parts", module_stem(file.name))

    def classes(self, file: File) -> dict[Message, str]:
        """Their names in the file's module."""
        return self._classes[file]

    def symbol(self, message: Message) -> Symbol:
        return Symbol(self.module(message.file), (self.classes(message.file)[message],))

    def flat_name(self, message: Message) -> str:
        """The name under which its package offers the class."""
        return self._offered[message].name

    def map_class(self, field: Field) -> MapClass:
        return self._maps[field]

    def _settle_file(self, file: File, clashes: Clashes) -> dict[Message, str]:
        claims = {m: claim_of(m, cpp_names.flat_name(m)) for m in file.all_messages()}
        clashes.settle(claims.values())
        self._qualified.update(m for m, claim in claims.items() if claim.is_qualified)
        reserved = {*MODULE_PRIVATE, *inherited.PACKAGE_CLASSES, "_files", "global_"}
        if not self.package(file):
            # Each class is then a top-level module.
            reserved |= identifiers.TAKEN_TOP_LEVEL | {"com", "google", "org"}
        names = identifiers.settle([claim.name for claim in claims.values()], reserved)
        return dict(zip(claims, names, strict=True))

    def _settle_classes(self, package: str, clashes: Clashes) -> list[Claim]:
        claims = {
            message: claim_of(message, name)
            for file in self.packages[package]
            for message, name in self.classes(file).items()
        }
        clashes.settle(claims.values())
        self._qualified.update(m for m, claim in claims.items() if claim.is_qualified)
        self._offered |= claims
        return list(claims.values())

    def _settle_maps(
        self, package: str, classes: list[Claim], clashes: Clashes
    ) -> None:
        users: dict[tuple[str, str, str | Message], list[Field]] = {}
        for file in self.packages[package]:
            for field in _map_fields(file):
                key, value = java_type(field.entry[0]), field.entry[1]
                name = f"{key}{self._map_word(value, package)}Map"
                name = identifiers.escaped(name, self._visible_classes(file))
                identity = name, key, value.message or java_type(value)
                users.setdefault(identity, []).append(field)
        claims = {each: _map_claim(*each, fields) for each, fields in users.items()}
        clashes.settle([*classes, *claims.values()])
        for (name, key, held), claim in claims.items():
            symbol = Symbol(joined(package, claim.name), (claim.name,))
            cls = MapClass(
                symbol, key, held if isinstance(held, str) else self.symbol(held)
            )
            self._maps |= dict.fromkeys(users[name, key, held], cls)

    def _map_word(self, value: Field, package: str) -> str:
        if value.message is None:
            return java_type(value)
        if value.message in self._qualified:
            return _qualified_word(value.message)
        name, home = self.symbol(value.message).name, self.package(value.message.file)
        if home != package:
            return (_capitalized(home) or "Default") + name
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


def _qualified_word(message: Message) -> str:
    return _capitalized(message.file.package) + cpp_names.flat_name(message)


def _map_claim(name: str, key: str, value: str | Message, users: list[Field]) -> Claim:
    files = list(dict.fromkeys(field.file for field in users))
    if isinstance(value, str):
        return Claim(name, name, f"map<{key}, {value}>", files)
    qualified = f"{key}{_qualified_word(value)}Map"
    return Claim(name, qualified, f"map<{key}, {value.full_name}>", files)
