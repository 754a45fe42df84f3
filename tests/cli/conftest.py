import shutil

import pytest

from support.project import Project, schema


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "project")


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
