"""Pickles hold a class, its bytes and the extensions needed to parse them."""

from __future__ import annotations

from typing import Any

from jproto._core import files
from jproto._core.generated import GeneratedMessage
from jproto._core.message import Message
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


def reduce_message(message: Message) -> tuple[Any, ...]:
    if not isinstance(message, GeneratedMessage):
        raise TypeError(
            f"A {type(message).__qualname__} cannot be pickled; store toByteArray()"
        )
    return restore_message, (
        type(message),
        message.toByteArray(),
        used_extensions(message),
    )


def used_extensions(root: Message) -> tuple[Any, ...]:
    """The generated extensions that are set anywhere in a message."""
    used = {}
    pending = [root]
    for message in pending:
        if not message._type.has_extensions or message._v is not message._o:
            continue
        for field, value in message._present():
            if field.extension:
                used[field.descriptor] = files.generated_extension(field.descriptor)
            if field.is_map:
                pending += value.values() if field.entry[1].is_message else ()
            elif field.is_message:
                pending += value if field.repeated else [value]
    return tuple(filter(None, used.values()))
