"""Compares our classes with grpc-java's, member by member."""

import importlib
import inspect
import json
import keyword
import os
import re
import tempfile

import grpc_java
import official_interop
import pytest

from support import toolchain
from support.cache import ROOT

pytestmark = pytest.mark.toolchain

GENERATED = [
    "interop.relay.RelayGrpc",
    "interop.naming.odd_namesGrpc",
    "interop.naming.IdleGrpc",
]
RUNTIME = [
    "io." + ".".join(path.relative_to(ROOT / "runtime/io_").with_suffix("").parts)
    for path in sorted((ROOT / "runtime/io_").rglob("[A-Z]*.py"))
    if path.stem != "ListenableFuture"
]


def escaped(name):
    return f"{name}_" if keyword.iskeyword(name) else name


def ours(java_name):
    top, *nested = re.sub(r"^io\.", "io_.", java_name).split("$")
    package, _, name = top.rpartition(".")
    found = getattr(importlib.import_module(package), name)
    for name in nested:
        found = getattr(found, name, None)
    return found


def public(cls):
    return {name for name in dir(cls) if name[0] != "_" or name == "_x"}


def accepts(cls, name, count):
    member = getattr(cls, name)
    needs_self = inspect.isfunction(inspect.getattr_static(cls, name))
    try:
        inspect.signature(member, follow_wrapped=False).bind(*range(count + needs_self))
    except TypeError:
        return False
    return True


@pytest.mark.parametrize("name", GENERATED)
def test_generated_classes_have_javas_members(name):
    classes = grpc_java.surface([name])
    assert len(classes) == 7
    for java_name, members in classes.items():
        cls = ours(java_name)
        if java_name.endswith("Stub"):
            # For the factories of hand-written stubs; docs/grpc.md lists it.
            del members["newStub"]
        assert public(cls) == set(map(escaped, members)), java_name
        for member, counts in members.items():
            assert all(accepts(cls, escaped(member), n) for n in counts), member


def runtime_surface():
    """With the interop client's libraries, which have the services too."""
    with tempfile.TemporaryDirectory() as classes:
        path = os.pathsep.join(map(str, [classes, *official_interop.libraries()]))
        source = ROOT / "tests/grpc/java/Surface.java"
        toolchain.run("javac", "-proc:none", "-cp", path, "-d", classes, source)
        return json.loads(toolchain.run("java", "-cp", path, "Surface", *RUNTIME))


def test_what_the_runtime_lacks_is_documented():
    section = (ROOT / "docs/grpc.md").read_text().partition("## Not offered")[2]
    section += (
        (ROOT / "docs/grpc-services.md").read_text().partition("## Not offered")[2]
    )
    documented = set(re.findall(r"\w+", " ".join(re.findall("`(.*?)`", section))))
    lacking = set()
    for java_name, members in runtime_surface().items():
        if (cls := ours(java_name)) is not None:
            for member, counts in members.items():
                offered = hasattr(cls, member)
                if not (offered and all(accepts(cls, member, n) for n in counts)):
                    lacking.add((java_name, member))
    assert sorted(pair for pair in lacking if pair[1] not in documented) == []
