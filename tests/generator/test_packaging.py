"""Bindings work with the tools that archive, freeze, search and share packages."""

import compileall
import shutil
import subprocess
import sys

import pytest
import setuptools

from support import generate, in_process

START = 'syntax = "proto3"; option java_multiple_files = true;'
SOURCES = {
    "a.proto": f"""{START} package com.acme.shop; import "mark.proto";
        message Order {{ Item item = 1; oneof kind {{ int32 a = 2; }} }}
        message Item {{ option (com.acme.marks.label) = "sold"; string name = 1; }}""",
    "b.proto": f"{START} package com.acme.shop; enum Size {{ SMALL = 0; }}",
    "mark.proto": f"""{START} package com.acme.marks;
        import "google/protobuf/descriptor.proto";
        extend google.protobuf.MessageOptions {{ string label = 5000; }}""",
}
PROGRAM = """
from com.acme.shop import *
from com.acme.shop.Order.KindCase import KIND_NOT_SET
from com.google.protobuf import *
from com.google.protobuf.util import *
from jproto.Collectors import toList

order = Order.parseFrom(b"\\n\\3\\n\\1x")
print(order.getItem().getName(), order.getKindCase() is KIND_NOT_SET, Size.SMALL)
print(TextFormat.printer().shortDebugString(Item.getDescriptor().getOptions()))
print(JsonFormat.printer().print(Durations.fromSeconds(1)))
"""
PRINTED = 'x True SMALL\n[com.acme.marks.label]: "sold"\n"1s"\n'


@pytest.fixture
def bindings(tmp_path):
    return in_process.write_bindings(tmp_path / "gen", SOURCES)


def zipped(folder):
    return shutil.make_archive(folder, "zip", folder)


def test_bindings_run_from_a_zip(bindings):
    assert generate.run_python(PROGRAM, zipped(bindings)) == PRINTED


def test_a_package_may_be_spread_over_zips_also_of_one_added_later(tmp_path):
    first, second, third = (
        zipped(in_process.write_bindings(tmp_path / name[0], SOURCES, wanted=[name]))
        for name in SOURCES
    )
    code = f"import sys, com.acme.shop; sys.path.append({second!r}){PROGRAM}"
    assert generate.run_python(code, first, third) == PRINTED


def test_bindings_run_as_bytecode_alone(bindings):
    compileall.compile_dir(bindings, quiet=2, legacy=True, optimize=2)
    for source in [*bindings.rglob("*.py"), *bindings.rglob("*.pyi")]:
        source.unlink()
    assert generate.run_python(PROGRAM, bindings) == PRINTED


def test_setuptools_finds_the_output_as_namespace_packages(bindings):
    assert setuptools.find_packages(bindings) == []
    found = setuptools.find_namespace_packages(bindings)
    assert {"com.acme.shop", "com.acme.marks"} <= set(found)


def test_tools_that_search_modules_find_the_classes(bindings):
    code = """if True:
        import doctest, importlib.resources, importlib.util, inspect, pkgutil, pydoc, sys
        from com.acme import shop
        print(*(m.name for m in pkgutil.walk_packages(shop.__path__, shop.__name__ + ".")
                if "Or" not in m.name))
        print(*(name for name, _ in inspect.getmembers(shop, inspect.isclass) if "Or" not in name))
        module = inspect.getmodule(shop.Item)
        assert module.__name__ == "com.acme.shop.Item" and module.__package__ == shop.__name__
        assert type(module.__loader__) is type(shop.__loader__)
        assert inspect.getsource(shop.Item).startswith("class Item(")
        for documented in shop.Item.Builder, module, pydoc.locate("com.acme.shop.Item"):
            assert "getName(" in pydoc.plain(pydoc.render_doc(documented))
        assert "Order" in pydoc.plain(pydoc.render_doc(shop))
        assert doctest.testmod(sys.modules["com.acme.shop.Order"]).failed == 0
        assert importlib.resources.files(shop).joinpath("Item.py").is_file()
        assert importlib.util.find_spec("com.acme.shop.Missing") is None
        assert not hasattr(shop, "Missing.Item") and not hasattr(shop, "")
        """
    assert generate.run_python(code, bindings).splitlines() == [
        "com.acme.shop.A com.acme.shop.B com.acme.shop.Item com.acme.shop.Size",
        "A B Item Size",
    ]


def test_a_module_written_by_hand_in_a_generated_package_is_an_ordinary_one(bindings):
    helper = "from . import Item\nif __name__ == '__main__': print(Item.__name__)"
    (bindings / "com/acme/shop/helper.py").write_text(helper)
    code = """if True:
        import runpy, types
        runpy.run_module("com.acme.shop.helper", run_name="__main__")
        from com.acme.shop import helper
        print(type(helper) is types.ModuleType, hasattr(helper, "__path__"))
        """
    assert generate.run_python(code, bindings) == "Item\nTrue False\n"


@pytest.mark.toolchain
def test_a_program_runs_under_pyinstaller(bindings, tmp_path):
    in_process.write_bindings(bindings, SOURCES, "runtime_alias=shaded.protobuf")
    in_process.write_bindings(bindings, SOURCES, "api=javacpp,package=cpp")
    other = f"{START} package deep; message M {{ enum E {{ ONLY = 0; }} }}"
    in_process.write_bindings(bindings, {"other.proto": other})
    more = """if True:
        from deep.M.E import ONLY
        from cpp import *
        from cpp.global_.cpp import *
        from shaded.protobuf.Value import KindCase
        print(Order().item().ByteSizeLong(), Size_Name(SMALL).getString(), KindCase.BOOL_VALUE, ONLY)
        """
    (tmp_path / "program.py").write_text(PROGRAM + more)
    command = [sys.executable, "-m", "PyInstaller", "--paths=gen", "program.py"]
    command += ["--exclude-module=google"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    shutil.rmtree(bindings)
    printed = subprocess.check_output(tmp_path / "dist/program/program", text=True)
    assert printed == f"{PRINTED}0 SMALL BOOL_VALUE ONLY\n"


@pytest.mark.toolchain
def test_jpype_reaches_javas_com_under_another_name():
    code = """if True:
        import jpype, jpype.imports
        jpype.imports.registerDomain("jcom", alias="com")
        jpype.startJVM("-Xshare:auto", "-XX:TieredStopAtLevel=1")
        try:
            from com.sun.management import ThreadMXBean
        except ImportError:
            print("hidden")
        from jcom.sun.management import ThreadMXBean
        from com.google.protobuf import Empty
        print(ThreadMXBean.class_.getName(), Empty.getDescriptor().getFullName())
        """
    assert generate.run_python(code).splitlines() == [
        "hidden",
        "com.sun.management.ThreadMXBean google.protobuf.Empty",
    ]
