"""Random input for a message type: mostly valid, but seldom as a serializer writes it."""

import struct

_NUMBERS = [0, 1, 2, 5, 127, 128, 2**31 - 1, 2**31, 2**32 - 1, 2**32 + 1, 2**63, -1, -3]
_TEXTS = [b"", b"a", b"b", "é\n'".encode(), b"\x08\x01", b"\x0a\x02\x08\x01"]
_FIXED = {
    **dict.fromkeys(("FLOAT", "FIXED32", "SFIXED32"), 5),
    **dict.fromkeys(("DOUBLE", "FIXED64", "SFIXED64"), 1),
}


def varint(number, padding=0):
    number &= 2**64 - 1
    size = min(10, max(1, (number.bit_length() + 6) // 7) + padding)
    groups = [number >> 7 * index & 0x7F | 0x80 for index in range(size)]
    return bytes([*groups[:-1], groups[-1] & 0x7F])


def _tagged(number, wire_type, data):
    if wire_type == 2:
        data = varint(len(data)) + data
    elif wire_type == 3:
        data += varint(number << 3 | 4)
    return varint(number << 3 | wire_type) + data


def _value(random, wire_type):
    if wire_type == 0:
        return varint(random.choice(_NUMBERS), padding=random.random() < 0.1)
    if wire_type == 2:
        return b"\xff\xfe" if random.random() < 0.03 else random.choice(_TEXTS)
    if wire_type == 3:
        return b"".join(_unknown(random, 1) for _ in range(random.randrange(2)))
    code = "<f" if wire_type == 5 else "<d"
    special = random.choice([0.0, -0.0, 0.1, 1e20, float("inf"), float("nan")])
    if random.random() < 0.4:
        return struct.pack(code, special)
    # Bit 22 keeps a float's NaN quiet: Python cannot carry the other kind.
    bits = random.getrandbits(8 * struct.calcsize(code)) | (wire_type == 5) << 22
    return bits.to_bytes(struct.calcsize(code), "little")


def _unknown(random, number):
    wire_type = random.choice([0, 1, 2, 3, 5])
    return _tagged(number, wire_type, _value(random, wire_type))


def _field(random, field, extensions, depth):
    kind, number = field.getType().name(), field.getNumber()
    if kind in ("MESSAGE", "GROUP"):
        data = message(random, field.getMessageType(), extensions, depth + 1)
        if field.getContainingType().getOptions().getMessageSetWireFormat():
            number = random.choice([number, number + 1])
            parts = [_tagged(2, 0, varint(number)), _tagged(3, 2, data)]
            return _tagged(1, 3, b"".join(random.sample(parts, 2)))
        return _tagged(number, 3 if kind == "GROUP" else 2, data)
    wire_type = 2 if kind in ("STRING", "BYTES") else _FIXED.get(kind, 0)
    if field.isPackable() and random.random() < 0.5:
        values = [_value(random, wire_type) for _ in range(random.randrange(4))]
        return _tagged(number, 2, b"".join(values))
    return _tagged(number, wire_type, _value(random, wire_type))


def message(random, descriptor, extensions, depth=0):
    fields = [*descriptor.getFields(), *extensions.get(descriptor, ())]
    chunks = []
    for _ in range(random.randrange(max(1, 9 - 3 * depth)) if fields else 0):
        field = random.choice(fields)
        if random.random() < 0.06:
            chunks.append(_unknown(random, random.choice([field.getNumber(), 900, 77])))
            continue
        for _ in range(random.choice([1, 1, 3])):
            chunks.append(_field(random, field, extensions, depth))
    return b"".join(chunks)


def damaged(random, data):
    place = random.randrange(len(data) + 1)
    junk = random.choice([b"", b"\x00", b"\x0c", b"\xff" * 5, random.randbytes(1)])
    return data[:place] + junk + data[place + random.choice([0, 1, len(data)]) :]


def nested(tag, depth, innermost=b""):
    for _ in range(depth):
        innermost = tag + varint(len(innermost)) + innermost
    return innermost
