"""All that generated `FooGrpc` modules use of the runtime. No other binding imports it.

As in the parent package, none of these names may change, nor may a stub's attributes
`_stub_channel` and `_stub_options`.
"""

from jproto._grpc.api.methods import MethodDescriptor, ServiceDescriptor
from jproto._grpc.api.services import BindableService, ServerServiceDefinition
from jproto._grpc.stub.blocking import BlockingClientCall, ResponseIterator
from jproto._grpc.stub.client_calls import ClientCalls
from jproto._grpc.stub.future import ListenableFuture
from jproto._grpc.stub.generated import Service, overloads_inherited
from jproto._grpc.stub.observers import ClientCallStreamObserver, StreamObserver
from jproto._grpc.stub.server_calls import ServerCalls
from jproto._grpc.stub.stubs import (
    AbstractAsyncStub,
    AbstractBlockingStub,
    AbstractFutureStub,
    AnyChannel,
)
from jproto._java.iterators import JavaIterator

__all__ = [
    "AbstractAsyncStub",
    "AbstractBlockingStub",
    "AbstractFutureStub",
    "AnyChannel",
    "BindableService",
    "BlockingClientCall",
    "ClientCallStreamObserver",
    "ClientCalls",
    "JavaIterator",
    "ListenableFuture",
    "MethodDescriptor",
    "ResponseIterator",
    "ServerCalls",
    "ServerServiceDefinition",
    "Service",
    "ServiceDescriptor",
    "StreamObserver",
    "overloads_inherited",
]
