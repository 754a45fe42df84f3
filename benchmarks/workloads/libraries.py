"""Generates each library's bindings under build/, and loads them."""

import importlib
import os
import shutil
import subprocess
import sys
import sysconfig
from functools import cache
from importlib.metadata import version
from pathlib import Path

from workloads import cpp_style, data, java_style, python_style

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests"))

from support.cache import cached, fingerprint  # noqa: E402

_SCHEMAS = ROOT / "benchmarks" / "schemas"
_DISTRIBUTIONS = {
    "jproto": "jproto",
    "python": "grpcio-tools",
    "py": "protoc-gen-py",
    "python_betterproto2": "betterproto2-compiler",
}


@cache
def schemas():
    def fill(folder):
        shutil.copytree(_SCHEMAS, folder, dirs_exist_ok=True)
        shutil.copy(data.ONNX / "onnx.proto", folder)

    return cached(f"benchmarks/{fingerprint([_SCHEMAS], version('onnx'))}", fill)


def _generate(plugin, package, *options, files=("shapes.proto", "onnx.proto")):
    """Run protoc into the package `package`, and return a function that imports from it."""

    def fill(folder):
        (folder / package).mkdir()
        path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
        out = folder if plugin == "jproto" else folder / package
        command = [sys.executable, "-m", "grpc_tools.protoc", f"-I{schemas()}"]
        command += [*options, f"--{plugin}_out={out}", *files]
        environment = {**os.environ, "PATH": path}
        subprocess.run(command, env=environment, check=True, stderr=subprocess.PIPE)

    inputs = [schemas(), ROOT / "generator", ROOT / "templates"]
    key = fingerprint(inputs, options, files, version(_DISTRIBUTIONS[plugin]))
    sys.path.append(str(cached(f"benchmarks/{package}-{key}", fill)))
    return lambda module: importlib.import_module(f"{package}.{module}")


@cache
def legacy():
    """The module of legacy.proto, for jproto and for `_pb2`."""
    files, prefix = ["legacy.proto"], "--jproto_opt=prefix=legacy_by_jproto"
    ours = _generate("jproto", "legacy_by_jproto", prefix, files=files)
    theirs = _generate("python", "legacy_by_pb2", files=files)
    return ours("bench.Legacy"), theirs("legacy_pb2")


@cache
def jproto():
    from com.google.protobuf import ByteString

    load = _generate("jproto", "by_jproto", "--jproto_opt=prefix=by_jproto")
    model = load("onnx.Onnx").ModelProto
    return java_style.JavaStyle(load("bench.Shapes"), model, ByteString.copyFrom)


def javacpp():
    load = _generate(
        "jproto", "by_javacpp", "--jproto_opt=api=javacpp,package=by_javacpp"
    )
    return cpp_style.CppStyle(lambda name: getattr(load(name), name))


@cache
def pb2():
    load = _generate("python", "by_pb2")
    return python_style.Pb2(load("shapes_pb2"), load("onnx_pb2").ModelProto)


def protobuf_py():
    from protobuf import Oneof

    load = _generate("py", "by_protobuf_py")
    return python_style.ProtobufPy(load("shapes_pb"), load("onnx_pb").ModelProto, Oneof)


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
    copy_from = jpype.JClass("com.google.protobuf.ByteString").copyFrom
    # With one argument, JPype cannot choose between `byte[]` and `Iterable`.
    return java_style.ThroughJPype(
        jpype.JClass("bench.Shapes"), model, lambda raw: copy_from(raw, 0, len(raw))
    )


LIBRARIES = {
    "_pb2": pb2,
    "jproto": jproto,
    "protobuf-py": protobuf_py,
    "JPype": jpype,
    "proto-plus": proto_plus,
    "betterproto2": betterproto2,
}
