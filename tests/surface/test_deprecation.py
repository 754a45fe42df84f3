"""What Java marks `@Deprecated` is marked, and nothing else."""

import pytest

from support import generate, toolchain
from surface import java_side, marks

pytestmark = pytest.mark.toolchain


def test_generated_classes():
    classes = java_side.describe_folder(toolchain.java_classes(generate.SCHEMAS))
    assert marks.mismatches(classes, generate.bindings(generate.SCHEMAS)) == [[], []]


def test_only_generated_message_v3_lacks_its_mark():
    classes = java_side.describe_runtime(toolchain.classpath())
    only_java, only_ours = marks.mismatches(classes)
    assert {name.partition(".")[0] for name in only_java} == {"GeneratedMessageV3"}
    assert only_ours == []


def test_the_runtime_of_version_3():
    only_java, _ = marks.mismatches(java_side.describe_runtime(toolchain.classpath_3()))
    assert only_java == []
