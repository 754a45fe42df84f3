"""The plugin under a stand-alone protoc and under buf, with no environment activated."""

import re
import subprocess

import pytest

from support import generate, toolchain
from support.cache import ROOT
from support.project import MANIFEST, SCRIPTS, schema

pytestmark = pytest.mark.toolchain

USE = """
from acme import Money, Order
order = Order.newBuilder().setTotal(Money.newBuilder().setCents(5))
order.getPlacedBuilder().setSeconds(7)
print(order.build().toByteArray().hex())
"""


@pytest.fixture
def expected(project):
    """What `jproto generate` makes of one package in two folders."""
    project.write("proto/a/money.proto", schema("message Money { int64 cents = 1; }"))
    order = """import "a/money.proto"; import "google/protobuf/timestamp.proto";
        // A purchase.
        message Order { Money total = 1; google.protobuf.Timestamp placed = 2; }"""
    project.write("proto/b/order.proto", schema(order))
    project.jproto("generate", "proto", "--out", "expected")
    tree = project.tree("expected")
    del tree[MANIFEST]
    return tree


def run_bare(project, *command):
    environment = {"PATH": "/usr/bin:/bin", "HOME": str(project.root)}
    result = subprocess.run(
        command, cwd=project.root, env=environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr


def test_stand_alone_protoc(project, expected):
    (project / "gen").mkdir()
    run_bare(
        project,
        toolchain.java_protoc(),
        f"--plugin={generate.PLUGIN}",
        "-Iproto",
        f"-I{toolchain.well_known_schemas()}",
        "--jproto_out=gen",
        "a/money.proto",
        "b/order.proto",
    )
    assert project.tree() == expected
    assert project.python(USE) == "0a02080512020807"


@pytest.mark.parametrize("strategy", ["all", "directory"])
def test_buf_with_the_manuals_template(project, expected, strategy):
    manual = (ROOT / "docs" / "generating.md").read_text(encoding="utf-8")
    template = re.search(r"(?s)# buf\.gen\.yaml\n(.*?)```", manual)[1]
    assert "strategy: all" in template
    project.write("buf.gen.yaml", template.replace("y: all", f"y: {strategy}"))
    (project / ".venv").symlink_to(SCRIPTS.parent)
    run_bare(project, SCRIPTS / "buf", "generate", "proto")
    assert project.python(USE) == "0a02080512020807"
    tree = project.tree()
    differing = {
        name for name in tree | expected if tree.get(name) != expected.get(name)
    }
    assert differing == (set() if strategy == "all" else {"acme/__init__.pyi"})
