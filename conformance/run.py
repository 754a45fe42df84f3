"""Runs the official conformance suite on freshly generated bindings."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "tests"))

import runner  # noqa: E402

from support.generate import GenerationError, bindings  # noqa: E402
from support.toolchain import ToolchainError, java_classes  # noqa: E402


class Counts(NamedTuple):
    successes: int
    skipped: int
    expected_failures: int
    unexpected_failures: int


class Result(NamedTuple):
    counts: list[Counts]
    failed: set[str]
    output: str


SUITES = ("binary and JSON", "text")
# The runner also passes when every case is skipped, so the counts are pinned.
EXPECTED = {
    "strict": [Counts(5641, 0, 8, 0), Counts(909, 0, 0, 0)],
    "default": [Counts(5507, 0, 142, 0), Counts(901, 0, 0, 8)],
    "Java": [Counts(5491, 0, 158, 0), Counts(841, 0, 0, 68)],
}
KNOWN_FAILURES = HERE / "known_failures.txt"
_SUMMARY = re.compile(
    r"CONFORMANCE SUITE \w+: (\d+) successes, (\d+) skipped, "
    r"(\d+) expected failures, (\d+) unexpected failures"
)
_FAILURE = re.compile(r"^ERROR, test=(\S+?):? ", re.MULTILINE)


def run_once(parsers: str, failure_list: Path | None, folder: str) -> str:
    environment = dict(os.environ)
    if parsers == "Java":
        testee = [HERE / "java_testee.py", java_classes(runner.schemas())]
    else:
        testee = [HERE / "testee.py", parsers]
        environment["PYTHONPATH"] = str(bindings(runner.schemas()))
    command = [*runner.command(), "--enforce_recommended"]
    command += ["--maximum_edition", "2024", "--output_dir", folder]
    command += ["--failure_list", str(failure_list)] if failure_list else []
    return subprocess.run(
        [*command, sys.executable, *testee],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ).stdout


def run_suites(parsers: str) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        first, failure_list = "", KNOWN_FAILURES
        if parsers != "strict":
            # The runner goes on to the text suite only once these are excused.
            first = run_once(parsers, None, folder)
            failure_list = Path(folder, "failing_tests.txt")
        output = run_once(parsers, failure_list, folder)
    counts = [Counts(*map(int, row)) for row in _SUMMARY.findall(output)]
    return Result(counts, set(_FAILURE.findall(first + output)), first + output)


def excused_required_cases() -> list[str]:
    lines = KNOWN_FAILURES.read_text().splitlines()
    names = (line.partition("#")[0].strip() for line in lines)
    return [name for name in names if name and not name.startswith("Recommended.")]


def main() -> int | str:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument(
        "--java",
        action="store_true",
        help="also run protobuf-java; needs a JDK, Maven and JPype",
    )
    with_java = options.parse_args().java
    if excused := excused_required_cases():
        return f"Only recommended cases may be listed as failing: {excused}"
    print(f"Conformance runner {runner.VERSION}, recommended cases enforced")
    failed = {}
    for parsers in (
        ["strict", "default", "Java"] if with_java else ["strict", "default"]
    ):
        try:
            result = run_suites(parsers)
        except (GenerationError, ToolchainError) as error:
            return str(error)
        rejected = parsers == "strict" and "SUITE FAILED" in result.output
        if rejected or result.counts != EXPECTED[parsers]:
            return (
                f"{result.output}\n{parsers}: expected {EXPECTED[parsers]}\n"
                f"Found {result.counts}"
            )
        failed[parsers] = result.failed
        for suite, counts in zip(SUITES, result.counts, strict=True):
            print(f"{parsers}, {suite}: {counts.successes} of {sum(counts)} passed")
    if with_java and (worse := failed["default"] - failed["Java"]):
        return f"Java passes cases that the default parsers fail: {sorted(worse)}"
    return 0


if __name__ == "__main__":
    sys.exit(main())
