"""The rules for imports that the contracts in pyproject.toml cannot express."""

import ast
import sys
from collections import defaultdict

import pytest

from support import sources

RUNTIME = sources.modules("runtime")
GENERATOR = sources.modules("generator")
RUNTIME_IMPORTS = sources.imports(RUNTIME)
# Java's API makes each of these need the other's class.
CYCLES = {
    ("jproto._java.collection", "jproto._java.streams"),
    ("jproto._java.optional", "jproto._java.number_streams"),
    ("jproto._java.optional", "jproto._java.streams"),
    ("jproto._java.streams", "jproto._java.number_streams"),
    ("jproto._wire.bytestring", "jproto._wire.coded_input"),
    # These two are the ways up that pyproject.toml allows.
    ("jproto._grpc.api.services", "jproto._grpc.transport.engines"),
    ("jproto._reflect.protos", "com.google.protobuf.DescriptorProtos"),
}


def within(module, *packages):
    return f"{module}.".startswith(tuple(f"{package}." for package in packages))


def hidden_cycles(imports):
    """The imports inside functions whose module leads back to the importer."""
    running = [i for i in imports if not i.for_typing]
    at_load = defaultdict(set)
    for i in running:
        if not i.in_function:
            at_load[i.importer].add(i.module)

    def loaded_by(module):
        loaded = [module]
        for each in loaded:
            loaded += at_load[each].difference(loaded)
        return loaded

    late = {(i.importer, i.module) for i in running if i.in_function}
    return {(first, second) for first, second in late if first in loaded_by(second)}


def test_only_the_bridge_and_grpc_need_more_than_the_standard_library():
    allowed = {
        "google": (
            "jproto._bridge",
            "jproto._pb2",
            "jproto._cpp.generated",
        ),
        "grpc": ("jproto._grpc", "jproto._v1.grpc"),
        "pytest": ("_jproto_pytest",),
    }
    outside = [
        (i.importer, package)
        for i in RUNTIME_IMPORTS
        if i.module not in RUNTIME
        # Type checkers have its stub built in, and it never runs.
        and not (i.for_typing and i.module == "typing_extensions")
        and not (i.for_typing and i.module in (f"{i.importer}._classes", "_classes"))
        and f"_jproto_bindings.{i.module}" not in RUNTIME
        and (package := i.module.partition(".")[0]) not in sys.stdlib_module_names
    ]
    assert {package for _, package in outside} == allowed.keys()
    assert [pair for pair in outside if not within(pair[0], *allowed[pair[1]])] == []


def test_one_module_below_the_utilities_loads_generated_bindings():
    importers = {
        i.importer
        for i in RUNTIME_IMPORTS
        if within(i.importer, "jproto")
        and within(i.module, "com", "io_", "org")
        and not (
            i.for_typing or within(i.importer, "jproto._util", "jproto._grpc_services")
        )
    }
    assert importers == {"jproto._reflect.protos"}


def test_no_module_of_ours_is_imported_in_a_way_that_the_contracts_miss():
    trees = RUNTIME | GENERATOR
    named = [
        (name, ast.unparse(node))
        for name, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and node.args
        and isinstance(node.args[0], ast.Constant)
        and node.args[0].value in trees
        and ast.unparse(node.func).endswith(("import_module", "__import__"))
    ]
    assert named == []


def test_lazy_modules_serve_only_annotations():
    """Any other use would be an import that the contracts miss, and a slow one."""
    uses = []
    for module, tree in RUNTIME.items():
        lazy, annotations = (
            {"DescriptorProtos"} if "._reflect." in module else set()
        ), []
        for node in ast.walk(tree):
            annotations += [getattr(node, a, None) for a in ("annotation", "returns")]
            match node:
                case ast.Assign([ast.Name(name)], ast.Call(ast.Name("LazyModule"))):
                    lazy.add(name)
        allowed = {part for each in annotations if each for part in ast.walk(each)}
        uses += [
            (module, ast.unparse(node))
            for node in ast.walk(tree)
            if isinstance(node, ast.Attribute) and node not in allowed
            if isinstance(node.value, ast.Name) and node.value.id in lazy
        ]
    # This one stands in the branch that only type checkers read.
    assert uses == [("jproto._grpc.api.services", "grpc.RpcMethodHandler")]


def test_no_other_import_inside_a_function_hides_a_cycle():
    assert hidden_cycles(RUNTIME_IMPORTS + sources.imports(GENERATOR)) == CYCLES


@pytest.mark.parametrize(
    ("way_back", "found"),
    [
        ("import a", True),
        ("if not TYPE_CHECKING:\n import a", True),
        ("if TYPE_CHECKING:\n pass\nelse:\n import a", True),
        ("importlib.import_module('a')", True),
        ("if TYPE_CHECKING:\n import a", False),
        ("import os", False),
    ],
)
def test_a_hidden_cycle_is_noticed(way_back, found):
    texts = {"a": "def f():\n from p import b", "p.b": "import c", "c": way_back}
    cycles = hidden_cycles(sources.imports(sources.parsed(texts)))
    assert cycles == ({("a", "p.b")} if found else set())
