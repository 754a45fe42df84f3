"""Converts between jproto's messages and Google's `_pb2` ones, through their bytes."""

from __future__ import annotations

from typing import Any, TypeVar, overload

from google.protobuf.message import Message as Pb2Message

from jproto._core import building
from jproto._cpp.generated import Message as CppMessage
from jproto._lang import NullPointerException
from jproto._message.dynamic import DynamicMessage
from jproto._message.files import imported_extensions
from jproto._message.generated import GeneratedMessage
from jproto._message.message import Message
from jproto._message.parsing import Registry
from jproto._message.reading import MessageOrBuilder
from jproto._pb2 import exchange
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

    Overloads:
        from_pb2(message, registry=None)
        from_pb2(descriptor, message, registry=None)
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
    data, extensions = exchange.bytes_of(message, default.getDescriptorForType())
    if registry is None and extensions:
        registry = imported_extensions(extensions)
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
    data = building.view(message).toByteArray()
    return exchange.parsed(cls, data, message.getDescriptorForType())


def _refusal(function: str, expected: str, value: object) -> TypeError:
    if value is None:
        return NullPointerException(f"{function} takes {expected}, not None")
    article, cls = (
        ("the class", value) if isinstance(value, type) else ("a", type(value))
    )
    return TypeError(
        f"{function} takes {expected}, not {article} {cls.__module__}.{cls.__qualname__}"
    )
