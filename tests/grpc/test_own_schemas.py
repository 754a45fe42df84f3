"""Users' own bindings of the schemas that the runtime has too."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import frozen, generate
from support.cache import ROOT

SCHEMAS = Path(__file__).parent / "own_schemas"
RUNTIME = ROOT / "runtime"
PROGRAM = """
from {prefix}com.google.rpc import DebugInfo, Status
from {io}.grpc.health.v1 import HealthCheckRequest, HealthGrpc
from {io}.grpc.health.v1.HealthCheckResponse import ServingStatus
from com.google.protobuf import Any
from com.google.rpc import Code
from io_.grpc import ManagedChannelBuilder, ServerBuilder, StatusRuntimeException
from io_.grpc.protobuf import StatusProto
from io_.grpc.protobuf.services import HealthStatusManager
from io_.grpc.testing import GrpcCleanupRule

detail = Any.pack(DebugInfo.newBuilder().setDetail("why").build())
sent = Status.newBuilder().setCode(Code.ABORTED_VALUE).addDetails(detail).build()

class Failing(HealthGrpc.HealthImplBase):
    def check(self, request, out):
        out.onError(StatusProto.toStatusRuntimeException(sent))

def check(service):
    with GrpcCleanupRule() as rule:
        server = ServerBuilder.forAddress("127.0.0.1", 0).addService(service).build()
        port = rule.register(server.start()).getPort()
        channel = ManagedChannelBuilder.forAddress("127.0.0.1", port).usePlaintext()
        stub = HealthGrpc.newBlockingStub(rule.register(channel.build()))
        return stub.check(HealthCheckRequest.getDefaultInstance())

manager = HealthStatusManager()
manager.setStatus("", ServingStatus.NOT_SERVING)
assert check(manager.getHealthService()).getStatus() is ServingStatus.NOT_SERVING
try:
    check(Failing())
except StatusRuntimeException as error:
    received = StatusProto.fromThrowable(error)
print(received.getDetails(0).unpack(DebugInfo).getDetail(), received == sent)
print(hasattr(HealthGrpc, "getListMethod"))
"""
PLACES = {
    "first": "sys.path.insert(0, folder)",
    "last": "sys.path.append(folder)",
    "after an import": "import io_.grpc.stub, com.google.protobuf; sys.path.append(folder)",
}


def program(prefix=""):
    return PROGRAM.format(prefix=prefix, io=f"{prefix}io" if prefix else "io_")


def run(folder, place="first", prefix=""):
    start = f"import sys; folder = {str(folder)!r}; {PLACES[place]}"
    return generate.run_python(start + program(prefix)).split()


@pytest.fixture(params=["level 1", "fresh"])
def own(request):
    if request.param == "fresh":
        return generate.bindings(SCHEMAS, options="grpc")
    return frozen.COMPATIBILITY / "level1/grpc_schemas"


@pytest.mark.parametrize("place", PLACES)
def test_they_take_the_place_of_the_runtimes(own, place):
    assert run(own, place) == ["why", "True", "True"]


def test_they_can_be_installed_into_the_runtimes_folder(own, tmp_path):
    def files(root):
        return {path.relative_to(root) for path in root.rglob("*.py")}

    assert files(own) and not files(own) & files(RUNTIME)
    for root in (RUNTIME / "com", RUNTIME / "io_", own / "com", own / "io_"):
        shutil.copytree(root, tmp_path / root.name, dirs_exist_ok=True)
    assert run(tmp_path) == ["why", "True", "True"]


def test_their_objects_are_accepted_from_under_a_prefix():
    folder = generate.bindings(SCHEMAS, options="grpc,prefix=mine")
    assert run(folder, prefix="mine.") == ["why", "False", "True"]


def test_messages_without_stubs_get_the_runtimes():
    assert run(generate.bindings(SCHEMAS)) == ["why", "True", "False"]


@pytest.fixture(scope="module")
def details(tmp_path_factory):
    files = ["google/rpc/error_details.proto"]
    return generate.generate(SCHEMAS, tmp_path_factory.mktemp("details"), files=files)


@pytest.mark.parametrize("place", ["first", "last"])
def test_error_details_alone_join_the_runtimes_status(details, place):
    assert run(details, place) == ["why", "True", "False"]


def test_a_star_takes_both_and_needs_no_grpcio(details):
    code = """if True:
        import pickle, sys
        sys.modules["grpc"] = None
        from com.google.rpc import *
        for each in Status.getDefaultInstance(), DebugInfo.getDefaultInstance(), Code.OK:
            print(type(pickle.loads(pickle.dumps(each))).__module__)
        """
    assert generate.run_python(code, details).split() == [
        f"com.google.rpc.{name}" for name in ("Status", "DebugInfo", "Code")
    ]


def test_a_thread_finds_a_class_while_another_imports_its_package():
    code = """if True:
        import sys, threading
        from jproto import _v1

        def java_package(name, real=_v1.java_package):
            if name == "com.google.rpc":
                other = threading.Thread(target=find)
                other.start()
                other.join()
            real(name)

        def find():
            path = sys.modules["com.google.rpc"].__path__
            print(any(f.find_spec("com.google.rpc.Code", path) for f in sys.meta_path))

        _v1.java_package = java_package
        import com.google.rpc
        """
    assert generate.run_python(code) == "True\n"


def test_a_schema_can_import_status_without_generating_it(tmp_path):
    source = """syntax = "proto3"; package jobs; import "google/rpc/status.proto";
        message Job { google.rpc.Status error = 1; }"""
    root = generate.write_schemas(tmp_path / "proto", {"work.proto": source})
    command = [generate.PLUGIN.with_name("jproto"), "generate", root, "-I", SCHEMAS]
    result = subprocess.run([*command, "--out", tmp_path / "gen"], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    code = "from jobs.Work import Job; print(Job.newBuilder().getError().getCode())"
    assert generate.run_python(code, tmp_path / "gen") == "0\n"


@pytest.mark.toolchain
def test_pyinstaller_takes_the_runtimes_too(details, tmp_path):
    (tmp_path / "program.py").write_text(program())
    command = [sys.executable, "-m", "PyInstaller", f"--paths={details}", "program.py"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    printed = subprocess.check_output(tmp_path / "dist/program/program", text=True)
    assert printed.split() == ["why", "True", "False"]
