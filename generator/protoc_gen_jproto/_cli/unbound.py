"""Finds the imported schemas whose bindings would be missing at run time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from protoc_gen_jproto._cli.installed import (
    folders_of,
    is_installed,
    path_without,
    specs_of,
)
from protoc_gen_jproto._schema.embedding import needed_files
from protoc_gen_jproto._schema.model import File
from protoc_gen_jproto._schema.shipped import is_shipped


class Import(NamedTuple):
    schema: str
    module: str
    importer: str


def outside_imports(
    files: Sequence[File], module_of: Callable[[File], str]
) -> list[Import]:
    """The other schemas whose types `files` use. One that has only options is optional."""
    own = set(files)
    importers = {
        other: file
        for file in reversed(files)
        for other in needed_files(file)
        if other not in own and not is_shipped(other.name)
    }
    return [Import(f.name, module_of(f), by.name) for f, by in importers.items()]


def unbound_warnings(
    imports: Iterable[Import], outs: Sequence[Path], will_exist: Callable[[str], bool]
) -> Iterator[str]:
    """`will_exist` says whether one of `outs` has a file after this run."""
    elsewhere = path_without(outs)
    # The runtime falls back on these, such as that of google/rpc/status.proto.
    elsewhere += folders_of(specs_of("_jproto_bindings", elsewhere, is_top_level=True))
    for module, (schema, _, importer) in sorted({i.module: i for i in imports}.items()):
        file = f"{module.replace('.', '/')}.py"
        if not (will_exist(file) or is_installed(module, elsewhere)):
            yield (
                f"{importer} imports {schema}, whose bindings ({module}) are neither "
                "generated nor importable. Generate them too with --include-imports "
                "(include_imports = true in pyproject.toml), or install them."
            )
