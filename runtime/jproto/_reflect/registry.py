"""`ExtensionRegistry`: the extensions that a parser should recognise."""

from __future__ import annotations

from collections.abc import Callable
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Protocol,
    Self,
    TypeAlias,
    TypeVar,
    overload,
)

from jproto._class_modules import LazyModule
from jproto._deprecation import deprecated
from jproto._java.objects import not_none
from jproto._lang import (
    ABSENT,
    IllegalArgumentException,
    IllegalStateException,
    JavaObject,
    UnsupportedOperationException,
)
from jproto._reflect.field import FieldDescriptor
from jproto._reflect.message import Descriptor

if TYPE_CHECKING:
    from jproto._java import sets as _sets

    class _Extension(Protocol):
        def getDescriptor(self) -> FieldDescriptor: ...
        def getMessageDefaultInstance(self) -> Any: ...

else:
    _Extension = Any  # A protocol would slow down every import.
    _sets = LazyModule("jproto._java.sets")


T = TypeVar("T")


class ExtensionInfo:
    """A registered extension: its descriptor and, for a message, its default instance."""

    __module__ = "com.google.protobuf.ExtensionRegistry"
    __slots__ = ("_extension", "defaultInstance", "descriptor")

    def __init__(
        self, descriptor: FieldDescriptor, defaultInstance: Any, extension: Any = None
    ) -> None:
        self.descriptor = descriptor
        self.defaultInstance = defaultInstance
        self._extension = extension

    def __repr__(self) -> str:
        return f"<ExtensionInfo {self.descriptor.getFullName()}>"


_ExtensionInfo: TypeAlias = ExtensionInfo


class ExtensionRegistryLite(JavaObject):
    """Finds extensions by number. As in Java, every instance is a full registry."""

    __module__ = "com.google.protobuf.ExtensionRegistryLite"
    __slots__ = ("__weakref__", "_by_name", "_by_number", "_modifiable", "_snapshot")

    _eager_message_sets: ClassVar[bool] = False

    def __init__(self) -> None:
        self._by_number: dict[tuple[Descriptor, int], ExtensionInfo] = {}
        self._by_name: dict[str, ExtensionInfo] = {}
        self._modifiable = True
        self._snapshot: list[Any] = [None]
        """What parsers made of it since its last change. Its views share the list."""

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        """Without what parsers made of it, which belongs to this process."""
        return None, {
            "_by_number": self._by_number.copy(),
            "_by_name": self._by_name.copy(),
            "_modifiable": self._modifiable,
            "_snapshot": [None],
        }

    @staticmethod
    def newInstance() -> ExtensionRegistryLite:
        return ExtensionRegistry()

    @staticmethod
    def getEmptyRegistry() -> ExtensionRegistryLite:
        return _EMPTY

    @staticmethod
    def isEagerlyParseMessageSets() -> bool:
        return ExtensionRegistryLite._eager_message_sets

    @staticmethod
    def setEagerlyParseMessageSets(isEagerlyParse: bool, /) -> None:
        """Whether a MessageSet's items are parsed at once, and not when first read."""
        ExtensionRegistryLite._eager_message_sets = isEagerlyParse

    def getUnmodifiable(self) -> Self:
        """A read-only view, which shows later additions to this registry."""
        view = type(self)()
        view._by_number = self._by_number
        view._by_name = self._by_name
        view._snapshot = self._snapshot
        view._modifiable = False
        return view

    def findLiteExtensionByNumber(self, containingType: Any, number: int, /) -> Any:
        """The generated extension of this default instance's type, or None."""
        info = self._by_number.get((containingType.getDescriptorForType(), number))
        return None if info is None else info._extension

    def add(self, extension: _Extension, /) -> None:
        if not hasattr(not_none(extension, "extension"), "getMessageDefaultInstance"):
            raise TypeError(f"Expected an extension, got {type(extension).__name__}")
        field = extension.getDescriptor()
        default = None
        if field._message_type is not None:
            default = extension.getMessageDefaultInstance()
            if default is None:
                raise IllegalStateException(
                    "Registered message-type extension had null default instance: "
                    + field.getFullName()
                )
        self._register(ExtensionInfo(field, default, extension))

    def _register(self, info: ExtensionInfo) -> None:
        field = info.descriptor
        if not field.isExtension():
            raise IllegalArgumentException(
                "ExtensionRegistry.add() was given a FieldDescriptor for a regular "
                "(non-extension) field."
            )
        if not self._modifiable:
            raise UnsupportedOperationException("This registry is read-only")
        self._by_name[field.getFullName()] = info
        self._by_number[field.getContainingType(), field.getNumber()] = info
        self._snapshot[0] = None
        if field._is_named_by_its_type():
            self._by_name[field.getMessageType().getFullName()] = info


