"""Java's imports of Truth have their Python lines."""

import ast
import importlib

import pytest

from support import generate
from support.cache import ROOT

TRUTH = "com.google.common.truth.Truth"
PROTO_TRUTH = "com.google.common.truth.extensions.proto.ProtoTruth"


@pytest.mark.parametrize("names", ["assertThat", "*"])
@pytest.mark.parametrize("modules", [(TRUTH, PROTO_TRUTH), (PROTO_TRUTH, TRUTH)])
def test_either_static_import_takes_any_subject(modules, names):
    from com.google.protobuf import Duration

    found = {}
    exec("\n".join(f"from {module} import {names}" for module in modules), found)
    found["assertThat"]("ab").startsWith("a")
    subject = found["assertThat"](Duration.newBuilder().setNanos(1).build())
    subject.ignoringFields(2).isEqualTo(Duration.getDefaultInstance())
    with pytest.raises(AssertionError, match="nanos: expected 0, but was 1"):
        subject.isEqualTo(Duration.getDefaultInstance())


@pytest.mark.parametrize("child", ["", ".extensions.proto"])
def test_every_class_is_exported_and_typed(child):
    name = f"com.google.common.truth{child}"
    folder = ROOT.joinpath("runtime", *name.split("."))
    stub = ast.parse((folder / "__init__.pyi").read_text())
    modules = {path.stem for path in folder.glob("*.py")} - {"__init__"}
    assert {line.names[0].asname for line in stub.body} == modules
    package = importlib.import_module(name)
    assert set(package.__all__) == modules
    assert all(isinstance(getattr(package, module), type) for module in modules)


def test_other_owners_share_the_packages_and_nothing_else_is_needed(tmp_path):
    others = ["common.geometry", "common.truth.extensions.re2j", "common.truth.mine"]
    files = {f"com/google/{n.replace('.', '/')}/__init__.py": "X = 1" for n in others}
    code = f"""if True:
        import importlib, sys
        sys.modules["google"] = sys.modules["grpc"] = sys.modules["pytest"] = None
        from {PROTO_TRUTH} import assertThat
        for name in {others}:
            assertThat(importlib.import_module("com.google." + name).X).isEqualTo(1)
        print("ran")
        """
    assert generate.run_python(code, generate.write_schemas(tmp_path, files)) == "ran\n"
