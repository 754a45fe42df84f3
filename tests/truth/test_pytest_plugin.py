"""The plugin, in a real run of pytest on a user's tests."""

import importlib
import re
import subprocess
import sys

import pytest

from support import generate

# These run in order, in one process.
TESTS = f"""
import sys
sys.path.append({str(generate.GENERATED)!r})

def loaded(prefix):
    return [name for name in sys.modules if name.startswith(prefix)]

def graph(name="n"):
    from org.tensorflow.framework import GraphDef
    builder = GraphDef.newBuilder()
    for i in range(20):
        builder.addNodeBuilder().setName(name if i == 16 else "n")
    return builder.build()

def test_other_values():
    assert [1] == [2]

def test_no_runtime():
    assert loaded("_jproto_pytest")
    assert loaded(("jproto", "com.", "protoc_gen_jproto")) == []

def test_equal_messages():
    assert graph() == graph()

def test_other_operator():
    assert graph() != graph()

def test_other_values_beside_messages():
    assert {{1: 2}} == {{1: 3}}

def test_no_comparison():
    assert loaded("jproto._message") and not loaded(("jproto._diff", "jproto._truth"))

def test_messages():
    assert graph("a") == graph("b")

def test_lists():
    assert graph("a").getNodeList() == list(graph("b").getNodeList())[:19]

def test_dicts():
    assert {{"g": (graph("a"), 1)}} == {{"g": (graph("b"), 2)}}

def test_builder():
    assert graph().toBuilder() == graph()

def test_types():
    assert graph() == graph().getNode(0)

def test_negated():
    assert not graph() == graph()

def test_truth():
    from com.google.common.truth.Truth import assertThat
    assertThat([graph("a")]).ignoringFieldAbsence().containsExactly(graph("b"))

def test_not_rewritten():
    assert "@pytest_ar" in globals()
    assert [n for n in loaded("jproto") if "@pytest_ar" in vars(sys.modules[n])] == []
"""
# pytest does this by itself for an installed wheel, but not for an editable install.
CONFTEST = "import pytest; pytest.register_assert_rewrite('jproto')"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """What pytest printed for each test that failed, and the names of those that passed."""
    folder = tmp_path_factory.mktemp("user")
    (folder / "test_user.py").write_text(TESTS)
    (folder / "conftest.py").write_text(CONFTEST)
    command = [sys.executable, "-m", "pytest", "-rp", "--tb=short", "--color=no"]
    printed = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
    _, *parts = re.split(r"(?m)^_+ (test_\w+) _+$", printed)
    failures = dict(zip(parts[::2], parts[1::2], strict=True))
    return failures, re.findall(r"(?m)^PASSED test_user.py::(\w+)", printed)


def explanation(report, name):
    return re.findall(r"(?m)^E +(.*)", report[0][name])


def test_nothing_is_imported_until_messages_differ(report):
    assert {"test_no_runtime", "test_no_comparison"} <= set(report[1]), report[0]


def test_pytest_does_not_compile_the_runtime_again(report):
    assert "test_not_rewritten" in report[1], report[0]


@pytest.mark.parametrize(
    "name, lines",
    [
        (
            "test_messages",
            [
                "assert tensorflow.GraphDef == tensorflow.GraphDef",
                'node[16].name: "a" != "b"',
            ],
        ),
        (
            "test_lists",
            [
                "assert list == list",
                '[16].name: "a" != "b"',
                '[19]: { name: "n" } != (absent)',
            ],
        ),
        (
            "test_dicts",
            [
                "assert dict == dict",
                """['g'][0].node[16].name: "a" != "b\"""",
                "['g'][1]: 1 != 2",
            ],
        ),
        (
            "test_builder",
            [
                "assert tensorflow.GraphDef.Builder == tensorflow.GraphDef",
                "a builder equals only itself; call build()",
            ],
        ),
        (
            "test_types",
            [
                "assert tensorflow.GraphDef == tensorflow.NodeDef",
                "type: tensorflow.GraphDef != tensorflow.NodeDef",
            ],
        ),
    ],
)
def test_differences_are_shown_by_path(report, name, lines):
    first, *rest = explanation(report, name)
    assert [first.removeprefix("AssertionError: "), *rest] == lines


def test_other_failures_are_left_to_pytest(report):
    assert "At index 0 diff: 1 != 2" in explanation(report, "test_other_values")
    assert "assert <GraphDef" in explanation(report, "test_other_operator")[0]
    assert "assert not <GraphDef" in explanation(report, "test_negated")[0]


def test_a_failure_of_truth_ends_at_the_users_line(report):
    assert re.findall(r"(?m)^(\S+):\d+: in", report[0]["test_truth"]) == [
        "test_user.py"
    ]
    line = 'node[16].name: expected "b", but was "a"'
    assert line in explanation(report, "test_truth")


@pytest.mark.filterwarnings("error")
def test_pytest_does_not_warn_of_packages_that_were_imported_before_it():
    names = ["jproto", "protoc_gen_jproto"]
    for name in names:
        importlib.import_module(name)
    pytest.register_assert_rewrite(*names)
