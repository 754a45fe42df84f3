"""The generated `FooGrpc` modules: their names, their imports and their types."""

import os
import subprocess
import sys
from pathlib import Path

import black
import pytest
from interop.naming import StreamObserver, lookup, odd_namesGrpc, request
from relay_server import answer
from rigs import Inbox

from io_.grpc import Deadline
from jproto import TimeUnit
from support.cache import ROOT
from support.generate import bindings, generate, run_python, write_schemas

SCHEMAS = Path(__file__).parent / "schemas"
REQUEST = request.getDefaultInstance()


def health(tmp_path, package, options):
    schema = f"""
        syntax = "proto3";
        package probe;
        option java_package = "{package}";
        option java_multiple_files = true;
        message Ping {{}}
        service Health {{ rpc Check(Ping) returns (Ping); }}
    """
    root = write_schemas(tmp_path / "schemas", {"health.proto": schema})
    return generate(root, tmp_path / "out", options=options)


@pytest.mark.parametrize(
    "package", ["io", "io.grpc", "io.grpc.health.v1", "io.grpc.stub.x"]
)
@pytest.mark.parametrize("place", ["insert(0, OUT)", "append(OUT)"])
def test_packages_in_io_grpc_import_beside_the_runtime(tmp_path, package, place):
    code = f"""
import sys
OUT = {str(health(tmp_path, package, "grpc"))!r}
sys.path.{place}
from {package.replace("io", "io_", 1)} import HealthGrpc, Ping
from io_.grpc import Status
from io_.grpc.stub import StreamObserver
print(HealthGrpc.SERVICE_NAME, Ping.__name__, Status.OK.getCode(), StreamObserver.__name__)
"""
    assert run_python(code) == "probe.Health Ping OK StreamObserver\n"


@pytest.mark.parametrize("options", ["", "grpc"])
def test_only_a_grpc_module_imports_grpc(tmp_path, options):
    out = health(tmp_path, "io.grpc.health.v1", options)
    assert (out / "io_/grpc/health/v1/HealthGrpc.py").exists() == bool(options)
    code = """
import sys
from io_.grpc.health.v1 import Ping
from jproto import *
Ping.parseFrom(Ping.newBuilder().build().toByteArray())
print([name for name in sys.modules if name.split(".")[0] == "grpc" or "._grpc" in name])
"""
    assert run_python(code, out) == "[]\n"


def test_static_imports():
    from interop.relay import RelayGrpc
    from interop.relay.RelayGrpc import RelayImplBase, newStub

    assert (RelayImplBase, newStub) == (RelayGrpc.RelayImplBase, RelayGrpc.newStub)


def test_odd_names_work(rig):
    class Odd(odd_namesGrpc.odd_namesImplBase):
        def getFooBar(self, _, out):
            answer(out, StreamObserver.Service.getDefaultInstance())

        def echo(self, message, out):
            answer(out, message)

        del_ = import_ = _x = lookup = build = getChannel = echo

    channel = rig.connect(Odd())
    stub = odd_namesGrpc.newBlockingStub(channel)
    response = stub.getFooBar(StreamObserver.getDefaultInstance())
    assert type(response) is StreamObserver.Service
    assert stub.lookup(lookup.getDefaultInstance()) == lookup.getDefaultInstance()
    for method in (stub.del_, stub.import_, stub._x, stub.build, stub.getChannel):
        assert method(REQUEST) == REQUEST
    assert stub.getChannel() is channel
    deadline, inbox = Deadline.after(1, TimeUnit.HOURS), Inbox()
    timed = odd_namesGrpc.newStub(channel).withDeadline(deadline)
    assert timed.getCallOptions().getDeadline() is deadline
    timed.withDeadline(inbox)
    assert "WithDeadline is unimplemented" in str(inbox.take())


def test_names_that_java_cannot_compile_or_python_would_hide(tmp_path):
    schema = """
        syntax = "proto3";
        message __M {}
        message staticmethod {}
        service new {
          rpc FooBar(__M) returns (staticmethod);
          rpc foo_bar(__M) returns (__M);
          rpc BindService(__M) returns (__M);
        }
        service __Hidden { rpc A(__M) returns (__M); }
    """
    root = write_schemas(tmp_path / "schemas", {"clash.proto": schema})
    code = """
import grpc
from _HiddenGrpc import _HiddenGrpc
from newGrpc import newGrpc
print(*[name for name in vars(newGrpc.AsyncService) if name[0] != "_"])
print(newGrpc.getFooBarMethod_().getFullMethodName())
print(len(newGrpc.newImplBase().bindService().getMethods()))
print(_HiddenGrpc._HiddenImplBase().bindService().getServiceDescriptor().getName())
"""
    printed = run_python(code, generate(root, tmp_path / "out", options="grpc"))
    assert printed == "fooBar fooBar_ bindService_\nnew/foo_bar\n3\n__Hidden\n"


def test_the_output_is_formatted():
    modules = list(bindings(SCHEMAS, options="grpc").rglob("*Grpc.py"))
    assert len(modules) == 3
    for module in modules:
        text = module.read_text()
        assert black.format_str(text, mode=black.Mode()) == text


TYPED = """
from interop.naming import IdleGrpc, odd_namesGrpc
from interop.relay import Note, RelayGrpc
from io_.grpc import ManagedChannelBuilder, Metadata, ServerBuilder, Status
from io_.grpc.health.v1 import HealthGrpc
from io_.grpc.stub import StreamObserver
from jproto import TimeUnit

class Relay(RelayGrpc.RelayImplBase):
    def ask(self, note: Note, out: StreamObserver[Note]) -> None:
        out.onNext(note)
        out.onNext("text")  # type: ignore[arg-type]
        out.onError(Status.NOT_FOUND.asException())

    def upload(self, out: StreamObserver[Note]) -> None:  # type: ignore[override]
        pass

ServerBuilder.forPort(0).addService(Relay()).build().start().awaitTermination()
channel = ManagedChannelBuilder.forTarget("a:1").usePlaintext().build()
note = Note.getDefaultInstance()
stub = RelayGrpc.newBlockingStub(channel).withDeadlineAfter(1, TimeUnit.SECONDS)
texts: list[str] = [each.getText() for each in stub.download(note)]
wrong: int = RelayGrpc.newFutureStub(channel).ask(note).get()  # type: ignore[assignment]
stub.upload()  # type: ignore[attr-defined]
HealthGrpc.newBlockingStub(channel).check(note)  # type: ignore[arg-type]
key = Metadata.Key.of("a", Metadata.ASCII_STRING_MARSHALLER)
Metadata().put(key, b"bytes")  # type: ignore[misc]
"""


def test_mypy_accepts_the_bindings_and_refuses_wrong_use(tmp_path):
    """Under --strict, an `ignore` that no error needs is itself an error."""
    (tmp_path / "typed.py").write_text(TYPED)
    out = health(tmp_path, "io.grpc.health.v1", "grpc")
    roots = [ROOT / "runtime", bindings(SCHEMAS, options="grpc"), out]
    result = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "typed.py"],
        cwd=tmp_path,
        env={**os.environ, "MYPYPATH": os.pathsep.join(map(str, roots))},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout
