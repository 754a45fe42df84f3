"""Which of Java's imports have a Python spelling."""

import importlib

import pytest

from support import generate


def test_a_class_two_levels_down_is_reached_as_an_attribute():
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("trap.two.Two.Old")
    from trap.two.Two import Old

    assert Old.MyGroup.getDescriptor().getFullName() == "trap.two.Old.MyGroup"


def test_a_package_named_like_a_standard_module_takes_an_underscore(tmp_path):
    names = ["io", "json", "math", "types", "code"]
    schema = 'syntax = "proto3"; package {0}.x; message M {{ int32 v = 1; }}'
    sources = {f"of_{name}.proto": schema.format(name) for name in names}
    out = generate.generate(generate.write_schemas(tmp_path, sources), tmp_path / "out")
    code = "".join(
        f"import {name}; from {name}_.x.Of{name.title()} import M\n"
        "print(M.parseFrom(b'\\x08\\x01').getV())\n"
        for name in names
    )
    assert generate.run_python(code, out).split() == ["1"] * len(names)
