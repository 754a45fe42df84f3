"""`FileDescriptor`, the root of a file's descriptors."""

from __future__ import annotations

from _thread import RLock
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar

from jproto._deprecation import deprecated
from jproto._java.lists import FixedList, JavaList
from jproto._java.objects import not_none
from jproto._reflect import syntax
from jproto._reflect.declarations import read_file
from jproto._reflect.enum import EnumDescriptor
from jproto._reflect.errors import DescriptorValidationException
from jproto._reflect.features import edition_of, file_features
from jproto._reflect.field import FieldDescriptor
from jproto._reflect.generic import GenericDescriptor
from jproto._reflect.linking import link_services
from jproto._reflect.message import Descriptor
from jproto._reflect.pickling import reduce_file
from jproto._reflect.protos import DescriptorProtos, protos
from jproto._reflect.registry import ExtensionRegistry
from jproto._reflect.service import ServiceDescriptor
from jproto._wire.errors import InvalidProtocolBufferException

T = TypeVar("T")

_describing = RLock()


def _closure(
    files: Iterable[FileDescriptor],
    neighbours: Callable[[FileDescriptor], Iterable[FileDescriptor]],
) -> list[FileDescriptor]:
    found = list(dict.fromkeys(files))
    seen = set(found)
    for file in found:
        for neighbour in neighbours(file):
            if neighbour not in seen:
                seen.add(neighbour)
                found.append(neighbour)
    return found


