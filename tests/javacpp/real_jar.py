"""JavaCPP's TensorFlow jar, and our bindings of the same release's schemas."""

import os
import re
import zipfile
from pathlib import Path

from support import generate, toolchain
from surface import java_side

PACKAGE = "org.bytedeco.tensorflow"
GLOBALS = f"{PACKAGE}.global.tensorflow"
_POINTERS = ("BytePointer", "IntPointer", "Pointer", "PointerScope")


def _jars():
    names = "org.bytedeco:tensorflow:1.15.5-1.5.8", "org.bytedeco:javacpp:1.5.8"
    return [toolchain.maven(name) for name in names]


def _classes_in(jar):
    with zipfile.ZipFile(jar) as archive:
        return java_side.top_level(archive.namelist())


def generate_into(out, descriptors):
    """JavaCPP's jar has no schemas. Those of TensorFlow's own are in its classes."""
    jar = toolchain.maven("org.tensorflow:proto:1.15.0")
    path = os.pathsep.join(map(str, [*toolchain.classpath(), jar]))
    program = Path(__file__).with_name("java") / "Descriptors.java"
    names = toolchain.run("java", "-cp", path, program, descriptors, *_classes_in(jar))
    result = generate.protoc(
        f"--descriptor_set_in={descriptors}",
        f"--jproto_out={out}",
        f"--jproto_opt=api=javacpp,package={PACKAGE}",
        *names.split(),
    )
    assert result.returncode == 0, result.stderr
    return out


def surface():
    """The messages, every class that their methods name, and the globals."""
    names = [n for n in _classes_in(_jars()[0]) if n.rpartition(".")[0] == PACKAGE]
    names += [GLOBALS, *(f"org.bytedeco.javacpp.{name}" for name in _POINTERS)]
    # To initialize a class would load TensorFlow itself.
    described = java_side.describe(names, _jars(), initialize=False)
    by_name = {each["name"]: each for each in described}
    wanted = {"MessageLite", *_POINTERS}
    for each in described:
        if each["base"] == "MessageLite":
            wanted |= {each["name"], *sum(each["types"].values(), [])}
    classes = [by_name[name] for name in sorted(wanted & by_name.keys())]
    compared = [*classes, by_name["tensorflow"]]
    numbers = _numbers(f"{each['package']}.{each['name']}" for each in compared)
    for each in compared:
        each["constants"] |= numbers[each["name"]]
    return classes, by_name["tensorflow"]


def _numbers(class_names):
    """The constants that the compiler knew, by the simple name of their class."""
    path = os.pathsep.join(map(str, _jars()))
    listing = toolchain.run("javap", "-constants", "-cp", path, *class_names)
    parts = re.split(r"(?m)^public .*?class [\w.]+\.(\w+) .*", listing)
    return {
        name: {k: int(v) for k, v in re.findall(r"final int (\w+) = (-?\d+);", body)}
        for name, body in zip(parts[1::2], parts[2::2], strict=True)
    }
