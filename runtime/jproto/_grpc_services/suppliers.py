"""What `getSchemaDescriptor()` gives for services and methods that have a schema."""

from __future__ import annotations

from abc import abstractmethod
from typing import Protocol, runtime_checkable

from jproto._reflect.descriptors import (
    FileDescriptor,
    MethodDescriptor,
    ServiceDescriptor,
)


@runtime_checkable
class ProtoFileDescriptorSupplier(Protocol):
    """Leads to the file that declares a service."""

    @abstractmethod
    def getFileDescriptor(self) -> FileDescriptor: ...


@runtime_checkable
class ProtoServiceDescriptorSupplier(ProtoFileDescriptorSupplier, Protocol):
    """Leads to a service's declaration."""

    @abstractmethod
    def getServiceDescriptor(self) -> ServiceDescriptor: ...


@runtime_checkable
class ProtoMethodDescriptorSupplier(ProtoServiceDescriptorSupplier, Protocol):
    """Leads to a method's declaration."""

    @abstractmethod
    def getMethodDescriptor(self) -> MethodDescriptor: ...
