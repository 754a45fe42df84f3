"""Messages whose type is known only from a descriptor."""

from __future__ import annotations

from operator import methodcaller
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from jproto._core import building, storage
from jproto._lang import IllegalArgumentException, NullPointerException
from jproto._layout import checks
from jproto._layout.layout import Field, Layout
from jproto._message import builder, files, parsing, pickling
from jproto._message.message import Message
from jproto._message.message_type import MessageType
from jproto._message.parsing import Registry, Source
from jproto._reflect import facts
from jproto._reflect.descriptors import Descriptor

K = TypeVar("K")
V = TypeVar("V")


class DynamicMessage(Message):
    """A message that is read and written through its field descriptors."""

    __slots__ = ()
    __module__ = "com.google.protobuf.DynamicMessage"

    _misuse = IllegalArgumentException

    class Builder(builder.Builder):
        __slots__ = ()

        _misuse = IllegalArgumentException

        if TYPE_CHECKING:

            def build(self) -> DynamicMessage: ...
            def buildPartial(self) -> DynamicMessage: ...

    if TYPE_CHECKING:

        def toBuilder(self) -> DynamicMessage.Builder: ...
        def newBuilderForType(self) -> DynamicMessage.Builder: ...

    @staticmethod
    def getDefaultInstance(descriptor: Descriptor, /) -> DynamicMessage:
        return dynamic_type(descriptor).default  # type: ignore[no-any-return]

    @staticmethod
    def newBuilder(source: Descriptor | Message, /) -> DynamicMessage.Builder:
        """An empty builder for a type, or one that starts from a message."""
        if isinstance(source, Message):
            return DynamicMessage.newBuilder(source._type.descriptor).mergeFrom(source)
        return DynamicMessage.getDefaultInstance(source).toBuilder()

    @staticmethod
    def parseFrom(
        descriptor: Descriptor, source: Source, registry: Registry = None, /
    ) -> DynamicMessage:
        arguments = parsing.source_and_registry(source, (registry,))
        message: DynamicMessage = parsing.parse(dynamic_type(descriptor), *arguments)
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        if self is not self._type.default:
            return _reduced(self)
        find = methodcaller("getDefaultInstance", self._type.descriptor)
        return find, (DynamicMessage,)


class MapEntry(Message, Generic[K, V]):
    """One entry of a generated message's map, as reflection shows it."""

    __slots__ = ()
    __module__ = "com.google.protobuf.MapEntry"

    class Builder(builder.Builder):
        __slots__ = ()

        def getKey(self) -> Any:
            return building.value_of(self, storage.layout_of(self).map_key)

        def getValue(self) -> Any:
            return building.value_of(self, storage.layout_of(self).map_value)

        def setKey(self, key: Any, /) -> MapEntry.Builder:
            field = storage.layout_of(self).map_key
            storage.store(self, field, field.check(field, key))
            return self

        def setValue(self, value: Any, /) -> MapEntry.Builder:
            field = storage.layout_of(self).map_value
            check = checks.int32 if field.kind == "ENUM" else field.check
            storage.store(self, field, check(field, value))
            return self

        def clearKey(self) -> MapEntry.Builder:
            storage.store(self, storage.layout_of(self).map_key, None)
            return self

        def clearValue(self) -> MapEntry.Builder:
            storage.store(self, storage.layout_of(self).map_value, None)
            return self

    def getKey(self) -> K:
        key: K = building.value_of(self, storage.layout_of(self).map_key)
        return key

    def getValue(self) -> V:
        value: V = building.value_of(self, storage.layout_of(self).map_value)
        return value

    def __reduce__(self) -> tuple[Any, ...]:
        if self is not self._type.default:
            return _reduced(self)
        return default_entry, (self._type.descriptor,)


def _reduced(message: Message) -> tuple[Any, ...]:
    """Its class has no name to import, so the default instance stands for that."""
    contents = message.toByteArray(), *pickling.parse_settings(message)
    return pickling.restore_message, (message.getDefaultInstanceForType(), *contents)


def default_entry(descriptor: Descriptor) -> Any:
    return dynamic_type(descriptor, generated=True).default


# Stored pickles name it, so it goes by the path that never changes.
default_entry.__module__ = "jproto._v2"


class LinkedType(MessageType):
    """Holds generated classes if it is generated itself, and else dynamic messages."""

    def child_of(self, field: Field) -> Layout:
        descriptor = field.descriptor.getMessageType()
        if field.extension or not self.generated:
            return dynamic_type(descriptor)
        if field.is_map:
            return dynamic_type(descriptor, generated=True)
        child: Layout = files.generated_class(descriptor)._type
        return child


def dynamic_type(descriptor: Descriptor, generated: bool = False) -> MessageType:
    """Each descriptor gets classes of its own, so the code for generated ones serves.

    `generated` asks for the entry type of a generated message's map.
    """
    if not isinstance(descriptor, Descriptor):
        error = NullPointerException if descriptor is None else TypeError
        raise error(f"Expected a Descriptor, not {type(descriptor).__qualname__}")
    known: dict[bool, MessageType] = facts.attachments(descriptor).setdefault(
        dynamic_type, {}
    )
    if generated not in known:
        base: Any = MapEntry if generated else DynamicMessage
        created = LinkedType(
            descriptor, _subclass(base), _subclass(base.Builder), generated=generated
        )
        created.publish()
        known.setdefault(generated, created)
    return known[generated]


def _subclass(base: type) -> Any:
    members = {
        "__slots__": (),
        "__module__": base.__module__,
        "__qualname__": base.__qualname__,
        "getClass": lambda self: base,
    }
    return type(base.__name__, (base,), members)
