"""Times unary calls on loopback: jproto at both ends, against grpcio with `_pb2`.

Each library's server has a process of its own. A round trip builds a request, reads it
in the server, builds a response and reads that.
"""

import argparse
import importlib
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from timing import figure, print_header, print_row

import grpc

HOST = "127.0.0.1"
SCHEMA = """
syntax = "proto3";
option java_package = "echo";
option java_multiple_files = true;
option java_outer_classname = "EchoProto";
message Ping { string text = 1; int32 count = 2; }
service Echo { rpc Send(Ping) returns (Ping); }
"""


def generate(folder):
    (folder / "echo.proto").write_text(SCHEMA)
    plugin = Path(sysconfig.get_path("scripts")) / "protoc-gen-jproto"
    command = [sys.executable, "-m", "grpc_tools.protoc", f"-I{folder}", "echo.proto"]
    command += [f"--plugin=protoc-gen-jproto={plugin}", "--jproto_opt=grpc"]
    command += [
        f"--{name}_out={folder}" for name in ("jproto", "python", "grpc_python")
    ]
    subprocess.run(command, check=True)


class Jproto:
    def __init__(self):
        self.Ping = importlib.import_module("echo").Ping
        self.EchoGrpc = importlib.import_module("echo").EchoGrpc

    def serve(self):
        from io_.grpc import ServerBuilder

        Ping = self.Ping

        class Echo(self.EchoGrpc.EchoImplBase):
            def send(self, request, out):
                builder = Ping.newBuilder().setText(request.getText())
                out.onNext(builder.setCount(request.getCount() + 1).build())
                out.onCompleted()

        server = ServerBuilder.forAddress(HOST, 0).addService(Echo()).build().start()
        return server.getPort()

    def calls(self, port):
        from io_.grpc import ManagedChannelBuilder, Metadata
        from io_.grpc.stub import MetadataUtils
        from jproto import TimeUnit

        channel = ManagedChannelBuilder.forAddress(HOST, port).usePlaintext().build()
        stub = self.EchoGrpc.newBlockingStub(channel)
        futures = self.EchoGrpc.newFutureStub(channel)
        headers = Metadata()
        headers.put(
            Metadata.Key.of("token", Metadata.ASCII_STRING_MARSHALLER), "secret"
        )
        signed = stub.withInterceptors(
            MetadataUtils.newAttachHeadersInterceptor(headers)
        )

        def ping(i):
            return self.Ping.newBuilder().setText("hello").setCount(i).build()

        return (
            lambda i: stub.send(ping(i)).getCount(),
            lambda i: signed.withDeadlineAfter(5, TimeUnit.SECONDS)
            .send(ping(i))
            .getCount(),
            lambda i: futures.send(ping(i)).get().getCount(),
        )


class Pb2:
    def __init__(self):
        self.Ping = importlib.import_module("echo_pb2").Ping
        self.services = importlib.import_module("echo_pb2_grpc")

    def serve(self):
        Ping = self.Ping

        class Echo(self.services.EchoServicer):
            def Send(self, request, context):
                return Ping(text=request.text, count=request.count + 1)

        self.server = grpc.server(ThreadPoolExecutor(10))
        self.services.add_EchoServicer_to_server(Echo(), self.server)
        port = self.server.add_insecure_port(f"{HOST}:0")
        self.server.start()
        return port

    def calls(self, port):
        send = self.services.EchoStub(grpc.insecure_channel(f"{HOST}:{port}")).Send
        headers = (("token", "secret"),)

        def ping(i):
            return self.Ping(text="hello", count=i)

        return (
            lambda i: send(ping(i)).count,
            lambda i: send(ping(i), timeout=5, metadata=headers).count,
            lambda i: send.future(ping(i)).result().count,
        )


LIBRARIES = {"jproto": Jproto, "_pb2": Pb2}
CASES = ("Blocking stub", "Blocking stub, with a header and a deadline", "Future stub")


def typical_times(calls, rounds):
    """The lower quartile of each call's times, which a busy spell does not move.

    They take turns in runs of 20, so that what follows an answer delays the next call.
    """
    times = [[] for _ in calls]
    for _ in range(rounds):
        for call, measured in zip(calls, times, strict=True):
            for i in range(20):
                start = time.perf_counter()
                answer = call(i)
                measured.append(time.perf_counter() - start)
                assert answer == i + 1
    return [statistics.quantiles(measured)[0] for measured in times]


def serve(library, folder):
    """Print the port, and serve until the parent closes the input."""
    sys.path.append(folder)
    server = LIBRARIES[library]()
    print(server.serve(), flush=True)
    sys.stdin.read()


def compare(rounds):
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        generate(Path(folder))
        sys.path.append(folder)
        ports = []
        for name in LIBRARIES:
            command = [sys.executable, __file__, "--serve", name, folder]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            server = stack.enter_context(subprocess.Popen(command, **pipes))
            ports.append(int(server.stdout.readline()))
        ours, theirs = Jproto().calls(ports[0]), Pb2().calls(ports[1])
        print_header("Unary call", "jproto, µs", "grpcio with `_pb2`, µs", "Ratio")
        for case, *calls in zip(CASES, ours, theirs, strict=True):
            times = typical_times(calls, rounds)
            print_row(
                case, *(figure(t * 1e6) for t in times), figure(times[0] / times[1])
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=250, help="each of 20 calls")
    parser.add_argument("--serve", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.serve:
        serve(*arguments.serve)
    else:
        compare(arguments.rounds)
