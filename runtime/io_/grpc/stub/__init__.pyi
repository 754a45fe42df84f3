# isort: skip_file
from .AbstractAsyncStub import AbstractAsyncStub as AbstractAsyncStub
from .AbstractBlockingStub import AbstractBlockingStub as AbstractBlockingStub
from .AbstractFutureStub import AbstractFutureStub as AbstractFutureStub
from .AbstractStub import AbstractStub as AbstractStub
from .BlockingClientCall import BlockingClientCall as BlockingClientCall
from .CallStreamObserver import CallStreamObserver as CallStreamObserver
from .ClientCallStreamObserver import (
    ClientCallStreamObserver as ClientCallStreamObserver,
)
from .ClientCalls import ClientCalls as ClientCalls
from .ClientResponseObserver import ClientResponseObserver as ClientResponseObserver
from .ListenableFuture import ListenableFuture as ListenableFuture
from .MetadataUtils import MetadataUtils as MetadataUtils
from .ServerCallStreamObserver import (
    ServerCallStreamObserver as ServerCallStreamObserver,
)
from .ServerCalls import ServerCalls as ServerCalls
from .StreamObserver import StreamObserver as StreamObserver
from .StreamObservers import StreamObservers as StreamObservers
