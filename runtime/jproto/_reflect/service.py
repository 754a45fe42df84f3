"""`ServiceDescriptor` and `MethodDescriptor`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jproto._class_modules import LazyModule
from jproto._java.lists import FixedList, JavaList
from jproto._reflect.declarations import Declaration
from jproto._reflect.generic import GenericDescriptor
from jproto._reflect.protos import DescriptorProtos

if TYPE_CHECKING:
    from jproto._reflect import file as _file
    from jproto._reflect import message as _message
else:
    _file = LazyModule("jproto._reflect.file")
    _message = LazyModule("jproto._reflect.message")


class ServiceDescriptor(GenericDescriptor):
    """Describes a service."""

    __slots__ = ("_by_name", "_index", "_methods")

    def __init__(
        self,
        pb: Declaration,
        file: _file.FileDescriptor,
        index: int,
    ) -> None:
        self._file = file
        self._index = index
        self._name = pb.name
        self._full_name = file._prefix + self._name
        self._methods = FixedList(
            [MethodDescriptor(method, self, i) for i, method in enumerate(pb.method)]
        )
        self._by_name = {method._name: method for method in self._methods}

    def _route(self) -> tuple[GenericDescriptor, str, int]:
        return self._file, "getService", self._index

    def getIndex(self) -> int:
        return self._index

    def getMethods(self) -> JavaList[MethodDescriptor]:
        return self._methods

    def getMethodCount(self) -> int:
        return len(self._methods)

    def getMethod(self, index: int, /) -> MethodDescriptor:
        return self._methods.get(index)

    def findMethodByName(self, name: str, /) -> MethodDescriptor | None:
        return self._by_name.get(name)

    def toProto(self) -> DescriptorProtos.ServiceDescriptorProto:
        return self._file.toProto().getService(self._index)

    def getOptions(self) -> DescriptorProtos.ServiceOptions:
        options: DescriptorProtos.ServiceOptions = self._options()
        return options


class MethodDescriptor(GenericDescriptor):
    """Describes one method of a service."""

    __slots__ = ("_index", "_input_type", "_output_type", "_pb", "_service")

    _input_type: _message.Descriptor
    _output_type: _message.Descriptor

    def __init__(
        self,
        pb: Declaration,
        service: ServiceDescriptor,
        index: int,
    ) -> None:
        self._pb = pb
        self._service = service
        self._index = index
        self._file = service._file
        self._name = pb.name
        self._full_name = f"{service._full_name}.{self._name}"

    def _route(self) -> tuple[GenericDescriptor, str, int]:
        return self._service, "getMethod", self._index

    def getIndex(self) -> int:
        return self._index

    def getService(self) -> ServiceDescriptor:
        return self._service

    def getInputType(self) -> _message.Descriptor:
        return self._input_type

    def getOutputType(self) -> _message.Descriptor:
        return self._output_type

    def isClientStreaming(self) -> bool:
        return bool(self._pb.client_streaming)

    def isServerStreaming(self) -> bool:
        return bool(self._pb.server_streaming)

    def toProto(self) -> DescriptorProtos.MethodDescriptorProto:
        return self._service.toProto().getMethod(self._index)

    def getOptions(self) -> DescriptorProtos.MethodOptions:
        options: DescriptorProtos.MethodOptions = self._options()
        return options
