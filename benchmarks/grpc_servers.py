"""An echo service in each library. As a program, it serves until its input closes."""

import asyncio
import importlib
import subprocess
import sys
import sysconfig
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import grpc

HOST = "127.0.0.1"
CALLERS = 64
SCHEMA = """
syntax = "proto3";
option java_package = "echo";
option java_multiple_files = true;
option java_outer_classname = "EchoProto";
message Ping { string text = 1; int32 count = 2; }
service Echo {
  // Never answers a negative count.
  rpc Send(Ping) returns (Ping);
  rpc Repeat(Ping) returns (stream Ping);
  rpc Chat(stream Ping) returns (stream Ping);
}
"""


@contextmanager
def bindings():
    """Make `echo`, `echo_pb2` and `echo_pb2_grpc` importable."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "echo.proto").write_text(SCHEMA)
        plugin = Path(sysconfig.get_path("scripts")) / "protoc-gen-jproto"
        command = [
            sys.executable,
            "-m",
            "grpc_tools.protoc",
            f"-I{folder}",
            "echo.proto",
        ]
        command += [f"--plugin=protoc-gen-jproto={plugin}", "--jproto_opt=grpc"]
        command += [f"--{n}_out={folder}" for n in ("jproto", "python", "grpc_python")]
        subprocess.run(command, check=True)
        sys.path.append(folder)
        yield folder


def serve_jproto():
    from echo import EchoGrpc, Ping

    from io_.grpc import ServerBuilder

    def after(request):
        builder = Ping.newBuilder().setText(request.getText())
        return builder.setCount(request.getCount() + 1).build()

    class Chat:
        def __init__(self, out):
            self.out = out

        def onNext(self, request):
            self.out.onNext(after(request))

        def onError(self, error):
            pass

        def onCompleted(self):
            self.out.onCompleted()

    class Echo(EchoGrpc.EchoImplBase):
        def send(self, request, out):
            if request.getCount() >= 0:
                out.onNext(after(request))
                out.onCompleted()

        def repeat(self, request, out):
            for _ in range(request.getCount()):
                out.onNext(after(request))
            out.onCompleted()

        def chat(self, out):
            return Chat(out)

    server = ServerBuilder.forAddress(HOST, 0).addService(Echo()).build().start()
    return server, server.getPort()


def after(request):
    return type(request)(text=request.text, count=request.count + 1)


def listen(server, servicer):
    importlib.import_module("echo_pb2_grpc").add_EchoServicer_to_server(
        servicer, server
    )
    return server.add_insecure_port(f"{HOST}:0")


def serve_threads():
    class Echo:
        def Send(self, request, context):
            return after(request)

        def Repeat(self, request, context):
            return (after(request) for _ in range(request.count))

        def Chat(self, requests, context):
            return map(after, requests)

    server = grpc.server(ThreadPoolExecutor(CALLERS))
    port = listen(server, Echo())
    server.start()
    return server, port


def serve_aio():
    class Echo:
        async def Send(self, request, context):
            return after(request)

        async def Repeat(self, request, context):
            for _ in range(request.count):
                yield after(request)

        async def Chat(self, requests, context):
            async for request in requests:
                yield after(request)

    async def start():
        server = grpc.aio.server()
        port = listen(server, Echo())
        await server.start()
        return server, port

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return asyncio.run_coroutine_threadsafe(start(), loop).result()


LIBRARIES = {"jproto": serve_jproto, "threads": serve_threads, "aio": serve_aio}


class Server(NamedTuple):
    port: int
    pid: int


@contextmanager
def running(library, folder):
    """A server in a process of its own."""
    command = [sys.executable, __file__, library, folder]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes) as process:
        yield Server(int(process.stdout.readline()), process.pid)


if __name__ == "__main__":
    sys.path.append(sys.argv[2])
    server, port = LIBRARIES[sys.argv[1]]()
    print(port, flush=True)
    sys.stdin.read()
