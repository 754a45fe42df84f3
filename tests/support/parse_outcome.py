"""All that a parse of some input gives, as plain values that two processes can compare.

On the way it checks what must hold for any input. The chief check is that a message which
may be copied from its input writes the same bytes as one rebuilt field by field.
"""

import io
import struct
import sys

from shapes import three, two
from trap.more import More
from trap.ring.left import All
from trap.ring.right import Featured
from trap.two import Two

from com.google.protobuf import (
    ByteString,
    CodedInputStream,
    CodedOutputStream,
    DynamicMessage,
    ExtensionRegistry,
    InvalidProtocolBufferException,
    TextFormat,
)
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor
from support.message_sets import parsed_eagerly

ITEM_START = 0x0B

# Shapes that the test schemas lack. protoc refuses some of them, and `buildFrom` none.
_UNUSUAL = """
    name: "unusual.proto" package: "unusual"
    enum_type { name: "E" value { name: "A" number: 0 } value { name: "B" number: 1 } }
    message_type {
      name: "Required"
      field { name: "e" number: 1 label: LABEL_REQUIRED type_name: "E" }
      field { name: "next" number: 2 type_name: "Required" }
      extension_range { start: 3 end: 4 }
    }
    extension {
      name: "must" number: 3 label: LABEL_REQUIRED type: TYPE_BOOL extendee: "Required"
    }
    message_type {
      name: "Groups"
      field { name: "one" number: 1 type: TYPE_GROUP type_name: "Groups" }
      field {
        name: "many" number: 2 label: LABEL_REPEATED type: TYPE_GROUP type_name: "Groups"
      }
      field { name: "left" number: 3 type_name: "Groups" oneof_index: 0 }
      field { name: "right" number: 4 type: TYPE_GROUP type_name: "Groups" oneof_index: 0 }
      field { name: "by_key" number: 5 label: LABEL_REPEATED type_name: "ByKeyEntry" }
      field { name: "set" number: 6 type_name: "Set" }
      field { name: "far" number: 536870911 type: TYPE_STRING }
      oneof_decl { name: "side" }
      nested_type {
        name: "ByKeyEntry" options { map_entry: true }
        field { name: "key" number: 1 type: TYPE_STRING }
        field { name: "value" number: 2 type_name: "Groups" }
      }
    }
    message_type {
      name: "Set" options { message_set_wire_format: true }
      field { name: "n" number: 2 type: TYPE_INT32 }
      field { name: "set" number: 4 type_name: "Set" }
      field { name: "list" number: 5 label: LABEL_REPEATED type_name: "Groups" }
      extension_range { start: 6 end: 2147483647 }
    }
    extension { name: "last" number: 2147483646 type_name: "Set" extendee: "Set" }
"""
_FILE = FileDescriptor.buildFrom(TextFormat.parse(_UNUSUAL, FileDescriptorProto), [])

_CLASSES = [
    *(All, Featured, Two.Old, Two.Needs, Two.Bag),
    *(two.Explicit, two.Choice, two.Lists, two.MapValues, two.MapKeys),
    *(three.Implicit, three.Choice, three.Lists, three.MapValues, three.MapKeys),
]
PROTOTYPES = [
    *(cls.getDefaultInstance() for cls in _CLASSES),
    *map(DynamicMessage.getDefaultInstance, _FILE.getMessageTypes()),
]

REGISTRY = ExtensionRegistry.newInstance()
Two.registerAllExtensions(REGISTRY)
More.registerAllExtensions(REGISTRY)
REGISTRY.add(_FILE.findExtensionByName("must"))
REGISTRY.add(_FILE.findExtensionByName("last"), PROTOTYPES[-1])

DYNAMIC, WITH_REGISTRY, SHALLOW, MERGING = 1, 2, 4, 8
"""The bits of `options`. A merge is into what the first half of the input gives."""


def prototype_of(type_index, options):
    prototype = PROTOTYPES[type_index % len(PROTOTYPES)]
    if options & DYNAMIC:
        return DynamicMessage.getDefaultInstance(prototype.getDescriptorForType())
    return prototype


