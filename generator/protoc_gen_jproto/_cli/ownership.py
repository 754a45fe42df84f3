"""Works out the next manifest: this run's schemas, and the earlier ones that remain."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from protoc_gen_jproto._cli.bindings import Bindings
from protoc_gen_jproto._cli.folder import Folder, is_init
from protoc_gen_jproto._cli.manifest import Manifest, Place, Source, place_of
from protoc_gen_jproto._cli.roots import Root
from protoc_gen_jproto._errors import GeneratorError


def fresh_sources(folder: Folder, runs: Sequence[Bindings]) -> Manifest:
    manifest: Manifest = {}
    for run in runs:
        places = {root: place_of(root.path, folder.path) for root in run.inputs.roots}
        for name, root in run.inputs.schemas.items():
            source = Source(places[root], name, run.target.options.api)
            manifest.setdefault(source, set()).update(run.paths[name])
    return manifest


def remaining_sources(
    folder: Folder, runs: Sequence[Bindings], fresh: Manifest
) -> Manifest:
    """Those of earlier runs that this one does not replace, and that still exist."""
    identities = {source.identity for source in fresh}
    modules: dict[tuple[str, str], set[str]] = {}
    for source, files in fresh.items():
        own = modules.setdefault((source.schema, source.api), set())
        own.update(file for file in files if not is_init(file))
    in_use = {
        place_of(root.path, folder.path): root
        for run in runs
        for root in run.inputs.roots
    }

    @cache
    def root_at(place: Place) -> Root | None:
        if place in in_use or place.kind == "external":
            return in_use.get(place)
        return Root(Path(os.path.abspath(folder.path / place.name)))

    def remains(source: Source, files: set[str]) -> bool:
        # The same name and the same modules: a copy of the schema in another root.
        is_moved = bool(files & modules.get((source.schema, source.api), set()))
        if is_moved or source.identity in identities:
            return False
        root = root_at(source.place)
        try:
            return root is None or root.holds(source.schema)
        except (OSError, GeneratorError):
            return True  # Only what is known to be gone loses its files.

    return {s: files for s, files in folder.manifest.items() if remains(s, files)}
