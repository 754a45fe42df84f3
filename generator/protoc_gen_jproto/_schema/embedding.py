"""What generated code needs in order to rebuild a file's descriptors."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from google.protobuf import descriptor_pb2 as pb

from protoc_gen_jproto._schema.model import Enum, File, Message


def serialized_descriptor(file: File) -> bytes:
    """As Java embeds it: without comments, and without the JSON names that protoc adds."""
    proto = pb.FileDescriptorProto()
    proto.CopyFrom(file.proto)
    proto.ClearField("source_code_info")
    for field in (*proto.extension, *_fields(proto.message_type)):
        if field.json_name == _default_json_name(field.name):
            field.ClearField("json_name")
    return proto.SerializeToString(deterministic=True)


def _fields(
    messages: Iterable[pb.DescriptorProto],
) -> Iterator[pb.FieldDescriptorProto]:
    for message in messages:
        yield from message.field
        yield from message.extension
        yield from _fields(message.nested_type)


def _default_json_name(name: str) -> str:
    return re.sub("_+(.?)", lambda match: match[1].upper(), name)


def needed_files(file: File) -> list[File]:
    """The other files whose types this one names, also through public imports."""
    files = {named.file for named in named_types(file)}
    return sorted(files - {file}, key=lambda other: other.name)


def named_types(file: File) -> list[Message | Enum]:
    fields = list(file.extensions)
    for message in file.all_messages():
        fields += message.extensions
        fields += (f.entry[1] if f.is_map else f for f in message.fields)
    types = [
        named for f in fields for named in (f.message, f.enum, f.extendee) if named
    ]
    for service in file.services:
        types += (m for rpc in service.methods for m in (rpc.request, rpc.response))
    return types
