"""The small language in which both sides are given a sequence of calls.

A step is a JSON value: null, a bool or a string, or a list that starts with its kind.
java/Replay.java evaluates the same steps and words their outcomes in the same way.
"""

import struct

SKIPPED = "skipped"
"""The outcome of a step that needs the result of one that failed."""


def call(target, method, *arguments):
    return ["call", target, method, *arguments]


def result(index):
    """What the step at `index` returned."""
    return ["result", index]


def generated(descriptor):
    """The class of a message or an enum."""
    return ["generated", descriptor.getFullName()]


def library(name):
    """A class in com.google.protobuf."""
    return ["library", name]


def extension(field):
    return ["extension", field.getFullName()]


def field_descriptor(field):
    if field.isExtension():
        return call(extension(field), "getDescriptor")
    owner = call(generated(field.getContainingType()), "getDescriptor")
    return call(owner, "findFieldByNumber", integer(field.getNumber()))


def content(or_builder):
    """A message as it is, or the message that a builder holds."""
    return ["content", or_builder]


def integer(number):
    return ["int", number]


def real(kind, number):
    """A `float` or a `double`, sent as the bits of a double."""
    return [kind, struct.unpack("<q", struct.pack("<d", number))[0]]


def array(data):
    return ["bytes", data.hex()]


def stream(data):
    return ["stream", data.hex()]


def byte_string(data):
    return call(library("ByteString"), "copyFrom", array(data))


REGISTRY = ["registry"]
TYPES = ["types"]


def method_of(step):
    """The method that a step calls, or ""."""
    return step[2] if step and step[0] == "call" else ""


def walk(step):
    """A step and every expression inside it."""
    if isinstance(step, list):
        yield step
        for part in step[1:]:
            yield from walk(part)


def show(step):
    """A step as Python, near enough to paste into a test."""
    if not isinstance(step, list):
        return ascii(step)
    match step:
        case ["call", target, method, *arguments]:
            return f"{show(target)}.{method}({', '.join(map(show, arguments))})"
        case ["result", index]:
            return f"r{index}"
        case ["generated" | "library" | "extension", name]:
            return name.rpartition(".")[2]
        case ["int" | "long", number]:
            return str(number)
        case ["float" | "double", bits]:
            return repr(from_bits(bits))
        case ["bytes", digits]:
            return f"bytes.fromhex({digits!r})"
        case [kind, *parts]:
            return f"{kind}({', '.join(map(show, parts))})"


def from_bits(bits):
    return struct.unpack("<d", struct.pack("<q", bits))[0]
