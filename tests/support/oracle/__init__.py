"""Real protobuf-java, through JPype, under jproto's Python names and conventions."""

import sys
from pathlib import Path

import jpype

from support import toolchain
from support.cache import cached, fingerprint
from support.oracle import importer
from support.oracle.bridge import load as load

_JAVA_SOURCES = Path(__file__).with_name("java")


def start(class_folders):
    """Start the JVM with protobuf-java and `class_folders`; `load` then gives any class."""
    key = fingerprint([_JAVA_SOURCES])
    helpers = cached(f"java/{key}", lambda out: toolchain.javac(_JAVA_SOURCES, out))
    path = [*toolchain.classpath(), helpers, *class_folders]
    # Test runs are too short to repay the optimizing compiler or a parallel collector.
    options = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
    # Extensions and maps 1,000 levels deep overflow the default stack of 1 MB.
    options.append("-Xss4m")
    jpype.startJVM(*options, classpath=[str(p) for p in path], convertStrings=True)


def replace_imports(class_folders):
    """Make imports of `jproto`, `com.google.protobuf` and those classes give Java's."""
    protobuf_jars = toolchain.classpath()[:2]
    sys.meta_path.insert(0, importer.JavaFinder([*protobuf_jars, *class_folders]))
