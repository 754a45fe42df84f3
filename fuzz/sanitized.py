"""Runs a fuzz target on a core that is built with AddressSanitizer and UBSan.

    python fuzz/sanitized.py fuzz/core.py -max_total_time=1200

It needs Linux, clang with its sanitizer headers, and the `fuzz` extra. The build goes to
build/fuzz/sanitized and reports its coverage to libFuzzer. The core in runtime/ stays as
it is.
"""

import os
import shutil
import sys
from pathlib import Path

import atheris

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "build" / "fuzz" / "sanitized"
sys.path += [str(ROOT), str(ROOT / "tests")]

import hatch_build  # noqa: E402

from support import interpreted  # noqa: E402

# Cython calls functions through pointers of related types, which is sound here.
CFLAGS = """-O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,fuzzer-no-link
    -fno-sanitize=function -fno-sanitize-recover=all -UNDEBUG""".split()


def build():
    """A copy of the runtime that has the instrumented core."""
    runtime = FOLDER / "runtime"
    shutil.rmtree(runtime, ignore_errors=True)
    interpreted.copy_runtime(runtime)
    os.environ.update(CC="clang", LDSHARED="clang -shared", CFLAGS=" ".join(CFLAGS))
    start = Path.cwd()
    os.chdir(ROOT)
    for path, place in hatch_build.compile_core(FOLDER / "core").items():
        shutil.copy(path, runtime / place)
    os.chdir(start)
    return runtime


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    environment = {
        **os.environ,
        "PYTHONPATH": str(build()),
        "LD_PRELOAD": str(Path(atheris.path(), "asan_with_fuzzer.so")),
        # Python's own allocator would hide an overrun of a small object.
        "PYTHONMALLOC": "malloc",
        # Python does not free everything when it ends. The rest saves time and memory.
        "ASAN_OPTIONS": "detect_leaks=0:malloc_context_size=2:quarantine_size_mb=32",
        "UBSAN_OPTIONS": "print_stacktrace=1",
    }
    os.execve(sys.executable, [sys.executable, *sys.argv[1:]], environment)
