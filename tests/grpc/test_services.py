"""The helpers and services give what grpc-java's give.

service_transcripts.json holds that, and `test_the_transcripts_are_javas` keeps it true.
"""

import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pytest
import service_sides
from rigs import PATIENCE, eventually
from service_scenarios import SCENARIOS, patient

from com.google.protobuf import Empty, ExtensionRegistry
from io_.grpc import Context, Status, StatusException, StatusRuntimeException
from io_.grpc.health.v1 import HealthCheckRequest, HealthGrpc
from io_.grpc.health.v1.HealthCheckResponse import ServingStatus
from io_.grpc.protobuf import ProtoMethodDescriptorSupplier, ProtoUtils, StatusProto
from io_.grpc.protobuf.services import HealthStatusManager, ProtoReflectionServiceV1
from io_.grpc.reflection.v1 import ServerReflectionGrpc, ServerReflectionRequest
from io_.grpc.testing import GrpcCleanupRule, StreamRecorder

JAVA = json.loads((Path(__file__).parent / "service_transcripts.json").read_text())
WHOLE_SERVER = HealthCheckRequest.getDefaultInstance()
LIST = ServerReflectionRequest.newBuilder().setListServices("").build()


@pytest.fixture(scope="module", autouse=True)
def bindings():
    service_sides.add_bindings()


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_ours(scenario):
    assert list(SCENARIOS[scenario](service_sides.Ours())) == JAVA[scenario]


@pytest.mark.toolchain
def test_the_transcripts_are_javas():
    assert service_sides.javas_transcripts("service_scenarios") == JAVA


