"""grpc-java's own interop client, from Maven, and a server on loopback to aim it at.

To try another implementation of `grpc.testing.TestService`:

    official_interop.add_bindings()
    with official_interop.java() as java, official_interop.serving(service) as port:
        assert java.failure("large_unary", port) is None
"""

import json
import os
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

from grpc_java import VERSION

from io_.grpc import ServerBuilder
from jproto import TimeUnit
from support import generate, toolchain
from support.cache import cached, fingerprint

CASES = """
    empty_unary large_unary very_large_request client_streaming server_streaming
    ping_pong empty_stream client_compressed_unary_noprobe server_compressed_unary
    client_compressed_streaming_noprobe server_compressed_streaming custom_metadata
    status_code_and_message special_status_message unimplemented_method
    unimplemented_service cancel_after_begin cancel_after_first_response
    timeout_on_sleeping_server pick_first_unary rpc_soak channel_soak orca_per_rpc
    orca_oob""".split()
"""Those that pass against Java's server."""
FAILING_IN_JAVA = """
    cacheable_unary client_compressed_unary client_compressed_streaming""".split()
NEEDING_THE_CLOUD = """
    compute_engine_creds compute_engine_channel_credentials service_account_creds
    jwt_token_creds oauth2_auth_token per_rpc_creds google_default_credentials""".split()
"""These are never run."""

_HOST = "127.0.0.1"
_SOURCES = Path(__file__).parents[1] / "official"
_LIBRARY = f"io.grpc:grpc-interop-testing:{VERSION}"
# These register resolvers and balancers that know a cloud's servers.
_LEFT_OUT = [
    f"io.grpc:grpc-{name}"
    for name in "alts gcp-csm-observability googleapis grpclb rls".split()
]
_ARGUMENTS = (
    f"--server_host={_HOST}",
    "--use_tls=false",
    # The soak cases would otherwise time a busy machine.
    "--soak_per_iteration_max_acceptable_latency_ms=60000",
    "--soak_overall_timeout_seconds=60",
)
_READS_LOAD = {"loadBalancingConfig": [{"test_backend_metrics_load_balancer": {}}]}


def libraries():
    """The jars of the interop client, which include most of grpc-java."""
    return toolchain.maven_with_dependencies(_LIBRARY, without=_LEFT_OUT)


def schemas():
    """The include root of `grpc/testing/*.proto`."""

    def extract(folder):
        with zipfile.ZipFile(toolchain.maven(_LIBRARY)) as jar:
            jar.extractall(folder, [n for n in jar.namelist() if n.endswith(".proto")])

    return cached(f"maven/interop-schemas-{VERSION}", extract)


def bindings():
    """The import roots of `io_.grpc.testing.integration` and `load_reports`."""
    return [generate.bindings(root, options="grpc") for root in (schemas(), _SOURCES)]


def add_bindings():
    for folder in map(str, bindings()):
        if folder not in sys.path:
            sys.path.append(folder)


@contextmanager
def serving(*services):
    """The port of a jproto server with these services."""
    builder = ServerBuilder.forAddress(_HOST, 0).maxInboundMessageSize(16 << 20)
    server = builder.addServices(services).build().start()
    try:
        yield server.getPort()
    finally:
        assert server.shutdownNow().awaitTermination(30, TimeUnit.SECONDS)


class Java:
    """One JVM, with the client and with Java's server at `port`."""

    def __init__(self, process):
        self._process = process
        self.port, names = json.loads(process.stdout.readline())
        self.cases = [name.lower() for name in names]

    def failure(self, case, port):
        """The client's stack trace, or None if the case passes."""
        assert case in CASES + FAILING_IN_JAVA
        arguments = [*_ARGUMENTS, f"--server_port={port}", f"--test_case={case}"]
        if case.startswith("orca"):
            arguments.append(f"--service_config_json={json.dumps(_READS_LOAD)}")
        print(json.dumps(arguments), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


@contextmanager
def java():
    jars = libraries()
    classes = cached(
        f"java/interop-{fingerprint([_SOURCES], VERSION)}",
        lambda out: toolchain.javac(_SOURCES, out, jars),
    )
    command = ["java", "-Xmx1g", "-cp", os.pathsep.join(map(str, [classes, *jars]))]
    command.append("io.grpc.testing.integration.CaseRunner")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:
        try:
            yield Java(process)
        finally:
            process.kill()
