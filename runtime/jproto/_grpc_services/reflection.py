"""Server reflection, which tells tools such as grpcurl of a server's schemas."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary

from io_.grpc import BindableService, ServerServiceDefinition, Status
from io_.grpc.reflection import v1, v1alpha
from io_.grpc.stub import StreamObserver
from jproto._grpc.api.services import SERVER
from jproto._grpc_services.schema_index import SchemaIndex, with_imports
from jproto._reflect.descriptors import FileDescriptor

_NO_SERVER = Status.FAILED_PRECONDITION.withDescription(
    "Reflection needs a server from ServerBuilder: a grpc.Server does not list its services"
)
_indexes: WeakKeyDictionary[object, SchemaIndex] = WeakKeyDictionary()


def _fail(response: Any, code: Status.Code, message: str) -> None:
    error = response.getErrorResponseBuilder()
    error.setErrorCode(code.value()).setErrorMessage(message)


def _describe(response: Any, file: FileDescriptor | None, sought: str) -> None:
    if file is None:
        _fail(response, Status.Code.NOT_FOUND, f"{sought} not found.")
    else:
        response.getFileDescriptorResponseBuilder().addAllFileDescriptorProto(
            [each.toProto().toByteString() for each in with_imports([file])]
        )


def _answer(index: SchemaIndex, request: Any, response: Any) -> None:
    """Fill the builder `response`. The two versions differ only in their package."""
    response.setValidHost(request.getHost()).setOriginalRequest(request)
    if request.hasFileByFilename():
        _describe(response, index.files.get(request.getFileByFilename()), "File")
    elif request.hasFileContainingSymbol():
        file = index.symbols.get(request.getFileContainingSymbol())
        _describe(response, file, "Symbol")
    elif request.hasFileContainingExtension():
        sought = request.getFileContainingExtension()
        files = index.extensions.get(sought.getContainingType(), {})
        _describe(response, files.get(sought.getExtensionNumber()), "Extension")
    elif request.hasAllExtensionNumbersOfType():
        name = request.getAllExtensionNumbersOfType()
        if name in index.extensions:
            numbers = response.getAllExtensionNumbersResponseBuilder()
            numbers.setBaseTypeName(name)
            numbers.addAllExtensionNumber(sorted(index.extensions[name]))
        else:
            _fail(response, Status.Code.NOT_FOUND, "Type not found.")
    elif request.hasListServices():
        listed = response.getListServicesResponseBuilder()
        for name in index.services:
            listed.addServiceBuilder().setName(name)
    else:
        kind = request.getMessageRequestCase()
        _fail(response, Status.Code.UNIMPLEMENTED, f"not implemented {kind}")


class _Questions:
    """Reads a request only while the client reads the answers, which can be large."""

    def __init__(self, response_class: Any, out: Any) -> None:
        self._response_class = response_class
        self._out = out
        self._expecting = False
        self._index: SchemaIndex | None = None
        server = SERVER.get()
        if server is None:
            out.onError(_NO_SERVER.asException())
            return
        if server not in _indexes:
            _indexes[server] = SchemaIndex(server.getServices())
        self._index = _indexes[server]
        out.disableAutoRequest()
        out.setOnReadyHandler(self._ask_if_ready)
        self._ask()

    def _ask(self) -> None:
        self._expecting = True
        self._out.request(1)

    def _ask_if_ready(self) -> None:
        if not self._expecting and self._out.isReady():
            self._ask()

    def onNext(self, request: Any, /) -> None:
        if self._index is not None:
            response = self._response_class.newBuilder()
            _answer(self._index, request, response)
            self._out.onNext(response.build())
            self._expecting = False
            self._ask_if_ready()

    def onError(self, error: BaseException, /) -> None:
        """The client is gone."""

    def onCompleted(self) -> None:
        if self._index is not None:
            self._out.onCompleted()


class ProtoReflectionServiceV1(v1.ServerReflectionGrpc.ServerReflectionImplBase):
    """The service `grpc.reflection.v1.ServerReflection`."""

    @staticmethod
    def newInstance() -> BindableService:
        return ProtoReflectionServiceV1()

    def serverReflectionInfo(
        self, responseObserver: StreamObserver[v1.ServerReflectionResponse], /
    ) -> StreamObserver[v1.ServerReflectionRequest]:
        return _Questions(v1.ServerReflectionResponse, responseObserver)


class _V1Alpha(v1alpha.ServerReflectionGrpc.ServerReflectionImplBase):
    def serverReflectionInfo(self, out: StreamObserver[Any], /) -> StreamObserver[Any]:
        return _Questions(v1alpha.ServerReflectionResponse, out)


class ProtoReflectionService:
    """The service `grpc.reflection.v1alpha.ServerReflection`, for older tools."""

    @staticmethod
    def newInstance() -> BindableService:
        return ProtoReflectionService()

    def bindService(self) -> ServerServiceDefinition:
        return _V1Alpha().bindService()
