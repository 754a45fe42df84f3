"""The bases of generated messages and builders."""

from __future__ import annotations

import threading
from typing import (
    IO,
    TYPE_CHECKING,
    Any,
    ClassVar,
    Generic,
    Protocol,
    Self,
    TypeVar,
)

from jproto._core import reader
from jproto._core.operations import Starter
from jproto._deprecation import deprecated
from jproto._lang import ABSENT
from jproto._message import binding, builder, parsing, pickling
from jproto._message.dynamic import LinkedType
from jproto._message.files import File, unmangle
from jproto._message.message import Message
from jproto._message.message_type import MessageType
from jproto._message.parser import Parser
from jproto._message.parsing import Registry, Source
from jproto._reflect.descriptors import Descriptor
from jproto._wire import io
from jproto._wire.codes import RECURSION_LIMIT

M = TypeVar("M", bound=Message)
Built = TypeVar("Built", bound=builder.Builder, covariant=True)

if TYPE_CHECKING:
    import typing_extensions

    # Only level-1 bindings give this argument.
    B = typing_extensions.TypeVar("B", bound=builder.Builder, default=Any)

    class _HasBuilder(Protocol[Built]):
        """Finds a class's builder. pyright refuses a class that names it in its bases."""

        @property
        def Builder(self) -> type[Built]: ...

else:
    B = TypeVar("B", bound=builder.Builder)

_publishing = threading.Lock()


class _TypeOnFirstUse:
    """Stands in for a class's `MessageType`, so that importing builds no tables."""

    def __get__(self, instance: object, owner: Any) -> MessageType:
        cls = getattr(owner, "_message_class", owner)
        if "_file" not in vars(cls):
            raise AttributeError(f"{owner.__qualname__} is not a generated class")
        descriptor = cls._file.find(cls._full_name, "findMessageTypeByName")
        # Built outside the lock, because finding a descriptor may import modules.
        created = LinkedType(descriptor, cls, cls.Builder, generated=True)
        binding.name_cases(created)
        with _publishing:
            if "_type" not in vars(cls):
                created.publish()
                binding.bind(created)
        message_type: MessageType = cls._type
        return message_type


class _ParserOfClass:
    """A message's `PARSER` in protobuf-java 3."""

    @deprecated("Use parser().")
    def __get__(self, instance: object, owner: type[M]) -> Parser[M]:
        parser: Parser[M] = owner._type.parser
        return parser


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

    PARSER = _ParserOfClass()

    if TYPE_CHECKING:

        def toBuilder(self: _HasBuilder[Built]) -> Built:
            """A builder that starts from this message."""

        def newBuilderForType(self: _HasBuilder[Built]) -> Built: ...

        @classmethod
        def newBuilder(
            cls: type[_HasBuilder[Built]], prototype: _HasBuilder[Built] = ABSENT, /
        ) -> Built:
            """An empty builder, or one that starts from `prototype`."""

    else:
        _type = _TypeOnFirstUse()
        Builder = GeneratedBuilder

        def __class_getitem__(cls, _):
            return cls  # Only type checkers need the argument.

        @classmethod
        def newBuilder(cls, prototype: Self = ABSENT, /) -> builder.Builder:
            """An empty builder, or one that starts from `prototype`."""
            return Starter(cls._type).newBuilder(prototype)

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
        return cls._type.default  # type: ignore[no-any-return]

    @classmethod
    def parser(cls) -> Parser[Self]:
        return cls._type.parser

    @classmethod
    def parseFrom(cls, source: Source, registry: Registry = None, /) -> Self:
        """Parse all of `source`. Extensions that `registry` lacks stay unknown."""
        layout = cls._type
        parsed: Self
        if type(source) is bytes and registry is None and not layout.may_be_incomplete:
            parsed = reader.parse(layout, source, None, RECURSION_LIMIT)
        else:
            parsed = parsing.parse(
                layout, *parsing.source_and_registry(source, (registry,))
            )
        return parsed

    @classmethod
    def parseDelimitedFrom(
        cls, stream: IO[bytes], registry: Registry = None, /
    ) -> Self | None:
        """The next size-prefixed message, or None at the end of the stream."""
        data = io.read_delimited(stream)
        return None if data is None else cls.parseFrom(data, registry)

    def __reduce__(self) -> tuple[Any, ...]:
        contents = Message.toByteArray(self), *pickling.parse_settings(self)
        return pickling.restore_message, (type(self), *contents)


def type_of(cls: Any) -> MessageType | None:
    """That of a message class; None for anything else."""
    is_message_class = isinstance(cls, type) and issubclass(cls, Message)
    return getattr(cls, "_type", None) if is_message_class else None
