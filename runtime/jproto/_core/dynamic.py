"""Messages whose type is known only from a descriptor."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from jproto._core import builder, parsing
from jproto._core.message import Message
from jproto._core.message_type import MessageType
from jproto._core.parsing import Registry, Source
from jproto._core.traits import traits_of
from jproto._lang import IllegalArgumentException, NullPointerException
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
        return dynamic_type(descriptor).default  # type: ignore[return-value]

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


class MapEntry(Message, Generic[K, V]):
    """One entry of a generated message's map, as reflection shows it."""

    __slots__ = ()
    __module__ = "com.google.protobuf.MapEntry"

    class Builder(builder.Builder):
        __slots__ = ()

        def getKey(self) -> Any:
            return self._value("key_1")

        def getValue(self) -> Any:
            return self._value("value_2")

        def setKey(self, key: Any, /) -> MapEntry.Builder:
            self._set("key_1", self._check("key_1", key))
            return self

        def setValue(self, value: Any, /) -> MapEntry.Builder:
            is_enum = self._type.by_number[2].kind == "ENUM"
            check = self._number if is_enum else self._check
            self._set("value_2", check("value_2", value))
            return self

        def clearKey(self) -> MapEntry.Builder:
            self._clear("key_1")
            return self

        def clearValue(self) -> MapEntry.Builder:
            self._clear("value_2")
            return self

    def getKey(self) -> K:
        key: K = self._value("key_1")
        return key

    def getValue(self) -> V:
        value: V = self._value("value_2")
        return value


def dynamic_type(descriptor: Descriptor, generated: bool = False) -> MessageType:
    """Each descriptor gets classes of its own, so the code for generated ones serves.

    `generated` asks for the entry type of a generated message's map.
    """
    if not isinstance(descriptor, Descriptor):
        error = NullPointerException if descriptor is None else TypeError
        raise error(f"Expected a Descriptor, not {type(descriptor).__qualname__}")
    known = traits_of(descriptor).dynamic
    if generated not in known:
        base: Any = MapEntry if generated else DynamicMessage
        created = MessageType(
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
