"""Resolves the features that change generated code."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from google.protobuf.descriptor_pb2 import FeatureSet, FileDescriptorProto
from google.protobuf.empty_pb2 import Empty
from google.protobuf.unknown_fields import UnknownFieldSet

from protoc_gen_jproto._schema.editions import EDITION_2024, edition_of

# Numbers from java_features.proto, for which protobuf ships no Python module.
_JAVA_FEATURES = 1001
_LEGACY_CLOSED_ENUM, _LARGE_ENUM, _NEST_IN_FILE_CLASS = 1, 3, 5
_NEST_YES = 2


@dataclass(frozen=True)
class Features:
    implicit_presence: bool = False
    closed_enum: bool = False
    delimited: bool = False
    java_closed_enum: bool = False
    java_large_enum: bool = False
    java_nested: bool = True
    """Whether a top-level type is a member of the outer class."""
    java_proto_suffix: bool = False

    def within(self, proto: Any) -> Features:
        """The features inside the element that `proto` describes."""
        if proto.HasField("options") and proto.options.HasField("features"):
            return replace(self, **_overrides(proto.options.features))
        return self


def file_features(file: FileDescriptorProto) -> Features:
    features = Features(java_nested=not file.options.java_multiple_files)
    if file.syntax == "proto3":
        features = replace(features, implicit_presence=True)
    elif file.syntax != "editions":
        features = replace(features, closed_enum=True, java_closed_enum=True)
    elif edition_of(file) >= EDITION_2024:
        features = replace(features, java_nested=False, java_proto_suffix=True)
    return features.within(file)


def _overrides(features: FeatureSet) -> dict[str, bool]:
    changes = {}
    if features.HasField("field_presence"):
        changes["implicit_presence"] = features.field_presence == FeatureSet.IMPLICIT
    if features.HasField("enum_type"):
        changes["closed_enum"] = features.enum_type == FeatureSet.CLOSED
    if features.HasField("message_encoding"):
        changes["delimited"] = features.message_encoding == FeatureSet.DELIMITED
    for number, data in _wire_fields(features.SerializePartialToString()):
        for java_number, value in (
            _wire_fields(data) if number == _JAVA_FEATURES else ()
        ):
            if java_number == _LEGACY_CLOSED_ENUM:
                changes["java_closed_enum"] = bool(value)
            elif java_number == _LARGE_ENUM:
                changes["java_large_enum"] = bool(value)
            elif java_number == _NEST_IN_FILE_CLASS:
                changes["java_nested"] = value == _NEST_YES
    return changes


def _wire_fields(serialized: bytes) -> list[tuple[int, Any]]:
    fields = UnknownFieldSet(Empty.FromString(serialized))
    return [(fields[i].field_number, fields[i].data) for i in range(len(fields))]
