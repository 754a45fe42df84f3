"""Runs steps on jproto."""

import functools
import importlib
import io
import struct
from collections.abc import Mapping, Sequence

from com.google.protobuf import ByteString, Message, UnknownFieldSet
from com.google.protobuf.Descriptors import (
    EnumValueDescriptor,
    FieldDescriptor,
    FileDescriptor,
)
from differential import schemas, steps
from support.message_sets import parsed_eagerly


class _Skipped(Exception):
    pass


class Run:
    """The steps so far, what each returned, and its outcome in words."""

    def __init__(self, steps=()):
        self.steps, self.outcomes, self.results = [], [], {}
        self._builders = {}
        for step in steps:
            self.do(step)

    def do(self, step):
        """Run a step. Returns its result, or None if it failed."""
        index = len(self.steps)
        self.steps.append(step)
        try:
            with parsed_eagerly():  # As in Replay.
                value = self._evaluate(step)
            outcome = self._describe(value, index)
        except _Skipped:
            value, outcome = None, steps.SKIPPED
        except Exception as error:
            value, outcome = None, _describe_error(error)
        if value is not None:
            self.results[index] = value
        self.outcomes.append(outcome)
        return value

    def _evaluate(self, step):
        if not isinstance(step, list):
            return step
        match step:
            case ["call", target, method, *arguments]:
                bound = getattr(self._evaluate(target), method)
                return bound(*[self._evaluate(item) for item in arguments])
            case ["result", index]:
                if index not in self.results:
                    raise _Skipped
                return self.results[index]
            case ["int" | "long", number]:
                return number
            case ["float" | "double", bits]:
                return steps.from_bits(bits)
            case ["generated", name]:
                return schemas.CLASSES[name]
            case ["extension", name]:
                return schemas.EXTENSIONS[name]
            case ["library", name]:
                return _library(name)
            case ["bytes", digits]:
                return bytes.fromhex(digits)
            case ["stream", digits]:
                return io.BytesIO(bytes.fromhex(digits))
            case ["list", *items]:
                return [self._evaluate(item) for item in items]
            case ["map", *items]:
                items = [self._evaluate(item) for item in items]
                return dict(zip(items[::2], items[1::2], strict=True))
            case ["registry"]:
                return schemas.REGISTRY
            case ["types"]:
                return schemas.TYPES
            case ["content", source]:
                value = self._evaluate(source)
                return value if isinstance(value, Message) else value.buildPartial()
            case ["same twice", target, method]:
                bound = getattr(self._evaluate(target), method)
                return bound() is bound()
            case ["copy", source]:
                file = self._evaluate(source)
                return FileDescriptor.buildFrom(file.toProto(), file.getDependencies())
            case ["deterministic", source]:
                return _deterministic(self._evaluate(source))
            case ["merged", reader, *arguments]:
                *arguments, builder = [self._evaluate(item) for item in arguments]
                self._evaluate(reader).merge(*arguments, builder)
                return builder.buildPartial()
        raise AssertionError(f"Unknown step {step}")

    def _describe(self, value, index):
        if value is None or isinstance(value, bool):
            return {None: "null", True: "true", False: "false"}[value]
        if isinstance(value, int):
            return str(value)
        if isinstance(value, float):
            return "NaN" if value != value else f"real {struct.pack('>d', value).hex()}"
        if isinstance(value, str):
            return f"text {_units(value)}"
        if isinstance(value, Message):
            name = value.getDescriptorForType().getFullName()
            return f"{name} {value.toByteArray().hex()}"
        if isinstance(value, Message.Builder):
            first, _ = self._builders.setdefault(id(value), (index, value))
            return f"builder r{first}"
        if isinstance(value, bytes):
            return f"bytes {value.hex()}"
        if isinstance(value, ByteString | UnknownFieldSet):
            return f"bytes {value.toByteArray().hex()}"
        if isinstance(value, FieldDescriptor | EnumValueDescriptor):
            return f"{value.getName()}={value.getNumber()}"
        if isinstance(value, Mapping):
            value = [list(entry) for entry in value.items()]
        if isinstance(value, Sequence):
            return f"[{', '.join(self._describe(item, index) for item in value)}]"
        return value.name()


def _units(text):
    """Printable ASCII as it is, and the rest by UTF-16 unit."""
    if not (text.isascii() and text.replace("\n", "").isprintable()):
        units = memoryview(text.encode("utf-16", "surrogatepass")[2:]).cast("H")
        text = "".join(
            chr(u) if 32 <= u < 127 or u == 10 else f"\\u{u:04x}" for u in units
        )
    return text


def _describe_error(error):
    names = [cls.__name__ for cls in type(error).__mro__]
    if "IndexOutOfBoundsException" in names:
        return "raises IndexOutOfBoundsException"
    if not hasattr(error, "getMessage"):
        return f"raises {error!r}"
    if {"InvalidProtocolBufferException", "UninitializedMessageException"} & {*names}:
        return f"raises {names[0]}: {_units(str(error.getMessage()))}"
    return f"raises {names[0]}"


def _deterministic(message):
    sink = io.BytesIO()
    output = _library("CodedOutputStream").newInstance(sink)
    output.useDeterministicSerialization()
    message.writeTo(output)
    output.flush()
    return sink.getvalue()


@functools.cache
def _library(name):
    package, _, name = f"com.google.protobuf.{name}".rpartition(".")
    return getattr(importlib.import_module(package), name)
