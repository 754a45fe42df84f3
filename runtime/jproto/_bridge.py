"""Converts between jproto's messages and Google's `_pb2` ones, through their bytes."""

from __future__ import annotations

from typing import Any, TypeVar, overload

from google.protobuf.message import Message as Pb2Message

from jproto._core import building
from jproto._cpp.generated import Message as CppMessage
from jproto._lang import IllegalArgumentException, NullPointerException
from jproto._message import traits
from jproto._message.dynamic import DynamicMessage
from jproto._message.files import imported_extensions
from jproto._message.generated import GeneratedMessage
from jproto._message.message import Message
from jproto._message.parsing import Registry
from jproto._message.reading import MessageOrBuilder
from jproto._pb2 import REFUSALS, check_match
from jproto._reflect.descriptors import Descriptor

M = TypeVar("M", bound=Message | CppMessage)
P = TypeVar("P", bound=Pb2Message)


@overload
def from_pb2(cls: type[M], message: Pb2Message, /, registry: Registry = None) -> M: ...
@overload
def from_pb2(
    descriptor: Descriptor, message: Pb2Message, /, registry: Registry = None
) -> DynamicMessage: ...
def from_pb2(target: Any, message: Pb2Message, /, registry: Registry = None) -> Any:
    """A copy of a `_pb2` message, of a generated class or dynamic for a descriptor.

    Required fields may be missing. Without a registry, an extension is recognised if
    its bindings have been imported, and is otherwise kept as an unknown field.
    """
    if isinstance(target, type) and issubclass(target, CppMessage):
        if not isinstance(message, Pb2Message):
            raise _refusal("from_pb2", "a _pb2 message second", message)
        copy = target.default_instance().New()
        copy.CopyFrom(message)
        return copy
    default: Message
    if isinstance(target, Descriptor):
        default = DynamicMessage.getDefaultInstance(target)
    elif isinstance(target, type) and issubclass(target, GeneratedMessage):
        default = target.getDefaultInstance()
    else:
        raise _refusal(
            "from_pb2", "a class that jproto generated, or a Descriptor, first", target
        )
    if not isinstance(message, Pb2Message):
        raise _refusal("from_pb2", "a _pb2 message second", message)
    check_match(default.getDescriptorForType(), message.DESCRIPTOR)
    if (
        registry is None
        and traits.reached(default.getDescriptorForType()) & traits.EXTENDABLE
    ):
        registry = imported_extensions(_extensions_in(message))
    data = message.SerializePartialToString()
    return default.getParserForType().parsePartialFrom(data, registry)


def to_pb2(message: MessageOrBuilder | CppMessage, cls: type[P], /) -> P:
    """A new `_pb2` message with the contents of a message or of a builder.

    Required fields may be missing. An extension that the `_pb2` modules imported so far
    do not define is kept as an unknown field.
    """
    if not isinstance(message, MessageOrBuilder | CppMessage):
        raise _refusal("to_pb2", "a jproto message or builder first", message)
    if not (isinstance(cls, type) and issubclass(cls, Pb2Message) and cls.DESCRIPTOR):
        raise _refusal("to_pb2", "a _pb2 message class second", cls)
    if isinstance(message, CppMessage):
        return message.ConvertTo(cls)
    descriptor = message.getDescriptorForType()
    check_match(descriptor, cls.DESCRIPTOR)
    try:
        return cls.FromString(building.view(message).toByteArray())
    except REFUSALS as error:
        raise IllegalArgumentException(
            f"The _pb2 class cannot hold this {descriptor.getFullName()}: it is nested "
            f"too deeply, or a field has bytes that are not valid there ({error})"
        ) from error


def _refusal(function: str, expected: str, value: object) -> TypeError:
    if value is None:
        return NullPointerException(f"{function} takes {expected}, not None")
    article, cls = (
        ("the class", value) if isinstance(value, type) else ("a", type(value))
    )
    return TypeError(
        f"{function} takes {expected}, not {article} {cls.__module__}.{cls.__qualname__}"
    )


def _extensions_in(root: Pb2Message) -> set[str]:
    """The full names of the extensions that are set, at any depth."""
    names = set()
    messages: list[Any] = [root]
    for message in messages:
        for field, value in message.ListFields():
            if field.is_extension:
                names.add(field.full_name)
            if field.message_type is None:
                continue
            if not field.is_repeated:
                messages.append(value)
            elif not field.message_type.GetOptions().map_entry:
                messages += value
            elif field.message_type.fields_by_name["value"].message_type:
                messages += value.values()
    return names
