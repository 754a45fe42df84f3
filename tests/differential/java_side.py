"""Runs steps on protobuf-java, in a JVM of its own."""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

from differential import schemas
from support import toolchain
from support.cache import cached, fingerprint
from support.generate import SCHEMAS

_SOURCES = Path(__file__).with_name("java")

# Where a oneof's message field makes its nested builder.
_ONEOF_BUILDER = re.compile(
    r"if \((\w+Builder_) == null\) \{\s+if \(!\((\w+Case_ == \d+)\)\) \{"
)
_DROP_STALE_BUILDER = r"if (\1 != null && !(\2)) { \1.dispose(); \1 = null; }\n\g<0>"


class Java:
    """With `fresh_oneofs`, the generated code is patched to drop a stale oneof builder."""

    def __init__(self, *, fresh_oneofs=False):
        key = fingerprint([_SOURCES])
        driver = cached(f"java/{key}", lambda out: toolchain.javac(_SOURCES, out))
        classes = _classes(fresh_oneofs)
        path = os.pathsep.join(map(str, [classes, driver, *toolchain.classpath()]))
        options = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx512m"]
        self._process = subprocess.Popen(
            ["java", *options, "-cp", path, "Replay", classes],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def outcomes(self, steps):
        print(json.dumps(steps), file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        if not answer:
            raise toolchain.ToolchainError(f"The JVM ended on {json.dumps(steps)}")
        return json.loads(answer)

    def close(self):
        self._process.communicate()


def _classes(fresh_oneofs):
    names = [f"{name}.proto" for name in schemas.FILES]

    def compile_schemas(out):
        roots = [f"-I{root}" for root in (SCHEMAS, toolchain.well_known_schemas())]
        with tempfile.TemporaryDirectory() as folder:
            protoc = toolchain.java_protoc()
            # Value has a oneof too; the patched class hides the one in the jar.
            extra = ["google/protobuf/struct.proto"] * fresh_oneofs
            toolchain.run(protoc, *roots, f"--java_out={folder}", *names, *extra)
            for source in Path(folder).rglob("*.java") if fresh_oneofs else ():
                text = _ONEOF_BUILDER.sub(_DROP_STALE_BUILDER, source.read_text())
                source.write_text(text)
            toolchain.javac(folder, out)

    texts = [(SCHEMAS / name).read_text() for name in names]
    patch = fresh_oneofs and (_ONEOF_BUILDER.pattern, _DROP_STALE_BUILDER)
    key = fingerprint([], names, texts, patch, toolchain.PROTOBUF_VERSION)
    return cached(f"java/{key}", compile_schemas)
