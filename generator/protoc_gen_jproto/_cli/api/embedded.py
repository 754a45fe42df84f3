"""Gets schemas back from bindings, which embed their descriptors at every level."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from google.protobuf.descriptor_pb2 import FileDescriptorProto
from google.protobuf.message import DecodeError

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._schema.model import File
from protoc_gen_jproto._schema.partial import link_partial

_START = "\n_file = _rt.File("
# black puts a short call on one line.
_CALL = re.compile(r"_rt\.File\((?:\n(?s:.*?)\n\)|.*)")


class Damaged(Exception):
    """A module was edited where it embeds its descriptor."""


@dataclass(frozen=True)
class Embedded:
    module: str
    descriptor: bytes
    imports: tuple[str, ...]
    """The modules of the files whose types it names, in the order of those files."""


def embedded_in(module: str, text: str) -> Embedded | None:
    start = text.find(_START)
    if start < 0 or not (found := _CALL.search(text, start)):
        return None
    try:
        match ast.parse(found[0], mode="eval").body:
            case ast.Call(args=[_, ast.Constant(bytes(data)), *_], keywords=keywords):
                lists = [k.value for k in keywords if k.arg == "imports"]
                names = (n for each in lists for n in ast.literal_eval(each))
                return Embedded(module, data, tuple(map(str, names)))
    except (SyntaxError, ValueError, TypeError):
        pass
    raise Damaged(module)


def linked(
    schemas: Sequence[Embedded], spares: Mapping[str, FileDescriptorProto]
) -> dict[File, Embedded]:
    try:
        protos = [FileDescriptorProto.FromString(s.descriptor) for s in schemas]
        return dict(zip(link_partial(protos, spares), schemas, strict=False))
    except (DecodeError, GeneratorError, LookupError, ValueError):
        raise Damaged(schemas[0].module) from None
