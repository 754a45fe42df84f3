"""Compiles and generates some of a run's schemas. It may be in another process."""

from __future__ import annotations

from collections.abc import Callable

from protoc_gen_jproto._cli.inputs import Inputs
from protoc_gen_jproto._cli.protoc import compile_schemas
from protoc_gen_jproto._cli.reuse.digests import digest
from protoc_gen_jproto._cli.reuse.rivals import claims_of
from protoc_gen_jproto._cli.reuse.work import WHOLE, Batch, Result, Unit
from protoc_gen_jproto._cli.unbound import outside_imports
from protoc_gen_jproto._generate import file_modules
from protoc_gen_jproto._java.borrowing import borrowed
from protoc_gen_jproto._java.names import Names
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._schema.link import link, text
from protoc_gen_jproto._schema.model import File


def run_batch(
    inputs: Inputs, options: Options, batch: Batch, on_schema: Callable[[str], None]
) -> Result:
    descriptors, diagnostics = compile_schemas(inputs.part(batch))
    result = Result(diagnostics)
    for proto in descriptors.file:
        name = text(proto.name)
        result.claims[name] = claims_of(proto)
        if name not in inputs.schemas:
            proto.ClearField("source_code_info")
            result.imported[name] = proto.SerializePartialToString()
    files = link(descriptors.file, batch)
    if options.api == "javacpp":
        result.units = {WHOLE: _flat_unit(files, options, on_schema)}
    else:
        result.units = _changed_units(files, options, batch, on_schema)
    return result


def _changed_units(
    files: list[File], options: Options, batch: Batch, on_schema: Callable[[str], None]
) -> dict[str, Unit]:
    names, units = Names(options), {}
    for file in files:
        own = file.proto.SerializePartialToString(deterministic=True)
        basis = digest(own, borrowed(file, names))
        if basis != batch[file.name]:
            imports = outside_imports([file], lambda other: names.of(other).module)
            units[file.name] = Unit(basis, imports)
    for module in file_modules([f for f in files if f.name in units], options):
        name = module.schema or module.source
        units[name].modules.append(module)
        on_schema(name)
    return units


def _flat_unit(
    files: list[File], options: Options, on_schema: Callable[[str], None]
) -> Unit:
    from protoc_gen_jproto._javacpp import clashes, names

    module_of = names.Names(options, [], clashes.Clashes([], print)).module
    unit = Unit("", outside_imports(files, module_of))
    for module in file_modules(files, options, unit.warnings.append):
        unit.modules.append(module)
        on_schema(module.source)
    return unit
