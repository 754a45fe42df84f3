"""Targets in pyproject.toml."""

import pytest

from support.project import schema

TWO_TARGETS = """
[tool.jproto]
out = "gen"
prefix = "my"

[[tool.jproto.targets]]
paths = ["one"]

[[tool.jproto.targets]]
paths = "two/*.proto"
rename = { acme.two = "acme" }
runtime-alias = ["shaded.pb"]
"""


def test_targets_share_a_folder_and_a_package(project):
    project.write("one/a.proto", schema("message One {}"))
    project.write("two/b.proto", schema("message Two {}", "acme.two"))
    project.write("pyproject.toml", TWO_TARGETS)
    project.jproto("generate", cwd="two")
    assert project.modules() == {f"my/acme/{n}" for n in ("A", "B", "One", "Two")}
    stub = project / "gen/my/acme/__init__.pyi"
    assert "One as One" in stub.read_text() and "Two as Two" in stub.read_text()
    project.jproto("generate", "--check", "--config", "../pyproject.toml", cwd="one")

    project.write("pyproject.toml", TWO_TARGETS.rpartition("[[")[0])
    assert "  Two removed" in project.jproto("generate").stdout
    assert project.modules() == {"my/acme/A", "my/acme/One"}
    assert "Two" not in stub.read_text()
    assert not (project / "gen/shaded").exists()


def test_an_error_in_one_target_stops_all(project):
    project.write("one/a.proto", schema("message One {}"))
    project.write("two/b.proto", "nonsense")
    targets = (
        f'[[tool.jproto.targets]]\npaths = "{name}"\nout = "gen/{name}"\n'
        for name in ("one", "two")
    )
    project.write("pyproject.toml", "".join(targets))
    assert "two/b.proto:1:1" in project.jproto("generate", status=2).stderr
    assert not (project / "gen").exists()


def test_targets_that_need_one_file(project):
    project.write("one/a.proto", schema("message Same {}"))
    project.write("two/b.proto", schema("message Same {}", "acme.two"))
    project.write("pyproject.toml", TWO_TARGETS)
    error = project.jproto("generate", status=2).stderr
    assert "one and two/*.proto both need gen/my/acme/Same.py" in error


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_that_is_not_utf_8(project, encoding):
    project.write("pyproject.toml", f"# Café\n{VALID}".encode(encoding))
    error = project.jproto("generate", status=2).stderr
    assert "pyproject.toml is not UTF-8: save it as UTF-8." in error


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8"])
def test_a_file_saved_on_windows(project, encoding):
    project.write("schémas/v1/a.proto", schema("message One {}"))
    text = "[tool.jproto]\r\npaths = ['schémas\\v1']\r\nout = 'gen'\r\n"
    project.write("pyproject.toml", text.encode(encoding))
    project.jproto("generate")
    assert project.modules() == {"acme/A", "acme/One"}


VALID = '[tool.jproto]\npaths = ["proto"]\nout = "gen"\n'


@pytest.mark.parametrize(
    "text, message",
    [
        ("[project]", "has no [tool.jproto] table"),
        (VALID + "grpc = yes", "is not valid TOML: Invalid value (at line 4"),
        (VALID + "output = 1", "Unknown key 'output'. The keys are: paths, out"),
        (VALID + "prefix = 3", "prefix cannot be 3"),
        (VALID + "include = [1]", "In include, 1 is not a path"),
        (VALID + "[tool.jproto.targets]", "[[tool.jproto.targets]]"),
        ('[tool.jproto]\nout = "gen"', "paths is missing"),
        (
            '[[tool.jproto.targets]]\npaths = "a"',
            "target 1 of [tool.jproto]: The key out",
        ),
    ],
)
def test_mistakes(project, text, message):
    project.write("pyproject.toml", text)
    error = project.jproto("generate", status=2).stderr
    assert error.startswith("jproto: error: pyproject.toml") and message in error
