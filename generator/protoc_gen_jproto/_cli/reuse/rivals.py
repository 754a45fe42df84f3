"""Finds the files that protoc would refuse together, though it took each alone."""

from __future__ import annotations

from collections.abc import Mapping

from google.protobuf.descriptor_pb2 import FileDescriptorProto


def claims_of(file: FileDescriptorProto) -> list[str]:
    """The names and the extension numbers that it takes. Packages end in a dot."""
    claims = [prefix := ""]
    for segment in filter(None, str(file.package).split(".")):
        claims.append(prefix := f"{prefix}{segment}.")
    # An enum's values are its siblings.
    values = [value for enum in file.enum_type for value in enum.value]
    for group in (
        file.message_type,
        file.enum_type,
        file.service,
        file.extension,
        values,
    ):
        claims += (f"{prefix}{element.name}" for element in group)
    extensions, messages = list(file.extension), list(file.message_type)
    for message in messages:
        messages += message.nested_type
        extensions += message.extension
    return claims[1:] + [f"{e.extendee}={e.number}" for e in extensions]


def rivals_among(claims: Mapping[str, list[str]]) -> list[str]:
    """`claims` are by file."""
    owners: dict[str, str] = {}
    rivals: set[str] = set()
    for file, own in claims.items():
        for claim in own:
            first = owners.setdefault(claim, file)
            if first != file and not claim.endswith("."):
                rivals.update((first, file))
    for claim, file in owners.items():
        if claim.endswith(".") and claim[:-1] in owners:
            rivals.update((file, owners[claim[:-1]]))
    return sorted(rivals)
