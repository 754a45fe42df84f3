"""The schemas whose bindings are part of the runtime, as they are of protobuf-java."""

SHIPPED = frozenset(
    f"google/protobuf/{name}.proto"
    for name in """any api compiler/plugin descriptor duration empty field_mask
    java_features json_enumvalue_options json_options source_context struct timestamp
    type wrappers""".split()
)


def is_shipped(file_name: str) -> bool:
    return file_name in SHIPPED
