"""Converts messages to and from the Builder flavour and Google's `_pb2`, by bytes."""

from __future__ import annotations

import sys
from functools import lru_cache
from typing import Any

from jproto._core import building
from jproto._cpp import files
from jproto._cpp.arguments import wrong_type
from jproto._cpp.message import MessageLite
from jproto._lang import ClassCastException
from jproto._message import traits
from jproto._message.dynamic import DynamicMessage
from jproto._message.files import every_imported_extension
from jproto._message.generated import GeneratedMessage
from jproto._message.matching import check_fields, declared_in
from jproto._message.parsing import Registry
from jproto._message.reading import MessageOrBuilder
from jproto._reflect.descriptors import Descriptor
from jproto._reflect.registry import ExtensionRegistry


def descriptor_of(message: MessageLite) -> Descriptor:
    """Also for a pointer that was cast to `MessageLite`."""
    concrete: Any = message.New()
    descriptor: Descriptor = concrete.GetDescriptor().get()
    return descriptor


def bytes_for(ours: Descriptor, message: Any) -> bytes:
    """The bytes of a message of any flavour, which must suit the type `ours`."""
    if isinstance(message, MessageLite):
        _check_match(ours, descriptor_of(message))
        return message.SerializePartialAsString().getStringBytes()
    if isinstance(message, MessageOrBuilder):
        _check_match(ours, message.getDescriptorForType())
        data: bytes = building.view(message).toByteArray()
        return data
    if _is_pb2(type(message)):
        from jproto._pb2 import exchange

        return exchange.bytes_of(message, ours)[0]
    raise wrong_type(message, f"a {ours.getFullName()} message")


def export(message: MessageLite, target: Any, registry: Registry) -> Any:
    """`target` is a Builder-flavour class, a descriptor or a `_pb2` class."""
    ours = descriptor_of(message)
    data = message.SerializePartialAsString().getStringBytes()
    default: Any
    if isinstance(target, Descriptor):
        default = DynamicMessage.getDefaultInstance(target)
    elif isinstance(target, type) and issubclass(target, GeneratedMessage):
        default = target.getDefaultInstance()
    elif isinstance(target, type) and _is_pb2(target):
        from jproto._pb2 import exchange

        return exchange.parsed(target, data, ours)
    else:
        raise TypeError(
            f"Expected a message class of any flavour, or a Descriptor, not {target!r}"
        )
    theirs = default.getDescriptorForType()
    _check_match(ours, theirs)
    if registry is None and traits.reached(theirs) & traits.EXTENDABLE:
        registry = _imported_extensions()
    return default.getParserForType().parsePartialFrom(data, registry)


def _is_pb2(cls: Any) -> bool:
    # No `_pb2` class exists before Google's package is loaded, so this need not load it.
    module = sys.modules.get("google.protobuf.message")
    return bool(module and issubclass(cls, module.Message) and cls.DESCRIPTOR)


@lru_cache(maxsize=1024)
def _check_match(ours: Descriptor, theirs: Descriptor) -> None:
    if ours.getFullName() != theirs.getFullName():
        raise ClassCastException(
            f"Expected a {ours.getFullName()}, not a {theirs.getFullName()}"
        )
    check_fields(ours, theirs, declared_in, ("this message", "the other"))


def _imported_extensions() -> ExtensionRegistry:
    """Those of both flavours, since a descriptor may be of either."""
    linked = list(files.all_extensions())
    registry = every_imported_extension({field.getFullName() for field in linked})
    files.register(registry, linked)
    return registry
