"""Small jars, with as much of an outer class as a reader of descriptors sees."""

import io
import struct
import zipfile

from google.protobuf.descriptor_pb2 import FileDescriptorProto


def jar(entries, compression=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", compression) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return stream.getvalue()


def descriptor(name, message, package="acme"):
    file = FileDescriptorProto(name=name, package=package, syntax="proto3")
    file.options.java_multiple_files = True
    file.message_type.add(name=message).field.add(name="n", number=1, type=5, label=1)
    return file


def outer_class(file, part_size=16_000):
    data = file if isinstance(file, bytes) else file.SerializeToString()
    parts = [data[i : i + part_size] for i in range(0, len(data), part_size)]
    # A long takes two places in the pool.
    pool = [_utf8(b"internalBuildGeneratedFileFrom"), b"\5" + bytes(8), b""]
    indexes = {}
    for part in sorted(set(parts)):
        pool.append(_utf8(part))
        pool.append(struct.pack(">BH", 8, len(pool)))
        indexes[part] = len(pool)
    code = b"\xbd\0\1"
    for place, part in enumerate(parts):
        push = bytes([3 + place]) if place < 6 else struct.pack(">BH", 0x11, place)
        index = indexes[part]
        load = bytes([0x12, index]) if index < 256 else struct.pack(">BH", 0x13, index)
        code += b"\x59" + push + load + b"\x53"
    header = struct.pack(">IHHH", 0xCAFEBABE, 0, 52, len(pool) + 1)
    return header + b"".join(pool) + code


def _utf8(data):
    encoded = data.decode("latin-1").encode().replace(b"\0", b"\xc0\x80")
    return struct.pack(">BH", 1, len(encoded)) + encoded
