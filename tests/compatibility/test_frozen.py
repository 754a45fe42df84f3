"""The frozen bindings still match their schemas, and are what `--level` runs."""

import hashlib
import importlib
from pathlib import Path

import pytest

from support import frozen, generate


def test_no_frozen_schema_has_changed():
    changed = [
        path.name
        for path, digest in frozen.digests(1).items()
        if hashlib.sha256(path.read_bytes()).hexdigest() != digest
    ]
    assert not changed, "Their bindings are frozen: put new cases in a new file"


@pytest.mark.parametrize(
    ("name", "module"),
    [
        ("java", "trap.two.Two"),
        ("javacpp", "cpp.trap.two._files.legacy2_proto"),
        ("examples", "org.tensorflow.proto.BfcMemoryMap"),
    ],
)
def test_the_option_chooses_the_bindings(name, module, request):
    loaded = Path(importlib.import_module(module).__file__)
    level = request.config.getoption("level")
    if level:
        stored = frozen.folder(level, name) / f"{module.replace('.', '/')}.py"
        assert loaded.read_text() == stored.read_text()
    else:
        assert frozen.COMPATIBILITY not in loaded.parents
        assert not any(part.startswith("level1-") for part in loaded.parts)


def test_a_schema_added_since_is_generated_beside_the_frozen_ones(tmp_path):
    source = """
        syntax = "proto3";
        package added;
        import "shapes3.proto";
        message Holder { shapes.three.Part part = 1; }
    """
    root = generate.write_schemas(tmp_path, {"since.proto": source})
    files = ("since.proto", "shapes3.proto")
    target = frozen.Target("java", root, "", (generate.SCHEMAS,), files)
    code = """if True:
        from added.Since import Holder
        print(Holder.newBuilder().getPartBuilder().setA(1).build().getA())
    """
    assert generate.run_python(code, frozen.bindings(1, target)) == "1\n"
