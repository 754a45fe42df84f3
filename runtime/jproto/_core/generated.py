"""The bases of generated messages and builders."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING, Any, BinaryIO, ClassVar, Generic, Self, TypeVar

from jproto._core import builder, parsing
from jproto._core.files import File, unmangle
from jproto._core.message import Message
from jproto._core.message_type import MessageType
from jproto._core.parser import Parser
from jproto._core.parsing import Registry, Source
from jproto._core.specialized import specialize
from jproto._core.values import ABSENT
from jproto._lang import NullPointerException
from jproto._reflect.descriptors import Descriptor

M = TypeVar("M", bound=Message)
B = TypeVar("B", bound=builder.Builder)

_new = object.__new__
_publishing = threading.Lock()


class _TypeOnFirstUse:
    """Stands in for a class's `MessageType`, so that importing builds no tables."""

    def __get__(self, instance: object, owner: Any) -> MessageType:
        cls = getattr(owner, "_message_class", owner)
        if "_file" not in vars(cls):
            raise AttributeError(f"{owner.__qualname__} is not a generated class")
        descriptor = cls._file.find(cls._full_name, "findMessageTypeByName")
        # Built outside the lock, because finding a descriptor may import modules.
        created = MessageType(descriptor, cls, cls.Builder, generated=True)
        with _publishing:
            if "_type" not in vars(cls):
                created.publish()
                specialize(created)
        message_type: MessageType = cls._type
        return message_type


class GeneratedBuilder(builder.Builder, Generic[M]):
    """The builder of a generated message."""

    __slots__ = ()

    _message_class: ClassVar[type[GeneratedMessage[Any]]]

    if TYPE_CHECKING:

        def build(self) -> M: ...
        def buildPartial(self) -> M: ...
        def getDefaultInstanceForType(self) -> M: ...

    else:
        _type = _TypeOnFirstUse()

        def __class_getitem__(cls, _):
            return cls  # Only type checkers need the argument.

    @classmethod
    def getDescriptor(cls) -> Descriptor:
        return cls._type.descriptor


class GeneratedMessage(Message, Generic[B]):
    """A message of a generated class."""

    __slots__ = ()

    _file: ClassVar[File]
    _full_name: ClassVar[str]

    if TYPE_CHECKING:

        def toBuilder(self) -> B: ...
        def newBuilderForType(self) -> B: ...

    else:
        _type = _TypeOnFirstUse()
        Builder = GeneratedBuilder

        def __class_getitem__(cls, _):
            return cls  # Only type checkers need the argument.

    def __init_subclass__(cls, file: File | None = None, name: str = "") -> None:
        if file is not None:
            cls._file, cls._full_name = file, name
            vars(cls)["Builder"]._message_class = file.classes[name] = cls
            unmangle(cls)
        elif hasattr(cls, "_file"):
            raise TypeError("A generated message class is final")

    @classmethod
    def getDescriptor(cls) -> Descriptor:
        return cls._type.descriptor

    @classmethod
    def getDefaultInstance(cls) -> Self:
        """The message with no field set."""
        return cls._type.default  # type: ignore[return-value]

    @classmethod
    def parser(cls) -> Parser[Self]:
        return cls._type.parser

    @classmethod
    def newBuilder(cls, prototype: Self = ABSENT, /) -> B:
        """An empty builder, or one that starts from `prototype`."""
        if prototype is ABSENT:
            return cls._type.default._edited()  # type: ignore[return-value]
        if type(prototype) is not cls:
            error = NullPointerException if prototype is None else TypeError
            found = type(prototype).__qualname__
            raise error(f"newBuilder takes a {cls.__qualname__}, not {found}")
        return prototype._edited()  # type: ignore[return-value]

    @classmethod
    def parseFrom(cls, source: Source, registry: Registry = None, /) -> Self:
        """Parse all of `source`. Extensions that `registry` lacks stay unknown."""
        message_type = cls._type
        if type(source) is bytes and registry is None and message_type.plain:
            message = _new(cls)
            message._o = message_type.blank
            try:
                message._v = message_type.upb.FromString(source)
                return message
            except parsing.refusals():
                pass
        arguments = parsing.source_and_registry(source, (registry,))
        parsed: Self = parsing.parse(message_type, *arguments)
        return parsed

    @classmethod
    def parseDelimitedFrom(
        cls, stream: BinaryIO, registry: Registry = None, /
    ) -> Self | None:
        """The next size-prefixed message, or None at the end of the stream."""
        return cls._type.parser.parseDelimitedFrom(stream, registry)
