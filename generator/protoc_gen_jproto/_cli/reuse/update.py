"""Gives the output of every schema of a run, generating only what it cannot reuse."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from protoc_gen_jproto._cli.console import Console
from protoc_gen_jproto._cli.folder import Folder
from protoc_gen_jproto._cli.protoc import compile_schemas
from protoc_gen_jproto._cli.reuse.cache import Cache, Memory, intact_unit, record_of
from protoc_gen_jproto._cli.reuse.digests import digest
from protoc_gen_jproto._cli.reuse.graph import Graph
from protoc_gen_jproto._cli.reuse.rivals import rivals_among
from protoc_gen_jproto._cli.reuse.work import WHOLE, Unit
from protoc_gen_jproto._options import Options


@dataclass
class Output:
    units: list[Unit]
    imported: list[bytes] = field(default_factory=list)
    """The descriptors of the files that were compiled, and are not the run's own."""


def current_output(
    graph: Graph,
    options: Options,
    folder: Folder,
    cache: Cache,
    jobs: int | None,
    console: Console,
) -> Output:
    earlier, keys = cache.earlier, graph.keys
    if options.api == "javacpp":
        keys = {WHOLE: digest(*(part for item in keys.items() for part in item))}
    units = {
        name: unit
        for name in keys
        if name in earlier.units and (unit := intact_unit(earlier.units[name], folder))
    }
    work = {
        schema: units[name].basis if name in units else ""
        for name, key in keys.items()
        if name not in units or earlier.keys[name] != key
        for schema in (graph.keys if name == WHOLE else [name])
    }
    if not work:
        return Output([units[name] for name in keys])

    from protoc_gen_jproto._cli.reuse.workers import run_batches

    weights = {name: graph.outlines[name].weight for name in work}
    results = run_batches(graph.inputs, options, work, weights, jobs, console)
    records = {name: earlier.units[name] for name in units}
    compiled: dict[str, list[str]] = {}
    imported: dict[str, bytes] = {}
    for result in results:
        units |= result.units
        records |= {name: record_of(unit) for name, unit in result.units.items()}
        compiled |= result.claims
        imported |= result.imported
    claims = {n: c for n, c in earlier.claims.items() if n in graph.outlines} | compiled
    diagnostics = [
        *(result.diagnostics for result in results),
        _of_rivals(graph, claims),
    ]
    if lines := dict.fromkeys("\n".join(filter(None, diagnostics)).splitlines()):
        console.complain("\n".join(lines))
    if graph.is_unchanged(compiled):
        cache.later = Memory(graph.outlines, claims, keys, records)
    return Output([units[name] for name in keys], list(imported.values()))


def _of_rivals(graph: Graph, claims: dict[str, list[str]]) -> str:
    """protoc's word on files that claim the same: an error, or else its warnings."""
    holders = {name: graph.holders(name) for name in rivals_among(claims)}
    schemas = {
        name: graph.inputs.schemas.get(name) or min(roots, key=lambda r: r.is_packed)
        for name, roots in holders.items()
        if roots
    }
    rivals = replace(graph.inputs, schemas=schemas, whole_run=graph.inputs.schemas)
    return compile_schemas(rivals)[1] if schemas else ""
