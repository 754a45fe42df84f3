"""pytest gives each ported test the verdict that JUnit gives the original."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

from support import porting, toolchain
from support.project import Project

pytestmark = pytest.mark.toolchain

SUITES = Path(__file__).with_name("junit")
CONSOLE = "org.junit.platform:junit-platform-console-standalone:1.10.2"
VERDICTS = {"failure": "fails", "error": "fails", "skipped": "is skipped"}
LEFT = """
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;

class LeftTest {
  @Test void fine() {}
  @RepeatedTest(2) void repeated() {}
  @ParameterizedTest @CsvFileSource(resources = "/cases.csv") void fromFile(int n) {}
  @Nested class Inner { @Test void inside() {} }
}
"""


def outcome(command, reports, **options):
    """The verdicts in the XML reports that `command` writes, and the events it prints."""
    result = subprocess.run(
        command, capture_output=True, text=True, timeout=120, **options
    )
    assert result.returncode == 1, result.stdout + result.stderr
    verdicts = Counter()
    for report in reports.glob("*.xml"):
        for case in ElementTree.parse(report).iter("testcase"):
            name = re.sub(r"^test_?|[(\[].*", "", case.get("name"))
            found = (VERDICTS[child.tag] for child in case if child.tag in VERDICTS)
            verdicts[name, next(found, "passes")] += 1
    return verdicts, sorted(re.findall("event: .*", result.stdout))


def test_verdicts_and_the_order_of_fixtures(tmp_path):
    classes, theirs, ours = (tmp_path / name for name in ("classes", "java", "python"))
    porting.compile_java(SUITES.rglob("*.java"), classes)
    path = porting.joined([classes, *porting.libraries()])
    junit = ["java", "-jar", toolchain.maven(CONSOLE), "execute", "-cp", path]
    in_java = outcome([*junit, "-p", "suites", "--reports-dir", theirs], theirs)
    assert {verdict for _, verdict in in_java[0]} == {"passes", *VERDICTS.values()}
    assert len(in_java[1]) > 10

    folder = porting.ported(SUITES)
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-s",
        "--tb=no",
        "-p",
        "no:cacheprovider",
    ]
    command.append(f"--junit-xml={ours / 'report.xml'}")
    assert outcome(command, ours, cwd=folder) == in_java


def test_what_has_no_counterpart_is_marked_and_fails(tmp_path):
    project = Project(tmp_path)
    project.write("src/LeftTest.java", LEFT)
    path = porting.joined(porting.libraries())
    project.jproto("port", "src", "--classpath", path, "--out", "py", status=1)
    text = porting.source_of("LeftTest", project / "py")
    marked = set(re.findall(r"# TODO\(port\): @(\w+)", text))
    assert marked == {"RepeatedTest", "CsvFileSource", "Nested"}
    command = [sys.executable, "-m", "pytest", f"--junit-xml={tmp_path / 'report.xml'}"]
    assert outcome(command, tmp_path, cwd=project / "py")[0] == {
        ("fine", "passes"): 1,
        **{(name, "fails"): 1 for name in ("repeated", "fromFile", "Inner")},
    }
