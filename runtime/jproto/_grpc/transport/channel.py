"""`ManagedChannel` and its builder."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Self, TypeVar

from jproto._grpc import checks
from jproto._grpc.api import interceptors
from jproto._grpc.api.attributes import SecurityLevel
from jproto._grpc.api.call_options import CallOptions
from jproto._grpc.api.calls import Channel, ClientCall, ClientInterceptor
from jproto._grpc.api.connectivity import ConnectivityState
from jproto._grpc.api.metadata import Pairs
from jproto._grpc.api.methods import MethodDescriptor
from jproto._grpc.api.status import Status
from jproto._grpc.callbacks import Callbacks
from jproto._grpc.threads import Runnable, runnable
from jproto._grpc.transport import service_config
from jproto._grpc.transport.credentials import (
    ChannelCredentials,
    InsecureChannelCredentials,
    TlsChannelCredentials,
)
from jproto._grpc.transport.link import Link
from jproto._grpc.transport.routes import OwnRoute
from jproto._grpc.transport.settings import Settings, host_and_port
from jproto._grpc.transport.termination import Termination
from jproto._grpc.workers import Workers
from jproto._java.time_unit import TimeUnit
from jproto._lang import IllegalArgumentException

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")


class ManagedChannel(Channel):
    """A channel that connects when needed, and lives until it is shut down."""

    def __init__(self, link: Link, route: OwnRoute, front: Channel, /) -> None:
        self._link = link
        self._route = route
        self._watchers: dict[object, Runnable] = {}
        self._front = front
        self._termination = Termination()

    def newCall(
        self, method: MethodDescriptor[ReqT, RespT], options: CallOptions, /
    ) -> ClientCall[ReqT, RespT]:
        return self._front.newCall(method, options)

    def _call_directly(
        self,
        method: MethodDescriptor[ReqT, RespT],
        options: CallOptions,
        request: ReqT,
        headers: Pairs,
    ) -> tuple[RespT] | None:
        return self._front._call_directly(method, options, request, headers)

    def authority(self) -> str:
        return self._link.authority()

    def getState(self, requestConnection: bool, /) -> ConnectivityState:
        """With True, an idle channel begins to connect."""
        if not self.isShutdown():
            with suppress(ValueError):  # It has just been closed.
                return self._route.state(requestConnection)
        return ConnectivityState.SHUTDOWN

    def notifyWhenStateChanged(
        self, source: ConnectivityState, callback: Runnable, /
    ) -> None:
        """Run `callback` once, on the executor, when the state is other than `source`."""
        checks.instance(source, ConnectivityState, "The state")
        key = object()
        self._watchers[key] = runnable(callback, "The callback")
        if self.getState(False) is not source:
            self._notify(key)
        elif source is not ConnectivityState.SHUTDOWN:
            with suppress(ValueError):  # A shutdown has just notified it.
                self._route.watch(source, partial(self._notify, key))

    def _notify(self, key: object) -> None:
        if (callback := self._watchers.pop(key, None)) is not None:
            Callbacks(self._link.workers, self._link.execute).post(callback)

    def shutdown(self) -> Self:
        """Refuse new calls, and close once the running ones are over."""
        self._link.refuse_calls()
        self._termination.begin(self._close_when_drained)
        for key in self._watchers.copy():
            self._notify(key)
        return self

    def _close_when_drained(self) -> None:
        self._link.drained.wait()
        self._route.close()
        self._link.workers.close()

    def shutdownNow(self) -> Self:
        """Also end the running calls, with UNAVAILABLE."""
        self._link.abort_calls()
        return self.shutdown()

    def isShutdown(self) -> bool:
        return self._link.refusal is not None

    def isTerminated(self) -> bool:
        return self._termination.is_done()

    def awaitTermination(self, timeout: int, unit: TimeUnit, /) -> bool:
        return self._termination.wait(timeout, unit)


class ManagedChannelBuilder(Settings):
    """Builds a channel, which uses TLS unless `usePlaintext()` is called."""

    def __init__(
        self, target: str, credentials: ChannelCredentials | None = None, /
    ) -> None:
        super().__init__()
        if not checks.instance(target, str, "The target"):
            raise IllegalArgumentException("The target is empty")
        self._target = target
        self._authority = target.rpartition("/")[2]
        self._credentials = credentials
        self._has_own_credentials = credentials is not None
        self._interceptors: list[ClientInterceptor] = []
        # As in Java, channels share neither connections nor their delays to reconnect.
        self._set("use_local_subchannel_pool", 1)
        # Java obeys neither http_proxy nor https_proxy. This one is meant for gRPC alone.
        self._set("enable_http_proxy", int("grpc_proxy" in os.environ))
        self._config: dict[str, Any] = {}
        self._policy = "pick_first"
        self._max_attempts: int | None = None

    @staticmethod
    def forAddress(host: str, port: int, /) -> ManagedChannelBuilder:
        return ManagedChannelBuilder(dns_target(host, port))

    @staticmethod
    def forTarget(target: str, /) -> ManagedChannelBuilder:
        """A channel to `host:port`, or to a URI that grpcio can resolve."""
        return ManagedChannelBuilder(target)

    def _secure_with(self, credentials: ChannelCredentials) -> Self:
        checks.state(
            not self._has_own_credentials,
            "Cannot change security when using ChannelCredentials",
        )
        self._credentials = credentials
        return self

    def usePlaintext(self) -> Self:
        return self._secure_with(InsecureChannelCredentials.create())

    def useTransportSecurity(self) -> Self:
        return self._secure_with(TlsChannelCredentials.create())

    def intercept(
        self, /, *added: ClientInterceptor | Iterable[ClientInterceptor]
    ) -> Self:
        """Add interceptors. The last is called first."""
        self._interceptors += interceptors.checked(added)
        return self

    def userAgent(self, agent: str | None, /) -> Self:
        return self._set("primary_user_agent", agent or "")

    def overrideAuthority(self, authority: str, /) -> Self:
        """Set the name that calls are addressed to, and that the certificate must have."""
        self._authority = checks.instance(authority, str, "The authority")
        return self._set("default_authority", authority)

    def defaultLoadBalancingPolicy(self, policy: str, /) -> Self:
        self._policy = checks.instance(policy, str, "The policy")
        return self._set("lb_policy_name", policy)

    def defaultServiceConfig(self, config: Mapping[str, Any] | None, /) -> Self:
        """Set retry policies and the like, in the form of their JSON. `build` checks it."""
        if config is not None:
            checks.instance(config, Mapping, "The config")
        self._config = service_config.copied(config or {})
        return self

    def disableServiceConfigLookUp(self) -> Self:
        """Take no service config from the name resolver."""
        return self._set("service_config_disable_resolution", 1)

    def maxRetryAttempts(self, count: int, /) -> Self:
        """Lower the `maxAttempts` of every retry policy. grpcio makes at most five."""
        self._max_attempts = checks.at_least(0, count, "The number of attempts")
        return self

    def enableRetry(self) -> Self:
        return self._set("enable_retries", 1)

    def disableRetry(self) -> Self:
        return self._set("enable_retries", 0)

    def idleTimeout(self, duration: int, unit: TimeUnit, /) -> Self:
        return self._set_time("client_idle_timeout_ms", duration, unit)

    def keepAliveWithoutCalls(self, enable: bool, /) -> Self:
        return self._set("keepalive_permit_without_calls", int(enable))

    def _precheck(self, options: CallOptions) -> Status | None:
        """Why a call is bound to fail, if that is known without trying."""
        return None

    def build(self) -> ManagedChannel:
        target, arguments = self._target, list(self._arguments.items())
        credentials = self._credentials or TlsChannelCredentials.create()
        native = credentials._native
        service_config.check_policy(self._policy)
        if self._config:
            retries = self._arguments.get("grpc.enable_retries") != 0
            config = service_config.as_json(self._config, retries, self._max_attempts)
            arguments.append(("grpc.service_config", config))

        def connect(api: Any, max_inbound: int) -> Any:
            options = [*arguments, ("grpc.max_receive_message_length", max_inbound)]
            if native is None:
                return api.insecure_channel(target, options)
            return api.secure_channel(target, native, options)

        route = OwnRoute(connect, self._max_inbound)
        link = Link(
            route,
            self._authority,
            Workers(self._max_threads),
            self._execute,
            self._precheck,
            credentials._for_calls,
            SecurityLevel.PRIVACY_AND_INTEGRITY if native else SecurityLevel.NONE,
        )
        # One that is dropped without a shutdown must not keep its connection.
        route.close_with(link)
        front = interceptors.ClientInterceptors.intercept(link, self._interceptors)
        return ManagedChannel(link, route, front)


def dns_target(host: str, port: int) -> str:
    # With its scheme, or a host named "unix" would be taken for one.
    return f"dns:///{host_and_port(host, port)}"
