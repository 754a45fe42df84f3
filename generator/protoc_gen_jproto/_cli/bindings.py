"""Generates one target in memory, and notes which schema each file comes from."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from google.protobuf.descriptor_pb2 import FileDescriptorSet

from protoc_gen_jproto._cli.console import Console
from protoc_gen_jproto._cli.inputs import Inputs, find_inputs
from protoc_gen_jproto._cli.needs import module_path, needed_files
from protoc_gen_jproto._cli.protoc import SchemaError, compile_schemas
from protoc_gen_jproto._cli.roots import Root
from protoc_gen_jproto._cli.targets import Target
from protoc_gen_jproto._cli.unbound import Import, outside_imports
from protoc_gen_jproto._generate import generate
from protoc_gen_jproto._python.packages import Module
from protoc_gen_jproto._schema.link import link, text


@dataclass
class Bindings:
    target: Target
    inputs: Inputs
    texts: dict[str, str]
    """By path in the output folder."""
    paths: dict[str, set[str]]
    """By the name of the schema that needs them."""
    imports: list[Import] = field(default_factory=list)


def generate_bindings(target: Target, console: Console) -> Bindings:
    console.status = "Running protoc"
    inputs = find_inputs(target)
    if not inputs.schemas:
        return Bindings(target, inputs, {}, {})
    inputs, descriptors, warnings = _compiled(target, inputs)
    if warnings:
        console.complain(warnings)
    compiled = {text(file.name) for file in descriptors.file}
    modules: dict[str, set[str]] = {}

    def note(module: Module) -> None:
        if (name := module.schema or module.source) in compiled:
            modules.setdefault(name, set()).add(module_path(module.name))
            total = max(len(modules), len(inputs.schemas))
            console.status = f"Generating {len(modules)} of {total}: {name}"

    files = link(descriptors.file, inputs.schemas)
    texts = generate(files, target.options, note, console.warn)
    needs = needed_files(inputs.schemas, modules, texts)
    return Bindings(
        target, inputs, texts, needs, outside_imports(files, target.options)
    )


def _compiled(target: Target, inputs: Inputs) -> tuple[Inputs, FileDescriptorSet, str]:
    try:
        return inputs, *compile_schemas(inputs)
    except SchemaError as error:
        here = Root(target.base)
        if target.includes or not any(map(here.holds, error.missing_imports)):
            raise
    # The imports are written from the current folder, which is protoc's default root.
    inputs = find_inputs(replace(target, includes=["."]))
    return inputs, *compile_schemas(inputs)
