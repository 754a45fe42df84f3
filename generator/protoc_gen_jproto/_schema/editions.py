"""The editions that jproto knows."""

from __future__ import annotations

from google.protobuf.descriptor_pb2 import FileDescriptorProto
from google.protobuf.unknown_fields import UnknownFieldSet

from protoc_gen_jproto._errors import GeneratorError

# Numbers from descriptor.proto, whose newest names an older protobuf lacks.
EDITION_PROTO2, EDITION_2024, EDITION_2026 = 998, 1001, 1002


def edition_of(file: FileDescriptorProto) -> int:
    """Also one that the installed protobuf has no name for, and so leaves unknown."""
    unknown = UnknownFieldSet(file)
    for index in range(len(unknown)):
        field = unknown[index]
        if field.field_number == file.EDITION_FIELD_NUMBER and type(field.data) is int:
            return field.data
    return file.edition


def check_edition(file: FileDescriptorProto, name: str) -> None:
    """A later edition may change defaults, which descriptors do not spell out."""
    if edition_of(file) > EDITION_2026:
        raise GeneratorError(
            f"{name} is of an edition newer than 2026, the newest that this jproto "
            "knows. Upgrade jproto."
        )
