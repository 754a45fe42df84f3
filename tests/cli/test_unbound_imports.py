"""Imports whose bindings would be missing at run time."""

import pytest

from support.project import schema

OPTION = """import "google/protobuf/descriptor.proto";
extend google.protobuf.FileOptions { bool audited = 5000; }"""
MONEY = 'import "unit.proto"; message Money { Unit unit = 1; }'
ORDER = """import "money.proto"; import "audit.proto"; option (lib.audited) = true;
import "google/protobuf/any.proto";
message Order { lib.Money total = 1; google.protobuf.Any note = 2; }"""


@pytest.fixture(autouse=True)
def _schemas(project):
    project.write("vendor/audit.proto", schema(OPTION, "lib"))
    project.write("vendor/money.proto", schema(MONEY, "lib"))
    project.write("vendor/unit.proto", schema("message Unit {}", "lib"))
    project.write("vendor/unused.proto", schema("", "lib"))
    project.write("proto/order.proto", schema(ORDER))


@pytest.mark.parametrize(
    "flags, module",
    [
        ("--prefix my", "my.lib.MoneyOuterClass"),
        ("--api javacpp", "lib._files.money_proto"),
    ],
)
def test_the_warning_lasts_until_they_are_generated(generate_here, flags, module):
    command = f"proto -I vendor --out gen {flags}"
    (warning,) = generate_here(command).splitlines()
    assert f"order.proto imports money.proto, whose bindings ({module})" in warning
    assert "--include-imports" in warning
    generate_here(f"vendor --out gen {flags}")
    assert generate_here(command) == ""


def test_installed_bindings_get_no_warning(project, generate_here, monkeypatch):
    project.write("site/lib/MoneyOuterClass.py", "raise SystemExit('imported')")
    monkeypatch.syspath_prepend(project / "site")
    assert generate_here("proto -I vendor --out gen") == ""


def test_those_of_another_target_get_no_warning(project, generate_here):
    target = '[[tool.jproto.targets]]\npaths = "{}"\ninclude = "vendor"\nout = "{}"\n'
    project.write(
        "pyproject.toml", target.format("proto", "a") + target.format("vendor", "b")
    )
    assert generate_here("") == ""


def test_include_imports(project, generate_here, monkeypatch):
    config = '[tool.jproto]\npaths = "proto"\ninclude = "vendor"\nout = "gen"\n'
    project.write("pyproject.toml", config + "include-imports = true")
    assert generate_here("") == ""
    schemas = {source["schema"] for source in project.manifest()["sources"]}
    assert schemas == {"audit.proto", "money.proto", "order.proto", "unit.proto"}

    # What this run removes is not importable, though it is on the path.
    monkeypatch.syspath_prepend(project / "gen")
    project.write("pyproject.toml", config)
    assert "imports money.proto" in generate_here("")
    assert project.modules() == {"acme/Order", "acme/OrderOuterClass"}

    project.write("pyproject.toml", config + 'include_imports = "no"')
    assert "must be true or false" in generate_here("", status=2)
