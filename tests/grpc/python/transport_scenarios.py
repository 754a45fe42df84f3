"""Settings and states of channels and servers. Each yields what it sees, as text.

`side(name)` is jproto's class of that Java name, or grpc-java's.
"""

import queue
import socket
from contextlib import contextmanager
from functools import partial

import certificates
from h2.events import DataReceived, PingReceived
from raw_http2 import overhear
from service_scenarios import kind, outcome
from service_sides import HOST, PATIENCE

SCENARIOS = {}


def scenario(function):
    SCENARIOS[function.__name__] = function
    return function


def unit(side, name):
    return getattr(side("java.util.concurrent.TimeUnit"), name)


@contextmanager
def stopping(side, channel_or_server):
    try:
        yield channel_or_server
    finally:
        channel_or_server.shutdownNow()
        assert channel_or_server.awaitTermination(PATIENCE, unit(side, "SECONDS"))


def serving(side, builder=None, intercept=None):
    """A server of the health service."""
    builder = builder or side.server_builder()
    health = side("io.grpc.protobuf.services.HealthStatusManager")()
    builder.addService(health.getHealthService())
    if intercept:
        interceptor = "io.grpc.ServerInterceptor"
        builder.intercept(side.implement(interceptor, interceptCall=intercept))
    return stopping(side, builder.build().start())


def channel_to(side, port, credentials=None):
    credentials = credentials or side("io.grpc.InsecureChannelCredentials").create()
    return side.channel_builder(port, credentials)


def check(side, channel):
    """The code of a health check."""
    stub = side("io.grpc.health.v1.HealthGrpc").newBlockingStub(channel)
    request = side("io.grpc.health.v1.HealthCheckRequest").getDefaultInstance()
    try:
        stub.withDeadlineAfter(PATIENCE, unit(side, "SECONDS")).check(request)
    except Exception as error:
        return error.getStatus().getCode().name()
    return "OK"


def check_once(side, builder):
    with stopping(side, builder.build()) as channel:
        return check(side, channel)


def policy(**changes):
    retry = {"maxAttempts": 4, "initialBackoff": "0.001s", "maxBackoff": "0.001s"}
    retry |= {"backoffMultiplier": 1, "retryableStatusCodes": ["UNAVAILABLE"]}
    return {"methodConfig": [{"name": [{}], "retryPolicy": retry | changes}]}


def built(side, builder):
    try:
        with stopping(side, builder.build()):
            return "built"
    except Exception as error:
        return kind(error)


@contextmanager
def unanswered_port():
    with socket.create_server((HOST, 0)) as listener:
        listener.settimeout(PATIENCE)
        yield listener, listener.getsockname()[1]


@scenario
def a_config_is_checked_when_the_channel_is_built(side):
    configs = {
        "valid": policy(),
        "codes as numbers": policy(retryableStatusCodes=[14, 8.0]),
        "unknown field": {"colour": "green"},
        "round robin": {"loadBalancingConfig": [{"other": {}}, {"round_robin": {}}]},
        "one attempt": policy(maxAttempts=1),
        "no such code": policy(retryableStatusCodes=["LATER"]),
        "no such number": policy(retryableStatusCodes=[17]),
        "OK as a code": policy(retryableStatusCodes=["OK"]),
        "no duration": policy(initialBackoff="soon"),
        "no list": {"methodConfig": "all"},
        "a name twice": {"methodConfig": [{"name": [{"service": "a"}] * 2}]},
        "no known balancer": {"loadBalancingConfig": [{"other": {}}]},
    }
    with unanswered_port() as (_, port):
        for name, config in configs.items():
            builder = channel_to(side, port).defaultServiceConfig(side.config(config))
            yield f"{name}: {built(side, builder)}"


@scenario
def hedging(side):
    hedge = {"maxAttempts": 2, "hedgingDelay": "1s"}
    config = side.config({"methodConfig": [{"name": [{}], "hedgingPolicy": hedge}]})
    with unanswered_port() as (_, port):
        yield built(side, channel_to(side, port).defaultServiceConfig(config))


@scenario
def an_unknown_balancing_policy(side):
    with serving(side) as server:
        builder = channel_to(side, server.getPort()).defaultLoadBalancingPolicy("other")
        yield outcome(check_once, side, builder, words=False)


@scenario
def retries(side):
    attempts = []

    def fail(call, headers, next):
        attempts.append(1)
        call.close(side("io.grpc.Status").UNAVAILABLE, side("io.grpc.Metadata")())
        return next.startCall(call, headers)

    settings = {
        "by name": (policy(), lambda b: b),
        "by number": (policy(retryableStatusCodes=[14]), lambda b: b),
        "another code": (policy(retryableStatusCodes=[8]), lambda b: b),
        "at once": (
            policy(initialBackoff="0.0001s", backoffMultiplier=0.1),
            lambda b: b,
        ),
        "many": (policy(maxAttempts=9), lambda b: b),
        "lowered": (policy(), lambda b: b.maxRetryAttempts(2)),
        "disabled": (policy(), lambda b: b.disableRetry()),
    }
    with serving(side, intercept=fail) as server:
        for name, (config, configure) in settings.items():
            attempts.clear()
            builder = configure(channel_to(side, server.getPort()))
            code = check_once(side, builder.defaultServiceConfig(side.config(config)))
            yield f"{name}: {code} after {len(attempts)}"


