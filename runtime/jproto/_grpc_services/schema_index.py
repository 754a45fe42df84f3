"""Finds the files of a server's schemas by what they declare."""

from __future__ import annotations

from collections.abc import Iterable

from io_.grpc import ServerServiceDefinition
from jproto._grpc_services.suppliers import ProtoFileDescriptorSupplier
from jproto._reflect.descriptors import Descriptor, FieldDescriptor, FileDescriptor


def with_imports(roots: Iterable[FileDescriptor]) -> list[FileDescriptor]:
    """One file of each name: `roots`, and then what they import, the nearest first."""
    found: dict[str, FileDescriptor] = {}
    waiting = list(roots)
    for file in waiting:
        if file.getName() not in found:
            found[file.getName()] = file
            waiting += file.getDependencies()
    return list(found.values())


class SchemaIndex:
    """Covers the services that have a schema, and all that those import."""

    def __init__(self, services: Iterable[ServerServiceDefinition]) -> None:
        described = {
            service.getName(): schema.getFileDescriptor()
            for service in (each.getServiceDescriptor() for each in services)
            if isinstance(
                schema := service.getSchemaDescriptor(), ProtoFileDescriptorSupplier
            )
        }
        self.services = list(described)
        self.files = {file.getName(): file for file in with_imports(described.values())}
        self.symbols: dict[str, FileDescriptor] = {}
        self.extensions: dict[str, dict[int, FileDescriptor]] = {}
        """By the name of the extended type, and then by number."""
        for file in self.files.values():
            self._add(file)

    def _add(self, file: FileDescriptor) -> None:
        names = []
        for service in file.getServices():
            names.append(service.getFullName())
            names += (method.getFullName() for method in service.getMethods())
        messages: list[Descriptor] = list(file.getMessageTypes())
        extensions: list[FieldDescriptor] = list(file.getExtensions())
        for message in messages:
            names.append(message.getFullName())
            messages += message.getNestedTypes()
            extensions += message.getExtensions()
        for name in names:
            self.symbols.setdefault(name, file)
        for field in extensions:
            extended = field.getContainingType().getFullName()
            self.extensions.setdefault(extended, {}).setdefault(field.getNumber(), file)
