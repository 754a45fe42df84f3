"""Pickles hold a type, its bytes and the extensions needed to parse them."""

from __future__ import annotations

from typing import Any

from jproto._core import reader, storage, tree
from jproto._layout.layout import Field
from jproto._message import files, parsing
from jproto._reflect.registry import ExtensionRegistry
from jproto._wire.codes import MAX_SIZE


def restore_message(
    cls: Any, data: bytes, extensions: tuple[Any, ...] = (), defers: bool = False
) -> Any:
    """`cls` is a generated class, or else the default instance of the type.

    With `defers` the items of a MessageSet stay bytes, as some were when it was saved.
    """
    registry = ExtensionRegistry.newInstance()
    for extension in extensions:
        registry.add(*extension if isinstance(extension, tuple) else [extension])
    known = parsing.extensions_in(registry, defers)
    # A built message may be deeper than a parser allows by default.
    return reader.parse(cls._type, data, known, MAX_SIZE)


def restore_extension(module: str, full_name: str) -> Any:
    return files.file_of(module).all_extensions()[full_name]


# Stored pickles name these two, so they go by the path that never changes.
restore_message.__module__ = restore_extension.__module__ = "jproto._v1"


def parse_settings(root: Any) -> tuple[Any, ...]:
    """What `restore_message` needs after the bytes: first, the extensions."""
    used: dict[Any, Field] = {}
    defers = False
    pending = [root]
    for message in pending:
        if message._type.has_extensions:
            fields = [field for field, _ in storage.present(message) if field.extension]
            used |= {field.descriptor: field for field in fields}
            defers = defers or any(storage.is_deferred(message, f) for f in fields)
            pending += tree.children(message)
    extensions = tuple(map(_registered, sorted(used.values(), key=lambda f: f.name)))
    return (extensions, True) if defers else (extensions,)


def _registered(field: Field) -> Any:
    """A generated extension, or the arguments that add another to a registry."""
    if generated := files.generated_extension(field.descriptor):
        return generated
    if field.is_message:
        return field.descriptor, field.child.default
    return (field.descriptor,)
