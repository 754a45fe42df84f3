"""Output that macOS or Windows cannot hold as it is."""

import os
import sys

import pytest

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._python.portability import portability_warnings
from support import generate
from support.project import schema

TWINS = "acme/RuntimeConfig.py and acme/Runtimeconfig.py differ only in case"
CONFIG = schema("message RuntimeConfig {}")


@pytest.fixture
def ignoring_case(monkeypatch):
    """As such a file system answers whether a name exists."""
    exists = os.path.exists

    def in_any_case(path):
        folder, name = os.path.split(os.path.abspath(path))
        return exists(folder) and name.lower() in map(str.lower, os.listdir(folder))

    monkeypatch.setattr(os.path, "exists", in_any_case)


def test_twins_work_where_case_counts(project, generate_here):
    project.write("proto/runtimeconfig.proto", CONFIG)
    assert TWINS in generate_here("proto --out gen")
    code = "from acme import RuntimeConfig as A, Runtimeconfig as B; print(A is B)"
    assert project.python(code) == "False"
    flags = f"-I{project / 'proto'}", f"--jproto_out={project.root}"
    assert TWINS in generate.protoc(*flags, "runtimeconfig.proto").stderr


def test_twins_from_two_runs_are_refused_where_it_does_not(
    project, generate_here, ignoring_case
):
    project.write("one/a.proto", CONFIG)
    project.write("two/runtimeconfig.proto", schema(""))
    generate_here("one --out gen")
    before = project.tree(".")
    assert TWINS in generate_here("two --out gen", status=2)
    assert project.tree(".") == before


@pytest.mark.parametrize(
    "files, fault, refused_on",
    [
        ("a/B/C.py a/b/C.py a/b/D.py", "a/B and a/b differ only", "darwin win32"),
        ("a/É.py a/É.pyi a/é.py a/é.pyi", "a/É.py and a/é.py differ", "darwin win32"),
        ("a/Aux.py a/Auxiliary.py", "a/Aux.py has a name that Windows", "win32"),
        ("com/con/A.py com/con/B.py", "com/con has a name that Windows", "win32"),
        ("COM1.py COM10.py a/B.py a/b/C.py", "COM1.py has a name", "win32"),
    ],
)
@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_a_fault_is_an_error_where_it_does_harm(
    monkeypatch, platform, files, fault, refused_on
):
    monkeypatch.setattr(sys, "platform", platform)
    if platform in refused_on.split():
        with pytest.raises(GeneratorError, match=fault):
            list(portability_warnings(files.split()))
    else:
        (warning,) = portability_warnings(files.split())
        assert warning.startswith(fault)
