"""Generates each library's bindings under build/, and loads them."""

import importlib
import os
import shutil
import subprocess
import sys
import sysconfig
from functools import cache
from pathlib import Path

from workloads import cpp_style, data, java_style, python_style

ROOT = Path(__file__).resolve().parents[2]
OUT = ROOT / "build" / "benchmarks"
sys.path += [str(OUT), str(ROOT / "tests")]


@cache
def schemas():
    folder = OUT / "schemas"
    shutil.copytree(ROOT / "benchmarks" / "schemas", folder, dirs_exist_ok=True)
    shutil.copy(data.ONNX / "onnx.proto", folder)
    return folder


def _generate(plugin, package, *options):
    """Run protoc into the package `package`, and return a function that imports from it."""
    (OUT / package).mkdir(parents=True, exist_ok=True)
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    out = OUT if plugin == "jproto" else OUT / package
    command = [sys.executable, "-m", "grpc_tools.protoc", f"-I{schemas()}", *options]
    command += [f"--{plugin}_out={out}", "shapes.proto", "onnx.proto"]
    subprocess.run(
        command, env={**os.environ, "PATH": path}, check=True, stderr=subprocess.PIPE
    )
    importlib.invalidate_caches()
    return lambda module: importlib.import_module(f"{package}.{module}")


def jproto():
    load = _generate("jproto", "by_jproto", "--jproto_opt=prefix=by_jproto")
    return java_style.JavaStyle(load("bench.Shapes"), load("onnx.Onnx").ModelProto)


def javacpp():
    load = _generate(
        "jproto", "by_javacpp", "--jproto_opt=api=javacpp,package=by_javacpp"
    )
    return cpp_style.CppStyle(lambda name: getattr(load(name), name))


def pb2():
    load = _generate("python", "by_pb2")
    return python_style.Pb2(load("shapes_pb2"), load("onnx_pb2").ModelProto)


def protobuf_py():
    load = _generate("py", "by_protobuf_py")
    return python_style.ProtobufPy(load("shapes_pb"), load("onnx_pb").ModelProto)


def proto_plus():
    from workloads import proto_plus_shapes

    return python_style.ProtoPlus(proto_plus_shapes, None)


def betterproto2():
    load = _generate("python_betterproto2", "by_betterproto2")
    return python_style.Betterproto2(load("shapes"), load("onnx").ModelProto)


def jpype():
    import jpype

    from support import toolchain

    path = [*toolchain.classpath(), toolchain.java_classes(schemas())]
    jpype.startJVM(classpath=list(map(str, path)), convertStrings=True)
    model = jpype.JClass("onnx.Onnx$ModelProto")
    return java_style.ThroughJPype(jpype.JClass("bench.Shapes"), model)


LIBRARIES = {
    "_pb2": pb2,
    "jproto": jproto,
    "protobuf-py": protobuf_py,
    "JPype": jpype,
    "proto-plus": proto_plus,
    "betterproto2": betterproto2,
}
