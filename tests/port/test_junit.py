"""pytest gives each ported test the verdict that JUnit gives the original."""

import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from support import porting, toolchain

pytestmark = pytest.mark.toolchain

SUITES = Path(__file__).with_name("junit")
CONSOLE = "org.junit.platform:junit-platform-console-standalone:1.10.2"
VERDICTS = {"failure": "fails", "error": "fails", "skipped": "is skipped"}


def outcome(command, reports, **options):
    """The verdicts in the XML reports that `command` writes, and the events it prints."""
    result = subprocess.run(
        command, capture_output=True, text=True, timeout=120, **options
    )
    assert result.returncode == 1, result.stdout + result.stderr
    verdicts = {}
    for report in reports.glob("*.xml"):
        for case in ElementTree.parse(report).iter("testcase"):
            name = re.sub(r"^test_?|\(\)$", "", case.get("name"))
            found = (VERDICTS[child.tag] for child in case if child.tag in VERDICTS)
            verdicts[name] = next(found, "passes")
    return verdicts, sorted(re.findall("event: .*", result.stdout))


def test_verdicts_and_the_order_of_fixtures(tmp_path):
    classes, theirs, ours = (tmp_path / name for name in ("classes", "java", "python"))
    porting.compile_java(SUITES.rglob("*.java"), classes)
    path = porting.joined([classes, *porting.libraries()])
    junit = ["java", "-jar", toolchain.maven(CONSOLE), "execute", "-cp", path]
    in_java = outcome([*junit, "-p", "suites", "--reports-dir", theirs], theirs)
    assert set(in_java[0].values()) == {"passes", *VERDICTS.values()}
    assert len(in_java[1]) == 2

    folder = porting.ported(SUITES)
    command = [sys.executable, "-m", "pytest", "-s", "-c", os.devnull]
    command += ["-p", "no:cacheprovider", f"--junit-xml={ours / 'report.xml'}"]
    assert outcome([*command, *folder.rglob("*Test.py")], ours, cwd=folder) == in_java
