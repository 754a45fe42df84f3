"""Loads and saves a message of any type, in the wire format or as text."""

from __future__ import annotations

import codecs
import os
from typing import Any, TypeAlias

from jproto._cpp import files, whole_files
from jproto._cpp.arguments import wrong_type
from jproto._cpp.arrays import BytePointer
from jproto._cpp.conversion import descriptor_of
from jproto._cpp.message import MessageLite
from jproto._cpp.text import saved_text
from jproto._message.dynamic import DynamicMessage
from jproto._reflect.descriptors import Descriptor
from jproto._reflect.registry import ExtensionRegistry
from jproto._reflect.type_registry import TypeRegistry
from jproto._text import cpp_dialect
from jproto._text.errors import ParseException
from jproto._wire.errors import (
    InvalidProtocolBufferException,
    UninitializedMessageException,
)

Path: TypeAlias = str | bytes | os.PathLike[str] | BytePointer


def ReadBinaryProto(path: Path, message: MessageLite, /) -> None:
    """Replace the content of `message` by the file's. A failure leaves it as it was."""
    name, loaded = _name(path), _checked(message).New()
    data = whole_files.read(name)
    if not loaded.ParsePartialFromString(data):
        raise _malformed(name, loaded, _fault_in(data, loaded))
    _hand_over(name, loaded, message)


def ReadTextProto(path: Path, message: MessageLite, /) -> None:
    """Replace the content of `message` by the file's. A failure leaves it as it was."""
    name = _name(path)
    loaded: Any = _checked(message).New()
    data = whole_files.read(name)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise _malformed(name, loaded, "It is in UTF-16. Save it as UTF-8.")
    builder = DynamicMessage.newBuilder(descriptor_of(loaded))
    try:
        cpp_dialect.merge(data, builder, _LoadedTypes({}), _add_extensions)
        loaded.CopyFrom(builder)
    except ParseException as error:
        error.args = (f"{name}:{error}",)
        raise
    except (InvalidProtocolBufferException, UninitializedMessageException) as error:
        raise _malformed(name, loaded, str(error)) from None
    _hand_over(name, loaded, message)


def WriteBinaryProto(path: Path, message: MessageLite, /) -> None:
    """Save `message` in the wire format. A failure leaves the old file."""
    data = _checked(message).SerializeAsString().getStringBytes()
    whole_files.write(_name(path), data)


def WriteTextProto(path: Path, message: MessageLite, /) -> None:
    """Save `message` as C++'s `TextFormat` prints it. A failure leaves the old file."""
    whole_files.write(_name(path), saved_text(_checked(message)._cell).encode())


def _name(path: Path) -> str:
    if not isinstance(path, str | bytes | os.PathLike | BytePointer):
        raise wrong_type(path, "a path")
    return os.fsdecode(path.getStringBytes() if isinstance(path, BytePointer) else path)


def _checked(message: MessageLite) -> MessageLite:
    if not isinstance(message, MessageLite):
        raise wrong_type(message, "a message of the JavaCPP flavour")
    return message


def _hand_over(name: str, loaded: Any, message: MessageLite) -> None:
    if not loaded.IsInitialized():
        missing = loaded.InitializationErrorString().getString()
        raise _malformed(name, loaded, f"Message missing required fields: {missing}")
    message.Clear()
    loaded.Swap(message)


def _malformed(name: str, like: MessageLite, cause: str) -> Exception:
    full_name = like.GetTypeName().getString()
    return InvalidProtocolBufferException(f"Cannot read {name} as {full_name}: {cause}")


def _fault_in(data: bytes, like: MessageLite) -> str:
    """C++'s parsing methods only say that they failed; Java's say why."""
    registry = ExtensionRegistry.newInstance()
    files.register(registry, files.all_extensions())
    parser = DynamicMessage.getDefaultInstance(descriptor_of(like)).getParserForType()
    try:
        parser.parsePartialFrom(data, registry)
    except InvalidProtocolBufferException as error:
        return str(error)
    return "A length or a tag is longer than C++ allows, or a field is misencoded."


def _add_extensions(registry: ExtensionRegistry, extendee: Descriptor) -> None:
    files.register(registry, files.extensions_of(extendee))


class _LoadedTypes(TypeRegistry):
    def find(self, name: str, /) -> Descriptor | None:
        cls = files.CLASSES.get(name)
        return cls.GetDescriptor().get() if cls else None
