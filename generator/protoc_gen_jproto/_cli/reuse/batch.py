"""Compiles and generates some of a run's schemas. It may be in another process."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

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


def run_batch(
    inputs: Inputs, options: Options, batch: Batch, on_schema: Callable[[str], None]
) -> Result:
    schemas = {name: inputs.schemas[name] for name in batch}
    descriptors, diagnostics = compile_schemas(replace(inputs, schemas=schemas))
    result = Result(diagnostics)
    for proto in descriptors.file:
        name = text(proto.name)
        result.claims[name] = claims_of(proto)
        if name not in inputs.schemas:
            proto.ClearField("source_code_info")
            result.imported[name] = proto.SerializePartialToString()
    files = link(descriptors.file, schemas)
    if options.api == "javacpp":
        result.units[WHOLE] = Unit("", outside_imports(files, options))
    else:
        names = Names(options)
        for file in files:
            own = file.proto.SerializePartialToString(deterministic=True)
            basis = digest(own, borrowed(file, names))
            if basis != batch[file.name]:
                result.units[file.name] = Unit(basis, outside_imports([file], options))
        files = [file for file in files if file.name in result.units]
    whole = result.units.get(WHOLE)
    for module in file_modules(
        files, options, whole.warnings.append if whole else print
    ):
        name = module.schema or module.source
        (whole or result.units[name]).modules.append(module)
        on_schema(name)
    return result
