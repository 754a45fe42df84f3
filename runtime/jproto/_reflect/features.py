"""Resolves the features that change a descriptor's behaviour."""

from __future__ import annotations

from jproto._reflect.declarations import Declaration

# Values of the enums in descriptor.proto and java_features.proto.
EDITION_PROTO2, EDITION_PROTO3, EDITION_2023, EDITION_2026 = 998, 999, 1000, 1002
_IMPLICIT, _LEGACY_REQUIRED = 2, 3
_CLOSED = 2
_PACKED = 1
_VERIFY = 2
_DELIMITED = 2


class Features:
    """The features in force in one scope. A scope that sets none shares its parent's."""

    implicit_presence = False
    required = False
    closed_enum = False
    packed = True
    verify_utf8 = True
    delimited = False
    java_closed_enum = False
    java_verify_utf8 = False

    def replace(self, **changes: bool) -> Features:
        result = Features()
        vars(result).update(vars(self), **changes)
        return result

    def within(self, proto: Declaration) -> Features:
        """The features inside the element that `proto` describes."""
        if proto.has("options") and proto.options.has("features"):
            return self.replace(**_overrides(proto.options.features))
        return self


_EDITIONS = Features()
_PROTO3 = _EDITIONS.replace(implicit_presence=True)
_PROTO2 = _EDITIONS.replace(
    closed_enum=True, packed=False, verify_utf8=False, java_closed_enum=True
)


def edition_of(file: Declaration) -> int:
    if file.syntax == "editions":
        return int(file.edition)
    return EDITION_PROTO3 if file.syntax == "proto3" else EDITION_PROTO2


def file_features(file: Declaration) -> Features:
    edition = edition_of(file)
    if edition >= EDITION_2023:
        return _EDITIONS.within(file)
    features = _PROTO3 if edition == EDITION_PROTO3 else _PROTO2
    if file.options.java_string_check_utf8:
        features = features.replace(java_verify_utf8=True)
    return features.within(file)


def _overrides(features: Declaration) -> dict[str, bool]:
    changes = {}
    if features.has("field_presence"):
        changes["implicit_presence"] = features.field_presence == _IMPLICIT
        changes["required"] = features.field_presence == _LEGACY_REQUIRED
    if features.has("enum_type"):
        changes["closed_enum"] = features.enum_type == _CLOSED
    if features.has("repeated_field_encoding"):
        changes["packed"] = features.repeated_field_encoding == _PACKED
    if features.has("utf8_validation"):
        changes["verify_utf8"] = features.utf8_validation == _VERIFY
    if features.has("message_encoding"):
        changes["delimited"] = features.message_encoding == _DELIMITED
    if features.java.has("legacy_closed_enum"):
        changes["java_closed_enum"] = features.java.legacy_closed_enum
    if features.java.has("utf8_validation"):
        changes["java_verify_utf8"] = features.java.utf8_validation == _VERIFY
    return changes
