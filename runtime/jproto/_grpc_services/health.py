"""The service `grpc.health.v1.Health`, and the statuses that it reports."""

from __future__ import annotations

import logging
import threading
from contextlib import suppress
from typing import Any, ClassVar

from io_.grpc import BindableService, Context, Status, StatusRuntimeException
from io_.grpc.health.v1 import HealthCheckRequest, HealthCheckResponse, HealthGrpc
from io_.grpc.health.v1.HealthCheckResponse import ServingStatus
from io_.grpc.stub import StreamObserver, StreamObservers
from jproto._grpc import checks

_log = logging.getLogger("io_.grpc")


def _own(status: Any) -> ServingStatus:
    """Bindings under a prefix have an enum of their own, so the name decides."""
    describe = getattr(status, "getDescriptorForType", None)
    name = ServingStatus.getDescriptor().getFullName()
    if describe is not None and describe().getFullName() == name:
        status = ServingStatus.forNumber(status.getNumber())
    own: ServingStatus = checks.instance(status, ServingStatus, "The status")
    return own


def _response(status: ServingStatus) -> HealthCheckResponse:
    return HealthCheckResponse.newBuilder().setStatus(status).build()


class _Health(HealthGrpc.HealthImplBase):
    def __init__(self) -> None:
        self.statuses = {"": ServingStatus.SERVING}
        # Keeps each watcher's messages in order. A signal handler may enter it again.
        self.lock = threading.RLock()
        self._watchers: dict[object, tuple[str, StreamObserver[Any]]] = {}

    def check(
        self, request: HealthCheckRequest, out: StreamObserver[HealthCheckResponse], /
    ) -> None:
        status = self.statuses.get(request.getService())
        if status is None:
            reason = f"unknown service {request.getService()}"
            out.onError(Status.NOT_FOUND.withDescription(reason).asException())
        else:
            StreamObservers.nextAndComplete(out, _response(status))

    def watch(
        self, request: HealthCheckRequest, out: StreamObserver[HealthCheckResponse], /
    ) -> None:
        key = object()
        with self.lock:
            self._tell(out, request.getService())
            self._watchers[key] = request.getService(), out
        # Without the lock, since a thread of the transport may run it.
        Context.current().addListener(
            lambda _: self._watchers.pop(key), lambda task: task()
        )

    def change(self, service: str, status: ServingStatus | None) -> None:
        """The caller holds the lock."""
        if self.statuses.get(service) is status:
            return
        if status is None:
            del self.statuses[service]
        else:
            self.statuses[service] = status
        for watched, out in self._watchers.copy().values():
            if watched == service:
                self._tell(out, service)

    def _tell(self, out: StreamObserver[HealthCheckResponse], service: str) -> None:
        status = self.statuses.get(service, ServingStatus.SERVICE_UNKNOWN)
        with suppress(StatusRuntimeException):  # Its call has just been cancelled.
            out.onNext(_response(status))


class HealthStatusManager:
    """Sets what the health service says of each service. Any thread may use it."""

    SERVICE_NAME_ALL_SERVICES: ClassVar[str] = ""
    """Stands for the whole server, which starts as SERVING."""

    def __init__(self) -> None:
        self._health = _Health()
        self._terminal = False

    def getHealthService(self) -> BindableService:
        return self._health

    def setStatus(self, service: str, status: ServingStatus, /) -> None:
        self._change(service, _own(status))

    def clearStatus(self, service: str, /) -> None:
        """Make `service` unknown again."""
        self._change(service, None)

    def enterTerminalState(self) -> None:
        """Make every known service NOT_SERVING, and ignore all later changes."""
        with self._health.lock:
            self._terminal = True
            for service in list(self._health.statuses):
                self._health.change(service, ServingStatus.NOT_SERVING)

    def _change(self, service: str, status: ServingStatus | None) -> None:
        checks.instance(service, str, "The service's name")
        with self._health.lock:
            if self._terminal:
                _log.info("The health of %r stays as it is: shutting down", service)
            else:
                self._health.change(service, status)
