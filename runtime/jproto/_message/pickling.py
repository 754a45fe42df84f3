"""Pickles hold a class, its bytes and the extensions needed to parse them."""

from __future__ import annotations

from typing import Any

from jproto._core import storage, tree
from jproto._message import files
from jproto._reflect.descriptors import FieldDescriptor
from jproto._reflect.registry import ExtensionRegistry
from jproto._wire.coded_input import CodedInputStream


def restore_message(cls: Any, data: bytes, extensions: tuple[Any, ...] = ()) -> Any:
    registry = ExtensionRegistry.newInstance()
    for extension in extensions:
        registry.add(extension)
    stream = CodedInputStream.newInstance(data)
    # A built message may be deeper than a parser allows by default.
    stream.setRecursionLimit(2**31 - 1)
    return cls._type.parser.parsePartialFrom(stream, registry)


def restore_extension(module: str, full_name: str) -> Any:
    return files.file_of(module).extensions[full_name]


# Stored pickles name these two, so they go by the path that never changes.
restore_message.__module__ = restore_extension.__module__ = "jproto._v1"


def used_extensions(root: Any) -> tuple[Any, ...]:
    """The generated extensions that are set anywhere in a message."""
    used = set()
    pending = [root]
    for message in pending:
        if message._type.has_extensions:
            used |= {f.descriptor for f, _ in storage.present(message) if f.extension}
            pending += tree.children(message)
    ordered = sorted(used, key=FieldDescriptor.getFullName)
    return tuple(filter(None, map(files.generated_extension, ordered)))
