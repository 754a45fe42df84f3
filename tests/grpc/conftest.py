"""Makes the Relay service importable, and starts servers and channels for it."""

import sys
from pathlib import Path

import pytest

from support import generate

HERE = Path(__file__).parent

sys.path.append(str(HERE / "python"))
sys.path.append(str(generate.bindings(HERE / "schemas", options="grpc")))


@pytest.fixture
def rig():
    from rigs import Rig

    with Rig() as started:
        yield started
