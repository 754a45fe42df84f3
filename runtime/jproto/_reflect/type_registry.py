"""`TypeRegistry`: the message types that an `Any` may hold."""

from __future__ import annotations

from collections.abc import Iterable

from jproto._java.objects import not_none
from jproto._lang import IllegalStateException, JavaObject
from jproto._reflect.descriptors import Descriptor, FileDescriptor
from jproto._wire.errors import InvalidProtocolBufferException


class TypeRegistry(JavaObject):
    """Finds message types by their full name."""

    __module__ = "com.google.protobuf.TypeRegistry"
    __slots__ = ("_types",)

    def __init__(self, types: dict[str, Descriptor]) -> None:
        self._types = types

    @staticmethod
    def getEmptyTypeRegistry() -> TypeRegistry:
        return _EMPTY

    @staticmethod
    def newBuilder() -> TypeRegistry.Builder:
        return TypeRegistry.Builder()

    def find(self, name: str, /) -> Descriptor | None:
        return self._types.get(name)

    def getDescriptorForTypeUrl(self, typeUrl: str, /) -> Descriptor | None:
        """The type that the URL's last segment names, or None."""
        _, slash, name = not_none(typeUrl, "typeUrl").rstrip("/").rpartition("/")
        if not slash:
            raise InvalidProtocolBufferException(f"Invalid type url found: {typeUrl}")
        return self.find(name)

    class Builder(JavaObject):
        """Collects types. It can build only once."""

        __module__ = "com.google.protobuf.TypeRegistry"
        __slots__ = ("_built", "_files", "_types")

        def __init__(self) -> None:
            self._types: dict[str, Descriptor] = {}
            self._files: set[str] = set()
            self._built = False

        def add(
            self, messageTypes: Descriptor | Iterable[Descriptor], /
        ) -> TypeRegistry.Builder:
            """Add every message of these types' files and of all that they import."""
            if self._built:
                raise IllegalStateException(
                    "A TypeRegistry.Builder can only be used once."
                )
            if not isinstance(messageTypes, Iterable):
                messageTypes = [messageTypes]
            for message in messageTypes:
                if not isinstance(not_none(message, "A message type"), Descriptor):
                    raise TypeError(f"Expected a Descriptor, got {message!r}")
                self._add_file(message.getFile())
            return self

        def _add_file(self, root: FileDescriptor) -> None:
            # Imports first, since the first type of a name wins. No recursion,
            # since a chain of imports may be long.
            pending = [(root, False)]
            while pending:
                file, imports_done = pending.pop()
                if imports_done:
                    for name, message in file._all_messages().items():
                        self._types.setdefault(name, message)
                elif file.getName() not in self._files:
                    self._files.add(file.getName())
                    pending.append((file, True))
                    pending += [(d, False) for d in reversed(file.getDependencies())]

        def build(self) -> TypeRegistry:
            self._built = True
            return TypeRegistry(self._types)


_EMPTY = TypeRegistry({})
