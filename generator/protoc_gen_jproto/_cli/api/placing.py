"""Names schemas as an earlier run did: its options are lost, but its modules tell."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from protoc_gen_jproto._cli.api.embedded import Embedded
from protoc_gen_jproto._java import names as java
from protoc_gen_jproto._java.java_names import outer_class_name
from protoc_gen_jproto._javacpp import names as javacpp
from protoc_gen_jproto._javacpp.clashes import Clashes, with_needed
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._schema.embedding import needed_files
from protoc_gen_jproto._schema.model import File


def java_names(files: Mapping[File, Embedded]) -> java.Names:
    for file, package in _packages(files, outer_class_name).items():
        file.proto.options.java_package = package
    return java.Names(Options())


def javacpp_names(files: Mapping[File, Embedded]) -> javacpp.Names:
    holders = _packages(files, lambda file: javacpp.module_stem(file.name))

    class Placed(javacpp.Names):
        def package(self, file: File) -> str:
            if file in holders:
                return holders[file].rpartition(".")[0]
            return super().package(file)

    return Placed(Options(), with_needed(files), Clashes((), print))


def _packages(
    files: Mapping[File, Embedded], stem_of: Callable[[File], str]
) -> dict[File, str]:
    """The package that holds the module of each of `files`, and of their imports."""
    modules = {file: schema.module for file, schema in files.items()}
    for file, schema in files.items():
        by_stem: dict[str, list[str]] = {}
        for module in schema.imports:
            by_stem.setdefault(module.rpartition(".")[2].strip("_"), []).append(module)
        for other in needed_files(file):
            if candidates := by_stem.get(stem_of(other).strip("_")):
                modules.setdefault(other, candidates.pop(0))
    return {file: module.rpartition(".")[0] for file, module in modules.items()}
