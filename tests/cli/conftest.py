import shutil
import sys

import pytest

from protoc_gen_jproto._cli.main import main
from support.project import Project, schema


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "project")


@pytest.fixture
def generate_here(project, monkeypatch, capsys):
    """Runs `jproto generate WORDS` in this process, and gives its standard error."""
    monkeypatch.chdir(project.root)

    def generate(words, status=0):
        monkeypatch.setattr(sys, "argv", ["jproto", "generate", *words.split()])
        actual, printed = main(), capsys.readouterr()
        assert actual == status, printed
        return printed.err

    return generate


@pytest.fixture(scope="session")
def _first_run(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("shop"))
    project.write("proto/shop.proto", schema("message Kept { string old_name = 1; }"))
    project.write("proto/extra.proto", schema("message Gone {}", "acme.more"))
    project.generate()
    return project


@pytest.fixture
def shop(_first_run, project):
    """A project whose proto/shop.proto and proto/extra.proto are generated in gen/."""
    shutil.copytree(_first_run.root, project.root, dirs_exist_ok=True)
    return project