def outcome(type_index, options, data):
    prototype = prototype_of(type_index, options)
    with parsed_eagerly():
        error, written, values = _eager_outcome(prototype, options, data)
    if options & WITH_REGISTRY and bytes([ITEM_START]) in data:
        # An item that is kept as bytes is not written as its rebuilt value would be.
        late_error, message = parse(prototype, options, data)
        before, values_then = _written(message), str(message)
        assert _written(message.toBuilder().buildPartial()) == before
        values = values, late_error, before, values_then
    return error, written, values


def _eager_outcome(prototype, options, data):
    error, first = parse(prototype, options, data)
    # What is kept from one use must not change another, so both orders are tried.
    written = _written(first)
    rebuilt, values = _rebuilt(parse(prototype, options, data)[1])
    assert written == _written(rebuilt)
    assert first == rebuilt and first.hashCode() == rebuilt.hashCode()
    assert _rebuilt(first)[1] == values
    assert _written(first.toBuilder().buildPartial()) == written
    return error, written, values


def parse(prototype, options, data):
    """The error, if any, and the message, finished or not. Nothing else may raise."""
    registry = REGISTRY if options & WITH_REGISTRY else None
    source, builder = data, None
    if options & SHALLOW:
        source = CodedInputStream.newInstance(data)
        source.setRecursionLimit(2)
    if options & MERGING:
        half = data[: len(data) // 2]
        builder = parse(prototype, options & WITH_REGISTRY, half)[1].toBuilder()
    try:
        if builder is None:
            return None, prototype.getParserForType().parsePartialFrom(source, registry)
        return None, builder.mergeFrom(source, registry).buildPartial()
    except InvalidProtocolBufferException as error:
        rest = builder.buildPartial() if builder else error.getUnfinishedMessage()
        return (type(error).__name__, error.getMessage()), rest


def _written(message):
    size, data, stream = (
        message.getSerializedSize(),
        message.toByteArray(),
        io.BytesIO(),
    )
    output = CodedOutputStream.newInstance(stream)
    output.useDeterministicSerialization()
    message.writeTo(output)
    output.flush()
    assert size == len(data) == len(stream.getvalue())
    missing = list(message.findInitializationErrors())
    assert message.isInitialized() == (not missing)
    return data, stream.getvalue(), missing


def _rebuilt(message):
    """An equal message that owes nothing to the input, and all its values."""
    builder, values = message.newBuilderForType(), []
    lasts = {
        field: message.getRepeatedField(field, count - 1)
        for field in message.getDescriptorForType().getFields()
        # One item of a packed list is found in another way than all of them.
        if field.isPackable() and (count := message.getRepeatedFieldCount(field))
    }
    for field, value in message.getAllFields().items():
        items = list(value) if field.isRepeated() else [value]
        if field in lasts:
            assert _plain(lasts[field]) == _plain(items[-1])
        if field.getJavaType().name() == "MESSAGE":
            items, shown = zip(*map(_rebuilt_child, items), strict=True)
        else:
            if field.getJavaType().name() == "STRING":
                items = _exact_texts(message, field, items)
            shown = [*map(_plain, items)]
        if not field.isRepeated():
            builder.setField(field, items[0])
        elif field.getJavaType().name() == "STRING" and type(items[0]) is ByteString:
            add = getattr(builder, _bytes_method("add", field))
            for item in items:
                add(item)
        else:
            builder.setField(field, items)
        values.append((field.getNumber(), shown))
    unknown = message.getUnknownFields()
    values.append(str(unknown))
    return builder.setUnknownFields(unknown).buildPartial(), values


def _rebuilt_child(child):
    written = _written(child)
    rebuilt, values = _rebuilt(child)
    assert written == _written(rebuilt)
    return rebuilt, values


def _bytes_method(verb, field):
    name = field.getName().title().replace("_", "")
    # Python's cache of attributes would keep each copy of the name, and look like a leak.
    return sys.intern(f"{verb}{name}Bytes")


def _exact_texts(message, field, texts):
    """A generated field keeps bytes that are not UTF-8, which only its own getter shows."""
    getter = getattr(message, _bytes_method("get", field), None)
    if getter is None or field.isExtension():
        return texts
    return [*map(getter, range(len(texts)))] if field.isRepeated() else [getter()]


def _plain(value):
    if isinstance(value, float):
        return struct.pack("<d", value)
    if isinstance(value, ByteString):
        return value.toByteArray()
    return value if isinstance(value, int | str) else value.getNumber()
