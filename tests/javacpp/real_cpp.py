"""Real C++ protobuf: from conda-forge, through micromamba, and cached in build/."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from javacpp import awkward, translation
from support.cache import BUILD, cached, fingerprint
from support.generate import SCHEMAS
from support.toolchain import run

VERSION = "7.35.1"

_HERE = Path(__file__).parent
_COMPILED = ("features", "kinds3", "legacy2")
SCENARIOS = (_HERE / "scenarios.py").read_text(encoding="utf-8")


def prefix():
    """The folder with libprotobuf, its headers and its protoc."""
    # A conda environment cannot be moved, so the cache holds only a mark of success.
    folder = BUILD / "cpp" / f"libprotobuf-{VERSION}"

    def install(_):
        shutil.rmtree(folder, ignore_errors=True)
        options = ["--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge"]
        run("micromamba", "create", *options, f"libprotobuf={VERSION}")

    cached(f"cpp/installed-{VERSION}", install)
    return folder


def protoc(out, *files):
    roots = [f"-I{root}" for root in (awkward.OWN, SCHEMAS, prefix() / "include")]
    run(prefix() / "bin" / "protoc", *roots, f"--cpp_out={out}", *files)


def _compile(*arguments):
    # NDEBUG, as in JavaCPP's builds.
    run("g++", "-std=c++17", "-DNDEBUG", "-w", f"-I{prefix()}/include", *arguments)


def _messages():
    def build(out):
        protoc(out, *(f"{name}.proto" for name in _COMPILED))
        with ThreadPoolExecutor(2) as pool:
            jobs = [
                pool.submit(_compile, f"-I{out}", "-c", cc, "-o", cc.with_suffix(".o"))
                for cc in out.glob("*.cc")
            ]
        for job in jobs:
            job.result()

    key = fingerprint([awkward.OWN, SCHEMAS], VERSION)
    return cached(f"cpp/messages-{key}", build)


def _driver():
    messages, libraries = _messages(), prefix() / "lib"

    def build(out):
        (out / "scenarios.inc").write_text(translation.to_cpp(SCENARIOS))
        linked = [libraries / "libprotobuf.so", *sorted(libraries.glob("libabsl_*.so"))]
        sources = [_HERE / "cpp" / "driver.cc", *messages.glob("*.o")]
        options = [f"-I{out}", f"-I{messages}", f"-Wl,-rpath,{libraries}"]
        _compile(*options, *sources, "-Wl,--as-needed", *linked, "-o", out / "driver")

    key = fingerprint(
        [_HERE / "cpp"], SCENARIOS, translation.to_cpp(SCENARIOS), messages
    )
    return cached(f"cpp/driver-{key}", build) / "driver"


def output(mode, text=""):
    """What the driver prints."""
    command = [_driver(), mode]
    result = subprocess.run(command, input=text.encode(), capture_output=True)
    assert result.returncode == 0, result.stderr.decode(errors="replace")[-2000:]
    return result.stdout.decode()
