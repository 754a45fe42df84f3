"""What the code of a file takes from other files. Nothing else of theirs may show in it."""

from __future__ import annotations

from protoc_gen_jproto._java.names import Names, Role
from protoc_gen_jproto._schema.embedding import named_types
from protoc_gen_jproto._schema.model import File, Message


def borrowed(file: File, names: Names) -> str:
    """A text that changes whenever a change elsewhere would change the code of `file`."""
    imports = (*file.dependencies, *file.option_dependencies)
    facts: list[object] = [(other.name, names.of(other).module) for other in imports]
    for named in dict.fromkeys(named_types(file)):
        if named.file is not file:
            facts += named.file.name, names.of(named.file).module
            facts += names.symbol(named), named.features, named.deprecated
            if isinstance(named, Message):
                facts += names.symbol(named, Role.OR_BUILDER), named.is_map_entry
    return repr(facts)
