"""Times `jproto generate` on googleapis: a first run, and runs after small changes.

The first run is compared with `protoc --java_out`, and the others with the first. npm
fetches the schemas and Maven the protoc. Memory is read from Linux's /proc.
"""

import argparse
import os
import random
import resource
import select
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from timing import figure, print_header, print_row

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))

from support import generate, toolchain  # noqa: E402
from support.cache import cached  # noqa: E402
from support.project import SCRIPTS  # noqa: E402

PACKAGE = "google-proto-files@6.0.1"
SOME = """api cloud/aiplatform cloud/dialogflow iam logging/type longrunning rpc
    type""".split()
HUB = "google/api/field_behavior.proto"
SAMPLE_SECONDS = 0.1


class Cost(NamedTuple):
    clock: float
    cpu: float
    megabytes: float


def googleapis():
    def fetch(folder):
        toolchain.run("npm", "pack", "--silent", PACKAGE, cwd=folder)
        with tarfile.open(next(folder.glob("*.tgz"))) as archive:
            schemas = [entry for entry in archive if entry.name.endswith(".proto")]
            archive.extractall(folder, schemas, filter="data")

    return cached(f"schemas/{PACKAGE}", fetch) / "package"


def copy_schemas(root, is_all):
    for folder in [""] if is_all else SOME:
        shutil.copytree(googleapis() / "google" / folder, root / "google" / folder)
    if is_all:  # Some of Google's schemas import these.
        shutil.copytree(googleapis() / "grafeas", root / "grafeas")
    shutil.rmtree(root / "google/protobuf", ignore_errors=True)


def resident_megabytes(pid):
    """Of a process and all below it. Pages that they share count for each."""
    total = 0
    with suppress(OSError):
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        total += pages * resource.getpagesize() / 1e6
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(map(resident_megabytes, children.read_text().split()))
    return total


def measure(*command, cwd):
    with tempfile.TemporaryFile() as log:
        start, before, peak = time.perf_counter(), os.times(), 0
        process = subprocess.Popen(command, cwd=cwd, stdout=log, stderr=log)
        ended = os.pidfd_open(process.pid)
        while not select.select([ended], [], [], SAMPLE_SECONDS)[0]:
            peak = max(peak, resident_megabytes(process.pid))
        os.close(ended)
        if process.wait():
            log.seek(0)
            sys.exit(log.read().decode()[-2000:])
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    return Cost(time.perf_counter() - start, cpu, peak)


class Bench:
    def __init__(self, folder, rounds):
        self.folder, self.rounds = folder, rounds
        self.names = generate.schema_names(folder / "proto")

    def jproto(self):
        return measure(
            SCRIPTS / "jproto", "generate", "proto", "-o", "gen", cwd=self.folder
        )

    def first_runs(self):
        """The best of each, by the clock. They take turns."""
        roots = ["-Iproto", f"-I{toolchain.well_known_schemas()}"]
        words = [*roots, "--java_out=java", *self.names]
        (self.folder / "arguments").write_text("\n".join(words))
        java, ours = [], []
        for _ in range(self.rounds):
            for out in "java", "gen":
                shutil.rmtree(self.folder / out, ignore_errors=True)
                (self.folder / out).mkdir()
            java.append(measure(toolchain.java_protoc(), "@arguments", cwd=self.folder))
            ours.append(self.jproto())
        return min(java), min(ours)

    def after_adding(self, text, name):
        with open(self.folder / "proto" / name, "a") as schema:
            schema.write(text)
        return self.jproto()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="not just two large APIs")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--samples", type=int, default=15, help="schemas to change")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        copy_schemas(Path(folder, "proto"), arguments.all)
        bench = Bench(Path(folder), arguments.rounds)
        print(f"{len(bench.names):,} schemas, {len(os.sched_getaffinity(0))} cores")
        java, first = bench.first_runs()

        def show(label, cost, peer):
            ratios = figure(cost.clock / peer.clock), figure(cost.cpu / peer.cpu)
            seconds = f"{cost.clock:.2f}", f"{cost.cpu:.2f}"
            print_row(label, *seconds, f"{cost.megabytes:,.0f}", *ratios)

        print_header("Run", "Clock, s", "CPU, s", "Peak MB", "Clock ratio", "CPU ratio")
        show("`protoc --java_out`", java, java)
        show("First run, to `--java_out`", first, java)
        show("No change, to the first", min(bench.jproto() for _ in range(3)), first)
        sample = random.Random(0).sample(bench.names, arguments.samples)
        costs = [
            bench.after_adding(f"message Added{n} {{ int32 n = 1; }}\n", name)
            for n, name in enumerate(sample)
        ]
        show("A new message in one schema: median", statistics.median_low(costs), first)
        show(f"The worst of those {len(costs)}", max(costs), first)
        show(f"A comment in `{HUB}`", bench.after_adding("// More.\n", HUB), first)
        show("A new message there", bench.after_adding("message More {}\n", HUB), first)


if __name__ == "__main__":
    main()
