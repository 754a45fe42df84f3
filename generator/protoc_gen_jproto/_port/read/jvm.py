"""Starts a JVM in this process, and loads `TreeWriter` into it."""

from __future__ import annotations

import os
import shutil
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from protoc_gen_jproto._errors import GeneratorError

EXTRA_NEEDED = "Porting needs the extra `port`: pip install 'jproto[port]'."

_OLDEST = 17
_NEEDED = f"Porting needs a JDK, version {_OLDEST} or later"
_HOW = "Install one, and put its javac on the PATH or set JAVA_HOME."
# A run is short, so the optimising compiler would cost more than it saves.
_FLAGS = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xshare:auto")


@cache
def tree_writer() -> Any:
    try:
        import jpype  # type: ignore[import-untyped,unused-ignore]
    except ModuleNotFoundError:
        raise GeneratorError(EXTRA_NEEDED) from None
    if not jpype.isJVMStarted():
        try:
            jpype.startJVM(_library(), *_FLAGS, classpath=[], interrupt=False)
        except (OSError, RuntimeError) as error:
            raise GeneratorError(f"{_NEEDED}: {error}. {_HOW}") from None
    java = jpype.JClass
    version = str(java("java.lang.System").getProperty("java.specification.version"))
    if int(version.partition(".")[0]) < _OLDEST:
        raise GeneratorError(f"{_NEEDED}, but found Java {version}. {_HOW}")
    compiler = java("javax.tools.ToolProvider").getSystemJavaCompiler()
    with tempfile.TemporaryDirectory() as folder:
        source = Path(__file__).with_name("TreeWriter.java")
        options = ("-proc:none", "-nowarn", "-cp", folder, "-d", folder)
        if compiler is None or compiler.run(None, None, None, *options, str(source)):
            raise GeneratorError(f"{_NEEDED}, with a working compiler. {_HOW}")
        url = java("java.io.File")(folder).toURI().toURL()
        loader = java("java.net.URLClassLoader")([url])
        for compiled in Path(folder).glob("*.class"):  # While the folder exists.
            loader.loadClass(compiled.stem)
        return java(loader.loadClass("TreeWriter"))


def _library() -> str:
    """The JVM of the JDK in use. JPype's own search would also take a mere JRE."""
    if home := os.environ.get("JAVA_HOME"):
        if not shutil.which("javac", path=os.path.join(home, "bin")):
            raise GeneratorError(f"{_NEEDED}, but JAVA_HOME={home} has none. {_HOW}")
    elif javac := shutil.which("javac"):
        home = str(Path(javac).resolve().parents[1])
    else:
        raise GeneratorError(f"{_NEEDED}, and found none. {_HOW}")
    for library in sorted(Path(home).glob("*/server/*jvm.*")):
        return str(library)
    import jpype

    try:  # javac is a launcher that lies outside its JDK, as on macOS.
        return str(jpype.getDefaultJVMPath())
    except ValueError:
        raise GeneratorError(f"{_NEEDED}, and found none in {home}. {_HOW}") from None
