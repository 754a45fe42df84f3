"""grpcurl, from conda-forge, explores and calls a server without having its schemas."""

import json
import shutil
import subprocess

import pytest
import service_sides
from rigs import HOST

from com.google.protobuf import Any
from com.google.rpc import Code, Status
from io_.grpc.health.v1.HealthCheckResponse import ServingStatus
from io_.grpc.protobuf import StatusProto
from io_.grpc.protobuf.services import (
    HealthStatusManager,
    ProtoReflectionService,
    ProtoReflectionServiceV1,
)
from support import toolchain
from support.cache import cached

pytestmark = pytest.mark.toolchain

VERSION = "1.9.3"
REFLECTION = {"v1": ProtoReflectionServiceV1, "v1alpha": ProtoReflectionService}


def install(folder):
    options = [
        "--yes",
        "--quiet",
        "--prefix",
        folder / "env",
        "--channel",
        "conda-forge",
    ]
    toolchain.run("micromamba", "create", *options, f"grpcurl={VERSION}")
    shutil.copy(folder / "env/bin/grpcurl", folder)
    shutil.rmtree(folder / "env")


def depot():
    service_sides.add_bindings()
    from depot import DepotGrpc

    class Depot(DepotGrpc.DepotImplBase):
        def store(self, crate, out):
            if crate.hasInner():
                status = Status.newBuilder().setCode(Code.OUT_OF_RANGE_VALUE)
                status.setMessage("too full").addDetails(Any.pack(crate.getInner()))
                out.onError(StatusProto.toStatusException(status.build()))
            else:
                out.onNext(crate)
                out.onCompleted()

    return Depot()


@pytest.mark.parametrize("version", REFLECTION)
def test_grpcurl(rig, version):
    health = HealthStatusManager()
    more = health.getHealthService(), REFLECTION[version].newInstance()
    server = rig.server(depot(), lambda builder: builder.addServices(more))
    program = cached(f"grpcurl-{VERSION}", install) / "grpcurl"

    def command(*arguments, data="{}"):
        options = ["-plaintext", "-max-time", "60", "-d", data]
        return [program, *options, f"{HOST}:{server.getPort()}", *arguments]

    def grpcurl(*arguments, **data):
        return toolchain.run(*command(*arguments, **data))

    assert grpcurl("list").split() == [
        "depot.Depot",
        "grpc.health.v1.Health",
        f"grpc.reflection.{version}.ServerReflection",
    ]
    assert "rpc Store ( .depot.Crate )" in grpcurl("describe")
    assert "optional .depot.Size size = 4;" in grpcurl("describe", "depot.Crate")

    crate = {"name": "a", "packed": "2020-01-02T03:04:05Z", "[depot.label]": "b"}
    assert json.loads(grpcurl("depot.Depot/Store", data=json.dumps(crate))) == crate
    with pytest.raises(toolchain.ToolchainError, match='(?s)OutOfRange.*full.*"lid"'):
        grpcurl("depot.Depot/Store", data='{"inner": {"name": "lid"}}')

    assert json.loads(grpcurl("grpc.health.v1.Health/Check")) == {"status": "SERVING"}
    watch = command("grpc.health.v1.Health/Watch")
    with subprocess.Popen(watch, stdout=subprocess.PIPE, text=True) as process:
        try:
            statuses = (line.split('"')[3] for line in process.stdout if ":" in line)
            assert next(statuses) == "SERVING"
            health.setStatus("", ServingStatus.NOT_SERVING)
            assert next(statuses) == "NOT_SERVING"
        finally:
            process.kill()
