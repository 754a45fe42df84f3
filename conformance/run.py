"""Runs the official conformance suite on freshly generated bindings."""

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
from support.toolchain import ToolchainError  # noqa: E402


class Counts(NamedTuple):
    successes: int
    skipped: int
    expected_failures: int
    unexpected_failures: int


# The runner also passes when every case is skipped, so the counts are pinned.
EXPECTED = {
    "binary and JSON": Counts(5641, 0, 8, 0),
    "text": Counts(909, 0, 0, 0),
}
KNOWN_FAILURES = HERE / "known_failures.txt"
_SUMMARY = re.compile(
    r"CONFORMANCE SUITE \w+: (\d+) successes, (\d+) skipped, "
    r"(\d+) expected failures, (\d+) unexpected failures"
)


def run_suites() -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "PYTHONPATH": str(bindings(runner.schemas()))}
    with tempfile.TemporaryDirectory() as output:
        command = [*runner.command(), "--enforce_recommended"]
        command += ["--maximum_edition", "2024", "--output_dir", output]
        command += ["--failure_list", str(KNOWN_FAILURES)]
        return subprocess.run(
            [*command, sys.executable, str(HERE / "testee.py")],
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )


def excused_required_cases() -> list[str]:
    lines = KNOWN_FAILURES.read_text().splitlines()
    names = (line.partition("#")[0].strip() for line in lines)
    return [name for name in names if name and not name.startswith("Recommended.")]


def main() -> int | str:
    if excused := excused_required_cases():
        return f"Only recommended cases may be listed as failing: {excused}"
    try:
        result = run_suites()
    except (GenerationError, ToolchainError) as error:
        return str(error)
    found = [Counts(*map(int, row)) for row in _SUMMARY.findall(result.stdout)]
    if result.returncode or found != list(EXPECTED.values()):
        return f"{result.stdout}\nExpected {EXPECTED}\nFound {found}"
    print(f"Conformance runner {runner.VERSION}, recommended cases enforced")
    for suite, counts in zip(EXPECTED, found, strict=True):
        print(
            f"{suite}: {counts.successes} passed, {counts.skipped} skipped, "
            f"{counts.expected_failures} known failures of recommended cases"
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
