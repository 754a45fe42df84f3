"""Shows elements as a schema would declare them, for docstrings."""

from __future__ import annotations

import json

from protoc_gen_jproto._schema.link import text
from protoc_gen_jproto._schema.model import Field


def declaration(field: Field) -> str:
    """Such as `repeated pkg.Item item = 3 [deprecated = true];`."""
    options = ", ".join(_options(field))
    suffix = f" [{options}]" if options else ""
    return f"{_label(field)}{_type(field)} {field.name} = {field.number}{suffix};"


def _label(field: Field) -> str:
    proto = field.proto
    if field.repeated:
        return "" if field.is_map else "repeated "
    if proto.label == proto.LABEL_REQUIRED:
        return "required "
    is_proto2 = field.file.proto.syntax in ("", "proto2")
    return (
        "optional " if proto.proto3_optional or (is_proto2 and not field.oneof) else ""
    )


def _type(field: Field) -> str:
    if field.is_map:
        return f"map<{', '.join(map(_type, field.entry))}>"
    named = field.message or field.enum
    return named.full_name if named else field.kind


def _options(field: Field) -> list[str]:
    proto, options = field.proto, []
    if proto.HasField("default_value"):
        default = text(proto.default_value)
        if field.kind == "string":
            default = json.dumps(default, ensure_ascii=False)
        elif field.kind == "bytes":
            default = f'"{default}"'  # protoc has escaped it.
        options.append(f"default = {default}")
    if proto.HasField("options"):
        for name in ("packed", "deprecated"):
            if proto.options.HasField(name):
                options.append(f"{name} = {str(getattr(proto.options, name)).lower()}")
    return options
