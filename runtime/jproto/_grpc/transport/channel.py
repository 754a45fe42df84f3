"""`ManagedChannel` and its builder."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any, Self, TypeVar

import grpc
from jproto._grpc import checks
from jproto._grpc.api import interceptors
from jproto._grpc.api.call_options import CallOptions
from jproto._grpc.api.calls import Channel, ClientCall, ClientInterceptor
from jproto._grpc.api.metadata import Pairs
from jproto._grpc.api.methods import MethodDescriptor
from jproto._grpc.api.status import Status
from jproto._grpc.threads import Workers
from jproto._grpc.transport.credentials import (
    ChannelCredentials,
    InsecureChannelCredentials,
    TlsChannelCredentials,
)
from jproto._grpc.transport.link import Link
from jproto._grpc.transport.settings import Settings, host_and_port
from jproto._grpc.transport.termination import Termination
from jproto._java.time_unit import TimeUnit
from jproto._lang import IllegalArgumentException

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")


class ManagedChannel(Channel):
    """A channel that connects when needed, and lives until it is shut down."""

    def __init__(self, link: Link, front: Channel, /) -> None:
        self._link = link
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

    def shutdown(self) -> Self:
        """Refuse new calls, and close once the running ones are over."""
        self._link.refuse_calls()
        self._termination.begin(self._link.close_when_drained)
        return self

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
        return self._set("lb_policy_name", checks.instance(policy, str, "The policy"))

    def defaultServiceConfig(self, config: Mapping[str, Any] | None, /) -> Self:
        """Set retry policies and the like, in the form of their JSON."""
        return self._set("service_config", json.dumps(_as_json(config or {})))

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
        native = (self._credentials or TlsChannelCredentials.create())._native

        def connect(max_inbound: int) -> grpc.Channel:
            options = [*arguments, ("grpc.max_receive_message_length", max_inbound)]
            if native is None:
                return grpc.insecure_channel(target, options)
            return grpc.secure_channel(target, native, options)

        link = Link(
            connect,
            self._authority,
            self._max_inbound,
            Workers(),
            self._execute,
            self._precheck,
        )
        front = interceptors.ClientInterceptors.intercept(link, self._interceptors)
        return ManagedChannel(link, front)


def dns_target(host: str, port: int) -> str:
    # With its scheme, or a host named "unix" would be taken for one.
    return f"dns:///{host_and_port(host, port)}"


def _as_json(value: Any) -> Any:
    """Java demands doubles for all numbers, and grpcio refuses `3.0` for a count."""
    if isinstance(value, Mapping):
        return {key: _as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_json(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
