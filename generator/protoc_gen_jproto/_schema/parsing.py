"""Parses protoc's descriptors, whose comments are in the schemas' own encoding."""

from __future__ import annotations

from typing import Any, TypeVar

from google.protobuf import descriptor_pb2 as pb
from google.protobuf import descriptor_pool, message_factory
from google.protobuf.message import Message

from protoc_gen_jproto._errors import GeneratorError

M = TypeVar("M", bound=Message)

_COMMENT_FIELDS = (3, 4, 6)


def parse_descriptors(kind: type[M], data: bytes) -> M:
    """Parse a message of type `kind`, which holds lists of files."""
    try:
        return kind.FromString(data)
    except UnicodeDecodeError:  # Only protobuf's pure-Python back end minds.
        pass
    try:
        return kind.FromString(_with_utf_8_comments(kind, data))
    except UnicodeDecodeError as error:
        raise GeneratorError(
            f"{error.object!r} is not UTF-8, which protobuf's pure-Python back end "
            "needs outside comments."
        ) from None


def _with_utf_8_comments(kind: type[Message], data: bytes) -> bytes:
    file_lists = [
        field.number
        for field in kind.DESCRIPTOR.fields
        if field.message_type is pb.FileDescriptorProto.DESCRIPTOR
    ]
    # Only the way to the comments is declared; all else stays as unknown fields.
    levels = [file_lists, [9], [1], _COMMENT_FIELDS]
    schema = pb.FileDescriptorProto(name="comments.proto")
    for depth, numbers in enumerate(levels):
        message = schema.message_type.add(name=f"Level{depth}")
        for number in numbers:
            field = message.field.add(name=f"f{number}", number=number)
            field.label, field.type = field.LABEL_REPEATED, field.TYPE_BYTES
            if numbers is not _COMMENT_FIELDS:
                field.type, field.type_name = field.TYPE_MESSAGE, f".Level{depth + 1}"
    pool = descriptor_pool.DescriptorPool()
    pool.Add(schema)
    outline = message_factory.GetMessageClass(pool.FindMessageTypeByName("Level0"))
    parsed = outline.FromString(data)
    _recode(parsed)
    return parsed.SerializeToString()


def _recode(message: Any) -> None:
    for _, values in message.ListFields():
        for index, value in enumerate(values):
            if not isinstance(value, bytes):
                _recode(value)
            elif value.decode(errors="ignore").encode() != value:
                values[index] = value.decode("latin-1").encode()