def snapshot_of(
    registry: ExtensionRegistryLite, make: Callable[[dict[Any, Any]], T]
) -> T | None:
    """`make` of a copy of the extensions by type and number; None if there are none."""
    snapshot: T | None = registry._snapshot[0]
    if snapshot is None and registry._by_number:
        snapshot = registry._snapshot[0] = make(registry._by_number.copy())
    return snapshot


class ExtensionRegistry(ExtensionRegistryLite):
    """Finds extensions by name or number. Without one they parse as unknown fields."""

    __module__ = "com.google.protobuf.ExtensionRegistry"
    __slots__ = ()

    ExtensionInfo: TypeAlias = _ExtensionInfo

    @staticmethod
    def newInstance() -> ExtensionRegistry:
        return ExtensionRegistry()

    @staticmethod
    def getEmptyRegistry() -> ExtensionRegistry:
        return _EMPTY

    @overload
    def add(self, extension: _Extension | FieldDescriptor, /) -> None: ...
    @overload
    def add(self, field: FieldDescriptor, defaultInstance: Any, /) -> None: ...
    def add(self, extension: Any, defaultInstance: Any = ABSENT, /) -> None:
        """Register a generated extension, or a field; a message field needs its default.

        Overloads:
            add(extension)
            add(field, defaultInstance)
        """
        if not isinstance(not_none(extension, "extension"), FieldDescriptor):
            if defaultInstance is not ABSENT:
                raise TypeError("A default instance goes only with a FieldDescriptor")
            super().add(extension)
        elif defaultInstance is ABSENT:
            if extension._message_type is not None:
                raise IllegalArgumentException(
                    "ExtensionRegistry.add() must be provided a default instance when "
                    "adding an embedded message extension."
                )
            self._register(ExtensionInfo(extension, None))
        elif extension._message_type is None:
            raise IllegalArgumentException(
                "ExtensionRegistry.add() provided a default instance for a non-message "
                "extension."
            )
        else:
            self._register(ExtensionInfo(extension, defaultInstance))

    def findImmutableExtensionByName(self, fullName: str, /) -> _ExtensionInfo | None:
        return self._by_name.get(fullName)

    def findImmutableExtensionByNumber(
        self, containingType: Descriptor, number: int, /
    ) -> _ExtensionInfo | None:
        return self._by_number.get((containingType, number))

    def getAllImmutableExtensionsByExtendedType(
        self, fullName: str, /
    ) -> _sets.JavaSet[_ExtensionInfo]:
        from jproto._java.mutable import HashSet

        return HashSet(
            info
            for (extended, _), info in self._by_number.items()
            if extended.getFullName() == fullName
        )

    @deprecated("Use findImmutableExtensionByName.")
    def findExtensionByName(self, fullName: str, /) -> _ExtensionInfo | None:
        return self._by_name.get(fullName)

    @deprecated("Use findImmutableExtensionByNumber.")
    def findExtensionByNumber(
        self, containingType: Descriptor, number: int, /
    ) -> _ExtensionInfo | None:
        return self._by_number.get((containingType, number))

    # Java's "mutable" API has no public generator. It sees only what a descriptor
    # registered, and of that only what needs no default instance.

    @deprecated("Use findImmutableExtensionByName.")
    def findMutableExtensionByName(self, fullName: str, /) -> _ExtensionInfo | None:
        return _if_mutable(self._by_name.get(fullName))

    @deprecated("Use findImmutableExtensionByNumber.")
    def findMutableExtensionByNumber(
        self, containingType: Descriptor, number: int, /
    ) -> _ExtensionInfo | None:
        return _if_mutable(self._by_number.get((containingType, number)))

    @deprecated("Use getAllImmutableExtensionsByExtendedType.")
    def getAllMutableExtensionsByExtendedType(
        self, fullName: str, /
    ) -> _sets.JavaSet[_ExtensionInfo]:
        found = self.getAllImmutableExtensionsByExtendedType(fullName)
        found.removeIf(lambda info: _if_mutable(info) is None)
        return found


def _if_mutable(info: ExtensionInfo | None) -> ExtensionInfo | None:
    if info and info._extension is None and info.defaultInstance is None:
        return info
    return None


_EMPTY = ExtensionRegistry().getUnmodifiable()