class FileDescriptor(GenericDescriptor):
    """Describes a `.proto` file. Its messages and services are described on demand."""

    __slots__ = (
        "_built_from",
        "_dependencies",
        "_edition",
        "_enum_types",
        "_enums",
        "_extensions",
        "_features",
        "_generated_extensions",
        "_messages",
        "_module",
        "_package",
        "_pb",
        "_placeholder",
        "_plain",
        "_prefix",
        "_proto",
        "_public_dependencies",
        "_published",
        "_serialized",
        "_stripped_options",
        "_top_level",
        "_twin",
        "_undescribed",
        "_visible",
    )

    Syntax: TypeAlias = syntax.Syntax

    def __init__(
        self,
        serialized: bytes,
        dependencies: Sequence[FileDescriptor],
    ) -> None:
        self._serialized = serialized
        self._pb = pb = read_file(serialized)
        self._file = self
        self._name = self._full_name = pb.name
        self._package: str = pb.package
        self._prefix = self._package + "." if self._package else ""
        self._edition = edition_of(pb)
        self._features = file_features(pb)
        self._placeholder = self._plain = False
        self._proto: DescriptorProtos.FileDescriptorProto | None = None
        self._generated_extensions: Callable[[], Iterable[Any]] | None = None
        self._built_from: DescriptorProtos.FileDescriptorProto | None = None
        self._twin: int | None = None  # Given by its first pickle.
        self._module = ""  # That of its bindings, if it has any.
        self._published: dict[object, Any] = {}
        self._stripped_options: dict[GenericDescriptor, Any] = {}

        self._dependencies: JavaList[FileDescriptor] = FixedList(dependencies)
        by_name = {file._name: file for file in dependencies}
        names = dict(enumerate(pb.dependency))
        public = [by_name.get(names.get(index, "")) for index in pb.public_dependency]
        self._public_dependencies: JavaList[FileDescriptor] = FixedList(
            filter(None, public)
        )
        # The files whose types this one may name.
        self._visible: list[FileDescriptor] = [
            self,
            *_closure(dependencies, FileDescriptor.getPublicDependencies),
        ]

        # Types at any depth enter themselves here, by full name.
        self._messages: dict[str, Descriptor] = {}
        self._enums: dict[str, EnumDescriptor] = {}
        self._undescribed: dict[str, list[int]] = {}
        """The positions of top-level messages. Only a faulty file has two of a name."""
        message_names = pb.names_in("message_type")
        for index, name in enumerate(message_names):
            self._undescribed.setdefault(name, []).append(index)
        self._top_level: list[Any] = [None] * len(message_names)
        self._enum_types: JavaList[EnumDescriptor] = FixedList(
            [EnumDescriptor(enum, self, i) for i, enum in enumerate(pb.enum_type)]
        )
        self._extensions: JavaList[FieldDescriptor] = FixedList(
            [
                FieldDescriptor(extension, self, index, extension=True)
                for index, extension in enumerate(pb.extension)
            ]
        )

    @staticmethod
    def buildFrom(
        proto: DescriptorProtos.FileDescriptorProto,
        dependencies: Iterable[FileDescriptor],
        allowUnknownDependencies: bool = False,
        /,
    ) -> FileDescriptor:
        """Build a file's descriptors, or raise `DescriptorValidationException`.

        With `allowUnknownDependencies`, a type that cannot be found gets a placeholder.
        """
        from jproto._reflect import validation  # Generated files never need it.

        file = _unchecked(proto, dependencies)
        validation.check_and_link(file, allowUnknownDependencies)
        return file

    def _publish(self, key: object, value: T) -> T:
        """The first value given for `key`, so that racing threads agree without a lock."""
        first: T = self._published.setdefault(key, value)
        return first

    def _describe(self, name: str) -> None:
        """Describe a top-level message and the types in it, unless that has been done."""
        if name in self._undescribed:
            with _describing:
                for index in self._undescribed.get(name, ()):
                    pb = self._pb.item_of("message_type", index)
                    self._top_level[index] = Descriptor(pb, self, index)
                self._undescribed.pop(name, None)

    def _describe_around(self, full_name: str) -> None:
        if self._undescribed and full_name.startswith(self._prefix):
            self._describe(full_name[len(self._prefix) :].partition(".")[0])

    def _message_named(self, full_name: str) -> Descriptor | None:
        self._describe_around(full_name)
        return self._messages.get(full_name)

    def _enum_named(self, full_name: str) -> EnumDescriptor | None:
        self._describe_around(full_name)
        return self._enums.get(full_name)

    def _all_messages(self) -> dict[str, Descriptor]:
        """At any depth, by full name."""
        for name in self._undescribed.copy():
            self._describe(name)
        return self._messages

    @property
    def _message_types(self) -> JavaList[Descriptor]:
        found: JavaList[Descriptor] | None = self._published.get("messages")
        if found is None:
            self._all_messages()
            found = self._publish("messages", FixedList(self._top_level))
        return found

    @property
    def _services(self) -> JavaList[ServiceDescriptor]:
        found: JavaList[ServiceDescriptor] | None = self._published.get("services")
        if found is None:
            declared = enumerate(self._pb.service)
            found = FixedList([ServiceDescriptor(pb, self, i) for i, pb in declared])
            # `buildFrom` links those of other files itself, as it checks them.
            if self._module:
                link_services(found)
            found = self._publish("services", found)
        return found

    def _as_message(self) -> None:
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_file(self)

    def getPackage(self) -> str:
        return self._package

    @deprecated("Ask for a behaviour instead, as with hasPresence() or isClosed().")
    def getSyntax(self) -> syntax.Syntax:
        known = {"proto3": self.Syntax.PROTO3, "editions": self.Syntax.EDITIONS}
        return known.get(self._pb.syntax, self.Syntax.PROTO2)

    def getEdition(self) -> DescriptorProtos.Edition:
        """`EDITION_UNKNOWN` for proto2 and proto3, as in protobuf-java 3."""
        return self.toProto().getEdition()

    def getEditionName(self) -> str:
        """Such as `2023`; empty for proto2 and proto3."""
        name = self.getEdition().name().removeprefix("EDITION_")
        return "" if name == "UNKNOWN" else name

    def isPlaceholder(self) -> bool:
        return self._placeholder

    def getDependencies(self) -> JavaList[FileDescriptor]:
        return self._dependencies

    def getPublicDependencies(self) -> JavaList[FileDescriptor]:
        return self._public_dependencies

    def getMessageTypes(self) -> JavaList[Descriptor]:
        return self._message_types

    def getMessageTypeCount(self) -> int:
        return len(self._top_level)

    def getMessageType(self, index: int, /) -> Descriptor:
        return self._message_types.get(index)

    def getEnumTypes(self) -> JavaList[EnumDescriptor]:
        return self._enum_types

    def getEnumTypeCount(self) -> int:
        return len(self._enum_types)

    def getEnumType(self, index: int, /) -> EnumDescriptor:
        return self._enum_types.get(index)

    def getServices(self) -> JavaList[ServiceDescriptor]:
        return self._services

    def getServiceCount(self) -> int:
        return len(self._services)

    def getService(self, index: int, /) -> ServiceDescriptor:
        return self._services.get(index)

    def getExtensions(self) -> JavaList[FieldDescriptor]:
        return self._extensions

    def getExtensionCount(self) -> int:
        return len(self._extensions)

    def getExtension(self, index: int, /) -> FieldDescriptor:
        return self._extensions.get(index)

    def findMessageTypeByName(self, name: str, /) -> Descriptor | None:
        """The top-level message with this unqualified name, or None."""
        if "." in not_none(name, "name"):
            return None
        return self._message_named(self._prefix + name)

    def findEnumTypeByName(self, name: str, /) -> EnumDescriptor | None:
        if "." in not_none(name, "name"):
            return None
        return self._enum_named(self._prefix + name)

    def findServiceByName(self, name: str, /) -> ServiceDescriptor | None:
        not_none(name, "name")
        return next((found for found in self._services if found._name == name), None)

    def findExtensionByName(self, name: str, /) -> FieldDescriptor | None:
        by_name: dict[str, FieldDescriptor] | None = self._published.get("extensions")
        if by_name is None:
            by_name = {extension._name: extension for extension in self._extensions}
            self._publish("extensions", by_name)
        return by_name.get(not_none(name, "name"))

    def toProto(self) -> DescriptorProtos.FileDescriptorProto:
        if self._proto is None:
            self._proto = self._publish("proto", self._parse_proto())
        return self._proto

    def _parse_proto(self) -> DescriptorProtos.FileDescriptorProto:
        """Parses with every extension in reach, so that custom options can be read."""
        registry = ExtensionRegistry.newInstance()
        # Nearest last, so that it wins where two files use one number.
        for file in reversed(_closure([self], lambda file: file._visible)):
            if file._generated_extensions is not None:
                for extension in file._generated_extensions():
                    registry.add(extension)
        parser = protos().FileDescriptorProto.parser()
        proto: DescriptorProtos.FileDescriptorProto = parser.parsePartialFrom(
            self._serialized, registry
        )
        return proto

    def getOptions(self) -> DescriptorProtos.FileOptions:
        options: DescriptorProtos.FileOptions = self._options()
        return options

    def copyHeadingTo(
        self, builder: DescriptorProtos.FileDescriptorProto.Builder, /
    ) -> None:
        """Copy the name, package, syntax, edition and options."""
        proto = self.toProto()
        not_none(builder, "builder").setName(self._name).setSyntax(proto.getSyntax())
        if self._package:
            builder.setPackage(self._package)
        if proto.getSyntax() == "editions":
            builder.setEdition(proto.getEdition())
        options = proto.getOptions()
        if options != options.getDefaultInstanceForType():
            builder.setOptions(options)

    @staticmethod
    def internalUpdateFileDescriptor(
        file: FileDescriptor, registry: ExtensionRegistry, /
    ) -> None:
        """Make the registry's extensions readable as the file's custom options."""
        proto = not_none(file, "file").toProto()
        parser = proto.getParserForType()
        registry = not_none(registry, "registry")
        file._proto = parser.parsePartialFrom(proto.toByteArray(), registry)
        file._stripped_options = {}

    def resolveAllFeaturesImmutable(self) -> None:
        """Does nothing: features are resolved as descriptors are built."""


def _unchecked(
    proto: DescriptorProtos.FileDescriptorProto, dependencies: Iterable[FileDescriptor]
) -> FileDescriptor:
    """The file for the arguments of `buildFrom`, not yet linked."""
    if not isinstance(not_none(proto, "proto"), protos().FileDescriptorProto):
        kind = type(proto)
        raise TypeError(
            "Expected a com.google.protobuf.DescriptorProtos.FileDescriptorProto, "
            f"got {kind.__module__}.{kind.__qualname__}"
        )
    imports = list(not_none(dependencies, "dependencies"))
    for dependency in imports:
        if not isinstance(not_none(dependency, "A dependency"), FileDescriptor):
            raise TypeError(f"A dependency must be a FileDescriptor: {dependency!r}")
    try:
        file = FileDescriptor(proto.toByteArray(), imports)
    except InvalidProtocolBufferException as error:
        raise DescriptorValidationException(
            proto.getName(), proto, "The file is nested too deeply or has bad options."
        ) from error
    file._proto = file._built_from = proto
    return file
