"""Runs steps on protobuf-java, in a JVM of its own."""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from differential import schemas
from support import toolchain
from support.cache import cached, fingerprint
from support.generate import SCHEMAS

_SOURCES = Path(__file__).with_name("java")

_REPAIRS = {
    # Where a oneof's message field makes its nested builder.
    r"if \((\w+Builder_) == null\) \{\s+if \(!\((\w+Case_ == \d+)\)\) \{": r"""
        if (\1 != null && !(\2)) {
          \1.dispose();
          \1 = null;
          differential.Repairs.droppedStaleBuilder();
        }
        \g<0>""",
    # Where a message checks its required fields.
    r"(?<=boolean isInitialized\(\) \{)(?=\s+byte isInitialized)": """
          return hasRequiredFields() || differential.Repairs.forgivesMissingFields();
        }
        private boolean hasRequiredFields() {""",
}


class Replay(NamedTuple):
    outcomes: list[str]
    repairs: list[str]
    """The documented differences at which the patched code departed from Java's."""


class Java:
    """The generated code is patched, where java/Repairs.java says, to do as jproto must."""

    def __init__(self):
        key = fingerprint([_SOURCES])
        driver = cached(f"java/{key}", lambda out: toolchain.javac(_SOURCES, out))
        classes = _classes(driver)
        path = os.pathsep.join(map(str, [classes, driver, *toolchain.classpath()]))
        options = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx512m"]
        self._process = subprocess.Popen(
            ["java", *options, "-cp", path, "Replay", classes],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def replay(self, steps):
        print(json.dumps(steps), file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        if not answer:
            raise toolchain.ToolchainError(f"The JVM ended on {json.dumps(steps)}")
        return Replay(*json.loads(answer))

    def close(self):
        self._process.communicate()


def _classes(driver):
    names = [f"{name}.proto" for name in schemas.FILES]

    def compile_schemas(out):
        roots = [f"-I{root}" for root in (SCHEMAS, toolchain.well_known_schemas())]
        with tempfile.TemporaryDirectory() as folder:
            protoc = toolchain.java_protoc()
            # Value has a oneof too; the patched class hides the one in the jar.
            files = [*names, "google/protobuf/struct.proto"]
            toolchain.run(protoc, *roots, f"--java_out={folder}", *files)
            for source in Path(folder).rglob("*.java"):
                text = source.read_text()
                for place, repair in _REPAIRS.items():
                    text = re.sub(place, repair, text)
                source.write_text(text)
            toolchain.javac(folder, out, [driver])

    texts = [(SCHEMAS / name).read_text() for name in names]
    key = fingerprint([], names, texts, _REPAIRS, toolchain.PROTOBUF_VERSION)
    return cached(f"java/{key}", compile_schemas)