def test_generated_methods_supply_their_schema():
    schema = HealthGrpc.getWatchMethod().getSchemaDescriptor()
    assert isinstance(schema, ProtoMethodDescriptorSupplier)
    schema = HealthGrpc.getServiceDescriptor().getSchemaDescriptor()
    assert not isinstance(schema, ProtoMethodDescriptorSupplier)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: StatusProto.toStatusException(Status.OK), "google.rpc.Status must be"),
        (
            lambda: StatusProto.toStatusException(Empty.getDefaultInstance()),
            "not a google.protobuf.Empty",
        ),
        (lambda: ProtoUtils.marshaller(Empty), "default instance must be"),
        (lambda: HealthStatusManager().setStatus("", 1), "ServingStatus, not int"),
        (lambda: HealthStatusManager().clearStatus(HealthGrpc), "name must be"),
        (lambda: GrpcCleanupRule().register("a"), "needs a method shutdown"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(mistake, words):
    with pytest.raises(TypeError, match=words):
        mistake()


def test_a_watcher_hears_nothing_after_its_cancellation():
    manager, recorder = HealthStatusManager(), StreamRecorder.create()
    with Context.current().withCancellation() as context:
        context.run(lambda: manager.getHealthService().watch(WHOLE_SERVER, recorder))
    manager.enterTerminalState()
    assert [each.getStatus().name() for each in recorder.getValues()] == ["SERVING"]


def test_a_client_that_leaves_is_forgotten(rig):
    health = HealthStatusManager().getHealthService()
    stub = patient(HealthGrpc.newBlockingStub(rig.connect(health)))
    with Context.current().withCancellation() as context:
        watch = context.call(lambda: stub.watch(WHOLE_SERVER))
        watch.next()
        eventually(lambda: health._watchers)
    eventually(lambda: not health._watchers)


def test_a_balancing_channel_avoids_a_server_that_is_not_serving(rig):
    manager = HealthStatusManager()
    config = {"healthCheckConfig": {"serviceName": ""}}
    channel = rig.channel(
        rig.server(manager.getHealthService()).getPort(),
        lambda b: b.defaultLoadBalancingPolicy("round_robin").defaultServiceConfig(
            config
        ),
    )

    def code():
        try:
            patient(HealthGrpc.newBlockingStub(channel)).check(WHOLE_SERVER)
        except StatusRuntimeException as error:
            return error.getStatus().getCode()
        return Status.Code.OK

    assert code() is Status.Code.OK
    manager.setStatus("", ServingStatus.NOT_SERVING)
    eventually(lambda: code() is Status.Code.UNAVAILABLE)
    manager.setStatus("", ServingStatus.SERVING)
    eventually(lambda: code() is Status.Code.OK)


def test_watchers_end_on_the_last_status_whichever_thread_set_it():
    manager = HealthStatusManager()
    recorders = [StreamRecorder.create() for _ in range(4)]
    together = threading.Barrier(len(recorders))

    def work(recorder):
        together.wait(PATIENCE)
        manager.getHealthService().watch(WHOLE_SERVER, recorder)
        for number in range(300):
            manager.setStatus("", ServingStatus.forNumber(number % 3))

    with ThreadPoolExecutor(len(recorders)) as threads:
        list(threads.map(work, recorders))
    for values in (recorder.getValues() for recorder in recorders):
        assert values[-1].getStatus() is ServingStatus.NOT_SERVING
        assert all(a != b for a, b in zip(values, values[1:], strict=False))


def test_one_reflection_service_tells_each_server_apart(rig):
    reflection = ProtoReflectionServiceV1.newInstance()
    health = HealthStatusManager().getHealthService()
    counts = []
    for configure in (lambda builder: builder, lambda b: b.addService(health)):
        channel = rig.channel(rig.server(reflection, configure).getPort())
        answers = StreamRecorder.create()
        out = patient(ServerReflectionGrpc.newStub(channel)).serverReflectionInfo(
            answers
        )
        for _ in range(50):
            out.onNext(LIST)
        out.onCompleted()
        answers.awaitCompletion()
        counts += [
            a.getListServicesResponse().getServiceCount() for a in answers.getValues()
        ]
    assert counts == [1] * 50 + [2] * 50


def test_reflection_on_a_plain_server_says_why_it_cannot_work(rig):
    port = rig.plain_server(ProtoReflectionServiceV1.newInstance().bindService())
    stub = patient(ServerReflectionGrpc.newBlockingV2Stub(rig.channel(port)))
    with pytest.raises(StatusException, match="FAILED_PRECONDITION: .*ServerBuilder"):
        stub.serverReflectionInfo().read()


USER_TESTS = """
import sys
import pytest

servers = []
streams = []  # One that nothing refers to is cancelled.

@pytest.fixture
def watched(grpc_cleanup):
    from io_.grpc import ManagedChannelBuilder, ServerBuilder
    from io_.grpc.health.v1 import HealthCheckRequest, HealthGrpc
    from io_.grpc.protobuf.services import HealthStatusManager
    health = HealthStatusManager().getHealthService()
    server = ServerBuilder.forAddress("127.0.0.1", 0).addService(health).build()
    servers.append(grpc_cleanup.register(server.start()))
    builder = ManagedChannelBuilder.forAddress("127.0.0.1", server.getPort())
    stub = HealthGrpc.newBlockingStub(grpc_cleanup.register(builder.usePlaintext().build()))
    def watch():
        streams.append(stub.watch(HealthCheckRequest.getDefaultInstance()))
        streams[-1].next()
    return watch

def test_nothing_is_loaded():
    assert not {"grpc", "io_", "jproto"} & sys.modules.keys()

def test_tidy(watched):
    assert not servers[0].isShutdown()

def test_it_has_ended():
    assert servers[0].isTerminated()

def test_leak(watched, grpc_cleanup):
    from jproto import TimeUnit
    grpc_cleanup.setTimeout(1, TimeUnit.MILLISECONDS)
    watched()

def test_failure(watched):
    watched()
    assert False

def test_all_were_stopped():
    from jproto import TimeUnit
    assert all(server.awaitTermination(30, TimeUnit.SECONDS) for server in servers)
"""


def test_the_fixture_in_a_users_run_of_pytest(tmp_path):
    (tmp_path / "test_user.py").write_text(USER_TESTS)
    command = [sys.executable, "-m", "pytest", "-rfE", "--color=no"]
    printed = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True
    ).stdout
    assert "1 failed, 5 passed, 1 error" in printed, printed
    assert "FAILED test_user.py::test_failure" in printed
    assert "ERROR test_user.py::test_leak" in printed
    assert "AssertionError: Resources could not be released in time" in printed


def test_generated_stubs_parse_the_extensions_that_are_set():
    from depot import Crate, DepotGrpc, DepotProto

    registry = ExtensionRegistry.newInstance()
    DepotProto.registerAllExtensions(registry)
    marshaller = DepotGrpc.getStoreMethod().getRequestMarshaller()
    data = Crate.newBuilder().setExtension(DepotProto.label, "x").build().toByteArray()
    for each in (registry, ExtensionRegistry.getEmptyRegistry()):
        ProtoUtils.setExtensionRegistry(each)
        parsed = marshaller.parse(BytesIO(data))
        assert parsed.hasExtension(DepotProto.label) is (each is registry)
