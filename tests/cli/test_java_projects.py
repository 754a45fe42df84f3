"""The root of a Maven or Gradle project as a PATH."""

from pathlib import Path

import pytest

from protoc_gen_jproto._cli.inputs import find_inputs
from protoc_gen_jproto._cli.targets import Target
from protoc_gen_jproto._options import Options
from support.project import schema

MONEY = schema("message Money {}")
ORDER = schema('import "v1/money.proto"; message Order { Money total = 1; }')


def found(project, files, includes=()):
    """Each schema to generate in the folder `java`, and its root there."""
    for name, text in files.items():
        project.write(f"java/{name}", text)
    target = Target(["java"], Path("gen"), includes, Options(), project.root)
    return {
        name: root.path.relative_to(project / "java").as_posix()
        for name, root in find_inputs(target).schemas.items()
    }


@pytest.mark.parametrize("marker", ["pom.xml", "build.gradle", "settings.gradle.kts"])
def test_modules_and_source_sets(project, marker):
    files = {
        marker: "",
        "api/src/main/proto/v1/money.proto": MONEY,
        "api/src/main/proto/build/out/target.proto": "",
        "api/target/classes/v1/money.proto": MONEY,
        "app/build/extracted-include-protos/main/other.proto": "",
        "app/src/main/protobuf/order.proto": ORDER,
        "app/src/test/proto/v1/money.proto": MONEY,
        "build/src/main/proto/tool.proto": "",
        "target/checkout/api/src/main/proto/old.proto": "",
    }
    assert found(project, files) == {
        "build/out/target.proto": "api/src/main/proto",
        "order.proto": "app/src/main/protobuf",
        "tool.proto": "build/src/main/proto",
        "v1/money.proto": "api/src/main/proto",
    }


@pytest.mark.parametrize(
    "files, includes",
    [
        ({"src/main/proto/a.proto": ""}, []),
        ({"pom.xml": "", "proto/a.proto": ""}, []),
        ({"pom.xml": "", "src/main/proto/a.proto": ""}, ["java"]),
        (
            {
                "pom.xml": "",
                "src/main/proto/a.proto": 'import "src/main/proto/b.proto";',
                "src/main/proto/b.proto": "",
            },
            [],
        ),
    ],
    ids=["no build file", "another layout", "-I decides", "imports from the top"],
)
def test_a_folder_that_is_its_own_root(project, files, includes):
    names = files.keys() - {"pom.xml"}
    assert found(project, files, includes) == dict.fromkeys(names, ".")


def test_a_project_as_an_include_root(project, generate_here):
    project.write("java/pom.xml", "")
    project.write("java/api/src/main/proto/v1/money.proto", MONEY)
    project.write("proto/order.proto", ORDER)
    generate_here("proto -I java --include-imports --out gen")
    assert {"acme/Money", "acme/Order"} <= project.modules()


def test_a_builds_copy_of_a_schema_must_be_current(project, generate_here):
    copies = "java/app/build/extracted-include-protos/main"
    project.write("java/settings.gradle", "")
    project.write("java/app/src/main/proto/order.proto", ORDER)
    project.write("java/api/src/main/proto/v1/money.proto", MONEY)
    project.write(f"{copies}/v1/money.proto", MONEY)
    assert generate_here(f"java -I {copies} --out gen") == ""
    project.write("java/api/src/main/proto/v1/money.proto", MONEY + "message Coin {}")
    assert "is shadowed" in generate_here(f"java -I {copies} --out gen", status=2)


def test_a_schema_elsewhere_in_the_project(project, generate_here):
    files = {"pom.xml": "", "src/main/proto/a.proto": "", "doc/b.proto": "nonsense"}
    assert found(project, files) == {"a.proto": "src/main/proto", "doc/b.proto": "."}
    error = generate_here("java --out gen", status=2)
    assert "java/doc/b.proto is outside the project's source folders" in error
