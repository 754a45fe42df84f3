"""Turns Python arguments into the Java values that the same call would have in Java."""

import functools
import io
import re
from collections.abc import Iterator

import jpype
import jpype.nio
from jpype import JClass

_BOXES = {"INT": "Integer", "LONG": "Long", "FLOAT": "Float", "DOUBLE": "Double"}
_ANY_TYPE = re.compile(r"((java\.lang\.Object|[A-Z]\w*) ?)+")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LOOKUPS = {"contains", "containsKey", "containsValue", "get", "getOrDefault"}
_LOOKUPS |= {"indexOf", "lastIndexOf", "put", "remove"}


def is_java(value):
    return isinstance(value, jpype.JObject)


def convert_all(owner, receiver, name, values):
    """The arguments of the call `name(*values)` on class `owner` or its instance."""
    extension_type = JClass("com.google.protobuf.ExtensionLite")
    converted = []
    for position, value in enumerate(values):
        if isinstance(value, extension_type) and name.endswith(
            ("Extension", "ExtensionCount")
        ):
            # JPype cannot choose among the overloads for the extension's supertypes.
            converted.append(jpype.JObject(value, extension_type))
            continue
        declared = _declared_types(owner, name, len(values), position)
        if _ANY_TYPE.fullmatch(declared):
            boxes = _inferred_boxes(receiver, name, values, position)
        else:
            boxes = re.findall(r"java\.lang\.(?!Iterable)(\w+)", declared)
        converted.append(convert(value, boxes, declared))
    return converted


def convert(value, boxes=(), declared=""):
    """`boxes` names the classes of the numbers in `value`; `declared` is its Java type."""
    if is_java(value) or isinstance(value, bool):
        return value
    if isinstance(value, int | float):
        if boxes and boxes[0] in _BOXES.values():
            return JClass(f"java.lang.{boxes[0]}")(value)
        return jpype.JFloat(value) if declared == "float" else value
    if isinstance(value, str) and _SURROGATE.search(value):
        units = memoryview(value.encode("utf-16", "surrogatepass")[2:]).cast("H")
        return JClass("java.lang.String")(jpype.JChar[:](list(units)))
    if isinstance(value, bytes | bytearray):
        return jpype.JByte[:](bytes(value))
    if isinstance(value, memoryview):
        if value.readonly:
            return JClass("java.nio.ByteBuffer").wrap(jpype.JByte[:](bytes(value)))
        return jpype.nio.convertToDirectBuffer(value)
    if isinstance(value, io.IOBase) and not isinstance(value, io.TextIOBase):
        return _output(value) if "OutputStream" in declared else _input(value)
    if isinstance(value, dict):
        entries = JClass("java.util.LinkedHashMap")()
        for key, item in value.items():
            entries.put(convert(key, boxes[:1]), convert(item, boxes[-1:]))
        return entries
    if isinstance(value, list | tuple | range | set | Iterator):
        items = [convert(item, boxes) for item in value]
        if declared.endswith("[]"):
            return items
        kind = "LinkedHashSet" if isinstance(value, set) else "ArrayList"
        collection = JClass(f"java.util.{kind}")()
        for item in items:
            collection.add(item)
        return collection
    return value


@functools.cache
def _declared_types(owner, name, count, position):
    """The types that the overloads with `count` parameters have at `position`."""
    types = {
        str(method.getGenericParameterTypes()[position].getTypeName())
        for method in owner.class_.getMethods()
        if method.getName() == name
        and method.getParameterCount() == count
        and not method.isBridge()
    }
    return " ".join(sorted(types))


def _inferred_boxes(receiver, name, values, position):
    """What javac would box a number as, where the parameter's type does not say."""
    field = values[0]
    if isinstance(field, JClass("com.google.protobuf.Extension")):
        field = field.getDescriptor()
    if isinstance(field, JClass("com.google.protobuf.Descriptors$FieldDescriptor")):
        return [_BOXES.get(field.getJavaType().name())]
    if name not in _LOOKUPS:
        return []
    if isinstance(receiver, JClass("java.util.Map")):
        is_value = position == 1 or name == "containsValue"
        receiver = receiver.values() if is_value else receiver.keySet()
    if isinstance(receiver, JClass("java.util.Collection")) and not receiver.isEmpty():
        return [str(JClass("oracle.Values").firstClass(receiver))]
    return []


def _input(file):
    return JClass("oracle.Streams").input(lambda size: convert(file.read(size)))


def _output(file):
    def write(array):
        data = bytes(array)
        while data:
            data = data[file.write(data) :]

    return JClass("oracle.Streams").output(write)
