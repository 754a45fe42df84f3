"""A project with bindings of every flavour is clean under pyright and mypy.

Its programs mark each planted mistake with a `type: ignore`, which both checkers report
unless they find a mistake there. One project serves all, because each run takes seconds.
"""

import shutil
import site
import sys
import venv
from pathlib import Path

import pytest

from javacpp import awkward
from support import checkers, generate, in_process, toolchain
from support.cache import ROOT

pytestmark = pytest.mark.toolchain

PROGRAMS = [
    *Path(__file__).with_name("programs").glob("*.py"),
    ROOT / "tests/runtime/library/ported_sample.py",
]
UNMARKED = "from trap.ring.left import All\n\nAll.newBuilder().setI32(1).setI64('1')\n"
NO_MISTAKE = "number: int = 1  # type: ignore[assignment]\n"
SUPPLIED = """
from typing import assert_type

from com.google.rpc import Code, Status
from io_.grpc import ManagedChannel, Server, ServerBuilder
from io_.grpc.health.v1 import HealthCheckRequest, HealthGrpc
from io_.grpc.health.v1.HealthCheckResponse import ServingStatus  # pyright: ignore[reportMissingModuleSource]
from io_.grpc.protobuf import ProtoUtils, StatusProto
from io_.grpc.protobuf.services import HealthStatusManager, ProtoReflectionServiceV1
from io_.grpc.testing import GrpcCleanupRule

def use(channel: ManagedChannel, health: HealthStatusManager) -> None:
    builder = ServerBuilder.forPort(0).addService(ProtoReflectionServiceV1.newInstance())
    assert_type(GrpcCleanupRule().register(builder.build()), Server)
    answer = HealthGrpc.newBlockingStub(channel).check(HealthCheckRequest.getDefaultInstance())
    health.setStatus("", answer.getStatus())
    health.setStatus("", ServingStatus.SERVING)
    health.setStatus("", Code.OK)  # type: ignore[arg-type]
    status = Status.newBuilder().setCode(Code.ABORTED_VALUE).build()
    assert_type(StatusProto.fromThrowable(StatusProto.toStatusException(status)), Status | None)
    assert_type(ProtoUtils.metadataMarshaller(status).parseBytes(b""), Status)
"""
PACKAGING = """
[project]
name = "shop"
version = "1"

[tool.setuptools.packages.find]
where = ["gen"]
"""


def schema(package, body):
    return f"""syntax = "proto3"; package p; option java_package = "{package}";
        option java_multiple_files = true; {body}"""


INSIDE_THE_RUNTIME = {
    "health.proto": schema(
        "io.grpc.health.v1",
        "message Ping {} service Health { rpc Check(Ping) returns (Ping); }",
    ),
    "extra.proto": schema("com.google.protobuf.extra", "message Extra {}"),
}
SHIPPED = {
    "shop.proto": schema(
        "com.acme.shop",
        "message Order { message Item { bytes code = 1; } repeated Item item = 1; }",
    ),
    "parcels.proto": schema(
        "io.grpc.shipped", 'import "shop.proto"; message Parcel { Order order = 1; }'
    ),
}


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """That of an environment with jproto, and with a user's wheel of bindings."""
    folder = tmp_path_factory.mktemp("wheel")
    in_process.write_bindings(folder / "gen", SHIPPED, "runtime_alias=shaded.protobuf")
    (folder / "pyproject.toml").write_text(PACKAGING)
    venv.create(folder / "venv")
    (packages,) = folder.glob("venv/lib/*/site-packages")
    paths = [ROOT / "runtime", *site.getsitepackages()]
    (packages / "jproto.pth").write_text("\n".join(map(str, paths)))
    options = ["--no-build-isolation", "--no-index", f"--target={packages}"]
    toolchain.run(sys.executable, "-m", "pip", "install", *options, folder)
    return folder / "venv/bin/python"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for bindings in (
        generate.bindings(generate.SCHEMAS),
        generate.bindings(ROOT / "tests/grpc/schemas", options="grpc"),
        awkward.bindings(),
    ):
        shutil.copytree(bindings, folder / "gen", dirs_exist_ok=True)
    in_process.write_bindings(folder / "gen", INSIDE_THE_RUNTIME, "grpc")
    for program in PROGRAMS:
        shutil.copy(program, folder)
    (folder / "unmarked.py").write_text(UNMARKED)
    (folder / "no_mistake.py").write_text(NO_MISTAKE)
    return folder


@pytest.mark.parametrize("check", [checkers.pyright, checkers.mypy])
def test_only_the_planted_mistakes_are_reported(project, python, check):
    found = check(project, ["gen"], python)
    places = {line.partition(": ")[0] for line in found}
    assert places == {"unmarked.py:3", "no_mistake.py:1"}, "\n".join(found)


@pytest.mark.parametrize("check", [checkers.pyright, checkers.mypy])
def test_the_runtimes_bindings_for_grpc_are_typed(python, check, tmp_path):
    """Apart from `project`, whose own health service takes their place."""
    (tmp_path / "supplied.py").write_text(SUPPLIED)
    assert check(tmp_path, [], python) == []
