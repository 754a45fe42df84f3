"""Generates one target in memory, and notes which schema each file comes from."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from protoc_gen_jproto._cli.console import Console
from protoc_gen_jproto._cli.folder import Folder
from protoc_gen_jproto._cli.inputs import Inputs, find_inputs
from protoc_gen_jproto._cli.needs import module_path, needed_files
from protoc_gen_jproto._cli.reuse.cache import Cache
from protoc_gen_jproto._cli.reuse.graph import Graph
from protoc_gen_jproto._cli.reuse.update import current_output
from protoc_gen_jproto._cli.roots import Root
from protoc_gen_jproto._cli.targets import Target
from protoc_gen_jproto._cli.unbound import Import
from protoc_gen_jproto._generate import output_files


@dataclass
class Bindings:
    target: Target
    inputs: Inputs
    cache: Cache
    texts: dict[str, str] = field(default_factory=dict)
    """By path in the output folder."""
    paths: dict[str, set[str]] = field(default_factory=dict)
    """By the name of the schema that needs them."""
    imports: list[Import] = field(default_factory=list)
    imported: list[bytes] = field(default_factory=list)
    """The descriptors of the files that were compiled, and are not the target's own."""


def generate_bindings(
    target: Target, folder: Folder, jobs: int | None, console: Console
) -> Bindings:
    console.status = "Reading the schemas"
    inputs = find_inputs(target)
    cache = Cache(target, inputs.protoc)
    if not inputs.schemas:
        return Bindings(target, inputs, cache)
    graph = Graph(inputs, cache.earlier.outlines)
    if not target.includes and any(map(Root(target.base).offers, graph.missing)):
        # The imports are written from the current folder, protoc's default root.
        inputs = find_inputs(replace(target, includes=["."]))
        graph = Graph(inputs, cache.earlier.outlines)
    output = current_output(graph, target.options, folder, cache, jobs, console)
    modules = [module for unit in output.units for module in unit.modules]
    for warning in (warning for unit in output.units for warning in unit.warnings):
        console.warn(warning)
    by_schema: dict[str, set[str]] = {}
    for module in modules:
        if (name := module.schema or module.source) in graph.outlines:
            by_schema.setdefault(name, set()).add(module_path(module.name))
    texts = output_files(modules, target.options)
    needs = needed_files(inputs.schemas, by_schema, texts)
    imports = [i for unit in reversed(output.units) for i in unit.imports]
    outside = [each for each in imports if each.schema not in inputs.schemas]
    return Bindings(target, inputs, cache, texts, needs, outside, output.imported)
