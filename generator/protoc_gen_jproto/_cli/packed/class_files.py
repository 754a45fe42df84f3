"""Reads the descriptor that `protoc --java_out` embeds in an outer class.

The class initializer fills an array with string constants, whose characters are the
descriptor's bytes. Equal strings share one constant, so only that code has their order.
The formats are those of the JVM specification, sections 4.4 and 6.5.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from google.protobuf.descriptor_pb2 import FileDescriptorProto
from google.protobuf.message import DecodeError

# Shading moves protobuf's classes, but keeps the name of this method.
_BUILDER = b"internalBuildGeneratedFileFrom"
_MAGIC = b"\xca\xfe\xba\xbe"
_UTF8, _LONG, _DOUBLE, _STRING = 1, 5, 6, 8
_TAGS_BY_SIZE = {
    2: (7, _STRING, 16, 19, 20),
    3: (15,),
    4: (3, 4, 9, 10, 11, 12, 17, 18),
    8: (_LONG, _DOUBLE),
}
_SIZES = {tag: size for size, tags in _TAGS_BY_SIZE.items() for tag in tags}

# dup; iconst, bipush or sipush; ldc or ldc_w with the constant's index; aastore
_STORE = re.compile(rb"\x59(?:[\x03-\x08]|\x10.|\x11..)(?:\x12(.)|\x13(..))\x53", re.S)
# anewarray, and its stores from index 0: no more than fit in a method
_ARRAY = re.compile(rb"\xbd..(?=\x59\x03)((?:%b){1,16383})" % _STORE.pattern, re.S)


def embedded_descriptor(content: bytes, largest: int) -> FileDescriptorProto | None:
    """None for any other class. Raises ValueError, with the reason, for a damaged one."""
    if not (content.startswith(_MAGIC) and _BUILDER in content):
        return None
    strings, end = _string_constants(content)
    for parts in _string_arrays(content, end, strings):
        # The name is field 1, so a descriptor starts with its tag.
        if parts[0].startswith(b"\n"):
            if sum(map(len, parts)) > largest:
                raise ValueError(f"its descriptor has more than {largest >> 20} MB")
            return _parsed(b"".join(parts))
    return None


def _string_constants(content: bytes) -> tuple[dict[int, bytes], int]:
    """Each by its index in the constant pool, and where the pool ends."""
    texts, references = {}, {}
    index, position, count = 1, 10, int.from_bytes(content[8:10])
    while index < count:
        tag = int.from_bytes(content[position : position + 1])
        operand = int.from_bytes(content[position + 1 : position + 3])
        if tag == _UTF8:
            texts[index] = content[position + 3 : position + 3 + operand]
        elif tag == _STRING:
            references[index] = operand
        elif tag not in _SIZES:
            raise ValueError(f"its constant {index} is missing or of an unknown kind")
        position += 1 + _SIZES.get(tag, 2 + operand)
        index += 2 if tag in (_LONG, _DOUBLE) else 1
    return {i: texts[text] for i, text in references.items() if text in texts}, position


def _string_arrays(
    content: bytes, start: int, strings: dict[int, bytes]
) -> Iterator[list[bytes]]:
    for array in _ARRAY.finditer(content, start):
        indexes = [int.from_bytes(a + b) for a, b in _STORE.findall(array[1])]
        if all(index in strings for index in indexes):
            yield [strings[index] for index in indexes]


def _parsed(modified_utf8: bytes) -> FileDescriptorProto:
    try:
        data = modified_utf8.replace(b"\xc0\x80", b"\0").decode().encode("latin-1")
        return FileDescriptorProto.FromString(data)
    except (UnicodeError, DecodeError):
        raise ValueError("its descriptor is malformed") from None
