"""What all descriptors share."""

from __future__ import annotations

from operator import methodcaller
from typing import TYPE_CHECKING, Any, Self

from jproto._class_modules import LazyModule
from jproto._lang import JavaObject

if TYPE_CHECKING:
    from jproto._reflect import file as _file_module
else:
    _file_module = LazyModule("jproto._reflect.file")

PUBLIC_MODULE = "com.google.protobuf.Descriptors"


class GenericDescriptor(JavaObject):
    """A named part of a schema. Descriptors are immutable and compare by identity."""

    __module__ = PUBLIC_MODULE
    __slots__ = ("__weakref__", "_file", "_full_name", "_name")

    _file: _file_module.FileDescriptor
    _full_name: str
    _name: str

    def __init_subclass__(cls) -> None:
        cls.__module__ = PUBLIC_MODULE

    def getName(self) -> str:
        return self._name

    def getFullName(self) -> str:
        return self._full_name

    def getFile(self) -> _file_module.FileDescriptor:
        return self._file

    def toProto(self) -> Any:
        raise NotImplementedError

    def _options(self) -> Any:
        """The proto's options without `features`, which mean nothing unresolved."""
        options = self.toProto().getOptions()
        if not options.hasFeatures():
            return options
        stripped = self._file._stripped_options
        return stripped.get(self) or stripped.setdefault(
            self, options.toBuilder().clearFeatures().buildPartial()
        )

    def equals(self, other: object, /) -> bool:
        return self is other

    def hashCode(self) -> int:
        return hash(self) & 0x7FFFFFFF

    def toString(self) -> str:
        return repr(self)

    def __str__(self) -> str:
        return self.toString()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._full_name}>"

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _route(self) -> tuple[GenericDescriptor, str, int]:
        """Who holds it, and the method and the argument that give it."""
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        holder, method, argument = self._route()
        return methodcaller(method, argument), (holder,)
