"""Converts between jproto's messages and Google's `_pb2` ones, through their bytes."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, TypeVar, overload

from google.protobuf.message import Message as Pb2Message

from jproto._core import parsing
from jproto._core.dynamic import DynamicMessage
from jproto._core.files import GeneratedFile
from jproto._core.generated import GeneratedMessage
from jproto._core.message import Message
from jproto._core.parsing import Registry
from jproto._core.reading import MessageOrBuilder
from jproto._cpp.generated import Message as CppMessage
from jproto._lang import IllegalArgumentException, NullPointerException
from jproto._reflect.descriptors import Descriptor
from jproto._reflect.field_types import TYPE_BY_NUMBER, Type
from jproto._reflect.registry import ExtensionRegistry

M = TypeVar("M", bound=Message | CppMessage)
P = TypeVar("P", bound=Pb2Message)

# A later version of a schema may swap types that are written the same way.
_INTERCHANGEABLE = (
    {Type.INT32, Type.INT64, Type.UINT32, Type.UINT64, Type.BOOL, Type.ENUM},
    {Type.SINT32, Type.SINT64},
    {Type.FIXED32, Type.SFIXED32},
    {Type.FIXED64, Type.SFIXED64},
    {Type.STRING, Type.BYTES},
    {Type.MESSAGE, Type.BYTES},
)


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
    _check_match(default.getDescriptorForType(), message.DESCRIPTOR)
    if registry is None and default._type.has_extensions:
        registry = _imported_extensions(_extensions_in(message))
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
    _check_match(descriptor, cls.DESCRIPTOR)
    try:
        return cls.FromString(message._view().toByteArray())
    except parsing.refusals() as error:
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


@lru_cache(maxsize=1024)
def _check_match(ours: Descriptor, theirs: Any) -> None:
    """Refuse types in which a value would be misread, or would vanish unnoticed."""
    if ours.getFullName() != theirs.full_name:
        raise TypeError(
            f"The message types differ: {ours.getFullName()} in jproto, "
            f"{theirs.full_name} in _pb2"
        )
    pairs = [(ours, theirs)]
    seen = set(pairs)
    for our_type, their_type in pairs:
        for field in our_type.getFields():
            other = their_type.fields_by_number.get(field.getNumber())
            if other is None:
                continue
            kinds = field.getType(), TYPE_BY_NUMBER[other.type]
            if field.isRepeated() != other.is_repeated or not _readable_as(*kinds):
                raise TypeError(
                    f"The schemas disagree on field {other.number} of "
                    f"{our_type.getFullName()}: it is "
                    f"{_spelled(field.isRepeated(), kinds[0], field.getName())} in jproto, "
                    f"{_spelled(other.is_repeated, kinds[1], other.name)} in _pb2"
                )
            if field._message_type and other.message_type:
                pair = field._message_type, other.message_type
                if pair not in seen:
                    seen.add(pair)
                    pairs.append(pair)


def _readable_as(first: Type, second: Type) -> bool:
    return first is second or any({first, second} <= kin for kin in _INTERCHANGEABLE)


def _spelled(repeated: bool, kind: Type, name: str) -> str:
    return f"`{'repeated ' if repeated else ''}{kind.name().lower()} {name}`"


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


def _imported_extensions(names: set[str]) -> ExtensionRegistry:
    registry = ExtensionRegistry.newInstance()
    for outer_class in GeneratedFile.__subclasses__() if names else ():
        extensions = outer_class._file.extensions
        for name in names & extensions.keys():
            registry.add(extensions[name])
    return registry
