"""Makes the Relay service importable, and starts servers and channels for it."""

import sys
from pathlib import Path

import pytest

from support import frozen, generate

HERE = Path(__file__).parent

sys.path.append(str(HERE / "python"))


def pytest_configure(config):
    if level := config.getoption("level"):
        folder = frozen.bindings(level, frozen.Target("grpc", HERE / "schemas", "grpc"))
    else:
        folder = generate.bindings(HERE / "schemas", options="grpc")
    sys.path.append(str(folder))


@pytest.fixture
def rig():
    from rigs import Rig

    with Rig() as started:
        yield started