@scenario
def pings_are_ten_seconds_apart(side):
    with unanswered_port() as (listener, port):
        builder = channel_to(side, port).keepAliveWithoutCalls(True)
        builder.keepAliveTime(10, unit(side, "MILLISECONDS"))
        with stopping(side, builder.build()) as channel:
            channel.getState(True)
            pings = [e for e in overhear(listener, 1.5) if isinstance(e, PingReceived)]
            # One may be there to measure the bandwidth.
            yield f"quiet: {len(pings) <= 1}"


@scenario
def a_clients_message_compression(side):
    package = "io.grpc.reflection.v1"
    request = side(f"{package}.ServerReflectionRequest").newBuilder().setHost("a" * 999)
    for enabled in (True, False):
        with (
            unanswered_port() as (listener, port),
            stopping(side, channel_to(side, port).build()) as channel,
        ):
            stub = side(f"{package}.ServerReflectionGrpc").newStub(channel)
            recorder = side("io.grpc.testing.StreamRecorder").create()
            requests = stub.withCompression("gzip").serverReflectionInfo(recorder)
            requests.setMessageCompression(enabled)
            requests.onNext(request.build())
            heard = overhear(listener, PATIENCE)
            data = next(e.data for e in heard if isinstance(e, DataReceived))
            yield f"compressed: {data[0]}"


@scenario
def a_taken_port(side):
    with unanswered_port() as (_, port):
        for host in (HOST, "localhost"):
            start = side.server_builder(host, port).build().start
            yield outcome(start, words=False)


@scenario
def states(side):
    changes = queue.SimpleQueue()

    def after_change(channel, state):
        channel.notifyWhenStateChanged(state, side.runnable(lambda: changes.put(1)))
        changes.get(timeout=PATIENCE)
        return channel.getState(False)

    def settled(channel):
        state = channel.getState(True)
        while state.name() in ("IDLE", "CONNECTING"):
            state = after_change(channel, state)
        return state

    with serving(side) as server:
        with stopping(side, channel_to(side, server.getPort()).build()) as used:
            yield f"{check(side, used)} {used.getState(False)}"
        with stopping(side, channel_to(side, server.getPort()).build()) as channel:
            yield str(channel.getState(False))
            yield str(state := settled(channel))
            server.shutdown()
            yield str(after_change(channel, state))
            yield str(state := settled(channel))
            channel.shutdown()
            while state.name() != "SHUTDOWN":
                state = after_change(channel, state)
            yield str(channel.getState(True))


def trusting(side, authority):
    builder = side("io.grpc.TlsChannelCredentials").newBuilder()
    return builder.trustManager(side.stream(authority.pem))


def proving(side, builder, identity):
    return builder.keyManager(side.stream(identity.pem), side.stream(identity.key_pem))


def tls_server(side, authority, mutual=False):
    credentials = side("io.grpc.TlsServerCredentials")
    builder = proving(side, credentials.newBuilder(), authority.issue("server", HOST))
    if mutual:
        builder.trustManager(side.stream(authority.pem))
        builder.clientAuth(credentials.ClientAuth.REQUIRE)
    return side.server_builder(HOST, 0, builder.build())


def alternative_names(session):
    return session.getPeerCertificates()[0].getSubjectAlternativeNames().toString()


def describe_peer(side, call):
    keys, attributes = side("io.grpc.Grpc"), call.getAttributes()
    address = attributes.get(keys.TRANSPORT_ATTR_REMOTE_ADDR)
    yield f"{address.getAddress().getHostAddress()} {0 < address.getPort() < 65536}"
    yield str(call.getSecurityLevel())
    if (session := attributes.get(keys.TRANSPORT_ATTR_SSL_SESSION)) is not None:
        yield outcome(lambda: session.getPeerPrincipal().getName(), words=False)
        yield outcome(alternative_names, session, words=False)


@scenario
def what_a_server_knows_of_its_client(side):
    seen, authority = [], certificates.Certificate("authority")

    def look(call, headers, next):
        seen.extend(describe_peer(side, call))
        return next.startCall(call, headers)

    identity = authority.issue("ada", "ada.test")
    known = proving(side, trusting(side, authority), identity)
    for builder, credentials in (
        (side.server_builder(), None),
        (tls_server(side, authority), trusting(side, authority).build()),
        (tls_server(side, authority, mutual=True), known.build()),
    ):
        with serving(side, builder, look) as server:
            seen.append(
                check_once(side, channel_to(side, server.getPort(), credentials))
            )
    yield from seen


@scenario
def a_weak_certificate(side):
    authority = certificates.Certificate("authority", certificates.weak_key())
    with serving(side, tls_server(side, authority)) as server:
        to_server = partial(channel_to, side, server.getPort())
        yield check_once(side, to_server(trusting(side, authority).build()))
