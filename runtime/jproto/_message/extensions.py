"""Extensions, and the methods of the messages that they extend."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Generic, Self, TypeVar, overload

from jproto._core import accessors, building, merging, storage, views
from jproto._java.lazy import lazy
from jproto._java.lists import AdaptedList, FixedList, JavaList, ListView
from jproto._lang import (
    ABSENT,
    IllegalArgumentException,
    JavaObject,
    NullPointerException,
)
from jproto._layout import checks
from jproto._layout.layout import Field
from jproto._message import reflected
from jproto._message.files import File, generated_class
from jproto._message.generated import B, GeneratedBuilder, GeneratedMessage, M
from jproto._message.message import Message
from jproto._message.pickling import restore_extension
from jproto._message.reading import MessageOrBuilder
from jproto._reflect.descriptors import FieldDescriptor
from jproto._wire.wire_format import WireFormat

_NO_ITEMS: FixedList[Any] = FixedList()

C = TypeVar("C")
T = TypeVar("T")


class GeneratedExtension(JavaObject, Generic[C, T]):
    """An extension of the message `C` whose value is a `T`."""

    def __init__(self, file: File, name: str) -> None:
        self._file, self._full_name = file, name
        file.extensions[name] = self

    @lazy
    def _descriptor(self) -> FieldDescriptor:
        found: FieldDescriptor = self._file.find(self._full_name, "findExtensionByName")
        return found

    def getDescriptor(self) -> FieldDescriptor:
        return self._descriptor

    def getNumber(self) -> int:
        return self._descriptor.getNumber()

    def isRepeated(self) -> bool:
        return self._descriptor.isRepeated()

    def getLiteType(self) -> WireFormat.FieldType:
        return self._descriptor.getLiteType()

    def getMessageDefaultInstance(self) -> Message | None:
        """None unless the value is a message."""
        if self._descriptor.getJavaType().name() != "MESSAGE":
            return None
        default: Message = self._value_class()._type.default
        return default

    def getDefaultValue(self) -> T:
        extendee = generated_class(self._descriptor.getContainingType())
        value: T = extendee._type.default.getExtension(self)
        return value

    def _value_class(self) -> Any:
        return generated_class(self._descriptor.getMessageType())

    def _item_out(self, field: Field, item: Any) -> Any:
        if field.kind == "ENUM":
            return field.constants[item]
        if (
            field.is_message
            and type(item := building.settled(item)) is not self._value_class()
        ):
            # Reflection may have put a dynamic message here.
            return merging.converted(self._value_class()._type, item)
        return item

    def _item_in(self, field: Field, item: Any) -> Any:
        if not field.is_message:
            return field.check(field, item)
        if type(item) is not self._value_class():
            raise checks.refusal(field, item, f"a {self._value_class().__qualname__}")
        return item

    def __repr__(self) -> str:
        return f"<extension {self._full_name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_extension, (self._file.module, self._full_name)


class ExtendableOrBuilder(MessageOrBuilder):
    """Reads the extensions of a message or of a builder."""

    __slots__ = ()

    def _extension(
        self, extension: GeneratedExtension[Any, Any], repeated: bool | None = None
    ) -> Field:
        if not isinstance(extension, GeneratedExtension):
            error = NullPointerException if extension is None else TypeError
            raise error(f"Expected an extension, not {type(extension).__qualname__}")
        descriptor = extension.getDescriptor()
        extendee = descriptor.getContainingType()
        if extendee is not self._type.descriptor:
            raise IllegalArgumentException(
                f'Extension is for type "{extendee.getFullName()}" which does not '
                f'match message type "{self._type.descriptor.getFullName()}".'
            )
        if repeated is not None and repeated != descriptor.isRepeated():
            kind = "repeated" if repeated else "non-repeated"
            raise IllegalArgumentException(
                f"{descriptor.getFullName()}: this method takes a {kind} extension."
            )
        field: Field = storage.layout_of(self).field_for(descriptor)
        return field

    def hasExtension(self, extension: GeneratedExtension[Any, Any], /) -> bool:
        return storage.is_set(self, self._extension(extension, repeated=False))

    def getExtensionCount(
        self, extension: GeneratedExtension[Any, JavaList[T]], /
    ) -> int:
        return storage.count(self, self._extension(extension, repeated=True))

    def getMessageTypedExtensionOrNull(
        self, extension: GeneratedExtension[Any, M], /
    ) -> M | None:
        """The value of a singular message extension, or None if it is not set."""
        is_set = storage.is_set(self, self._extension(extension))
        return self.getExtension(extension) if is_set else None

    @overload
    def getExtension(self, extension: GeneratedExtension[Any, T], /) -> T: ...
    @overload
    def getExtension(
        self, extension: GeneratedExtension[Any, JavaList[T]], index: int, /
    ) -> T: ...
    def getExtension(self, extension: Any, index: int = ABSENT, /) -> Any:
        """The value of an extension, or one item of a repeated one.

        Overloads:
            getExtension(extension)
            getExtension(extension, index)
        """
        if index is not ABSENT:
            field = self._extension(extension, repeated=True)
            return extension._item_out(field, accessors.stored_item(self, field, index))
        field = self._extension(extension)
        if not field.repeated:
            if field.is_message and not storage.is_set(self, field):
                return extension.getMessageDefaultInstance()
            return extension._item_out(field, building.value_of(self, field))
        items = views.stored_list(self, field)
        if not items or not (field.is_message or field.kind == "ENUM"):
            return items or _NO_ITEMS
        snapshot = items if isinstance(items, FixedList) else tuple(items)
        return AdaptedList(
            lambda: snapshot, lambda item: extension._item_out(field, item)
        )


class ExtendableBuilder(GeneratedBuilder[M], ExtendableOrBuilder):
    """The builder of a message that has extension ranges."""

    __slots__ = ()

    @overload
    def setExtension(
        self, extension: GeneratedExtension[M, JavaList[T]], values: Iterable[T], /
    ) -> Self: ...
    @overload
    def setExtension(
        self, extension: GeneratedExtension[M, T], value: T, /
    ) -> Self: ...
    @overload
    def setExtension(
        self, extension: GeneratedExtension[M, JavaList[T]], index: int, value: T, /
    ) -> Self: ...
    def setExtension(
        self, extension: Any, index_or_value: Any, value: Any = ABSENT, /
    ) -> Self:
        """Set an extension, or one item of a repeated one.

        Overloads:
            setExtension(extension, values)
            setExtension(extension, value)
            setExtension(extension, index, value)
        """
        if value is not ABSENT:
            field = self._extension(extension, repeated=True)
            accessors.replace(
                self, field, index_or_value, extension._item_in(field, value)
            )
            return self
        field = self._extension(extension)
        if field.repeated:
            items = [
                extension._item_in(field, i)
                for i in checks.listed(field, index_or_value)
            ]
            storage.open_list(self, field)[:] = items
        else:
            storage.store(self, field, extension._item_in(field, index_or_value))
        return self

    def addExtension(
        self, extension: GeneratedExtension[M, JavaList[T]], value: T, /
    ) -> Self:
        field = self._extension(extension, repeated=True)
        item = extension._item_in(field, value)
        storage.open_list(self, field).append(item)
        return self

    def clearExtension(self, extension: GeneratedExtension[M, Any], /) -> Self:
        storage.clear(self, self._extension(extension))
        return self


class FieldEntry(JavaObject):
    """An extension that is set, with its value as reflection shows it."""

    def __init__(self, descriptor: FieldDescriptor, value: Any) -> None:
        self._descriptor, self._value = descriptor, value

    def getDescriptor(self) -> FieldDescriptor:
        return self._descriptor

    def getValue(self) -> Any:
        return self._value


class ExtendableMessage(GeneratedMessage[B], ExtendableOrBuilder):
    """A message that has extension ranges."""

    __slots__ = ()

    def getAllFieldsRaw(self) -> Any:
        return MessageOrBuilder.getAllFields(self)

    def extensionsIterator(self) -> Iterator[FieldEntry]:
        entries = [
            FieldEntry(field.descriptor, reflected.to_java(self, field))
            for field, _ in storage.present(self)
            if field.extension
        ]
        return ListView(lambda: entries).iterator()
