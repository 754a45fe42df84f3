"""`protoc-gen-jproto`: answers the request of protoc or buf."""

from __future__ import annotations

import gc
import sys

from google.protobuf.compiler.plugin_pb2 import (
    CodeGeneratorRequest,
    CodeGeneratorResponse,
)
from google.protobuf.message import DecodeError

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._generate import generate
from protoc_gen_jproto._options import parse_options
from protoc_gen_jproto._python.portability import portability_warnings
from protoc_gen_jproto._schema.editions import EDITION_2026, EDITION_PROTO2
from protoc_gen_jproto._schema.link import link
from protoc_gen_jproto._schema.parsing import parse_descriptors

__all__ = ["main"]

_NOT_A_COMMAND = (
    "protoc-gen-jproto is a plugin, which protoc or buf starts. Run "
    "`protoc --jproto_out=DIR FILE.proto`, or `jproto generate`."
)


def _warn(text: str) -> None:
    # A response has no place for warnings; protoc and buf pass this stream on.
    print(f"jproto: warning: {text}", file=sys.stderr)


def _respond(data: bytes) -> CodeGeneratorResponse:
    response = CodeGeneratorResponse(
        supported_features=CodeGeneratorResponse.FEATURE_PROTO3_OPTIONAL
        | CodeGeneratorResponse.FEATURE_SUPPORTS_EDITIONS,
        minimum_edition=EDITION_PROTO2,
        maximum_edition=EDITION_2026,
    )
    try:
        request = parse_descriptors(CodeGeneratorRequest, data)
        parameter: str | bytes = request.parameter
        if isinstance(parameter, bytes):
            raise GeneratorError("The options are not UTF-8 text.")
        options = parse_options(parameter)
        files = link(request.proto_file, request.file_to_generate)
        outputs = generate(files, options, warn=_warn)
        for warning in portability_warnings(outputs):
            _warn(warning)
    except GeneratorError as error:
        response.error = str(error)
    else:
        for path, text in outputs.items():
            response.file.add(name=path, content=text)
    return response


def main() -> None:
    """Read a request from standard input and write the response to standard output."""
    if len(sys.argv) > 1 or sys.stdin.isatty():
        sys.exit(_NOT_A_COMMAND)
    gc.disable()  # The model lives until the process ends, so collecting is wasted.
    try:
        response = _respond(sys.stdin.buffer.read())
    except DecodeError:
        sys.exit(f"The input is not a CodeGeneratorRequest. {_NOT_A_COMMAND}")
    sys.stdout.buffer.write(response.SerializeToString())
