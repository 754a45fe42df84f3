"""Turns valid bytes and text into odd or malformed ones."""

import re

from com.google.protobuf import InvalidProtocolBufferException, UnknownFieldSet
from differential import schemas
from support.kinds import PADDING, delimited, varint

_NUMBERS = [0, 1, 1, 2, 5, 9, 2**31, 2**32 - 1, 2**32 + 1, 2**63, 2**64 - 2]
_PAYLOADS = [b"", b"a", b"\xff", b"\x08\x01", b"\x01\x09\x05", b"\0" * 8]
_TOKENS = [*"{}<>[]:,;-#\"'\\\n", "0", "1.5", "0x1F", "1e3", "inf", "true", "a", " "]


def mutated(random, data, descriptor):
    """Mostly still well-formed, since the first fault hides whatever follows it."""
    for _ in range(random.choice([0, 1, 1, 2, 3])):
        record = _record(random, descriptor, depth=0)
        data = data + record if random.random() < 0.7 else record + data
    if random.random() < 0.3:
        damaged = _damaged(random, data, bytes([random.randrange(256)]))
        data = data if _has_item_with_two_payloads(descriptor, damaged) else damaged
    return data + PADDING if random.random() < 0.02 else data


def mutated_text(random, text):
    return _damaged(random, text, random.choice(_TOKENS))


def mutated_json(random, text):
    """Never with an exponent that is beyond Java: the two sides differ there."""
    damaged = mutated_text(random, text)
    return text if re.search(r"[eE][+-]?\d{9}", damaged) else damaged


def _has_item_with_two_payloads(descriptor, data):
    """Java keeps the last, but merges them once Replay makes it parse eagerly."""
    if not descriptor.getOptions().getMessageSetWireFormat():
        return False
    try:
        items = UnknownFieldSet.parseFrom(data).getField(1).getGroupList()
    except InvalidProtocolBufferException:
        return False
    return any(len(item.getField(3).getLengthDelimitedList()) > 1 for item in items)


def _damaged(random, data, filler):
    place = random.randint(0, len(data))
    head, tail = data[:place], data[place:]
    return random.choice(
        [head, head + tail[1:], head + filler + tail, head + filler + tail[1:]]
    )


def _record(random, descriptor, depth):
    """One field, known or not, with its own wire type or another."""
    fields = schemas.fields_of(descriptor) if descriptor else []
    field = random.choice(fields) if fields and random.random() < 0.8 else None
    number = field.getNumber() if field else random.choice([1, 2, 3, 60, 61, 2**29 - 1])
    wire_type = random.choice([0, 1, 2, 2, 3, 5])
    if field and random.random() < 0.7:
        wire_type = field.getLiteType().getWireType()
    child = None
    if field and schemas.kind_of(field) == "MESSAGE":
        child = field.getMessageType()
    tag = varint(number << 3 | wire_type)
    if wire_type == 0:
        return tag + _loose_varint(random, random.choice(_NUMBERS))
    if wire_type in (1, 5):
        size = 8 if wire_type == 1 else 4
        return tag + random.choice([b"\0", b"\x3f", b"\xff"]) * size
    if wire_type == 2 and child is None:
        return delimited(number, random.choice(_PAYLOADS))
    count = random.randint(0, 3 - depth)
    content = b"".join(_record(random, child, depth + 1) for _ in range(count))
    if wire_type == 3:
        return tag + content + varint(number << 3 | 4)
    if descriptor.getOptions().getMessageSetWireFormat() and random.random() < 0.8:
        parts = [b"\x10" + varint(number), delimited(3, content)]
        parts += random.choice([[], [], [], parts[:1], [b"\x20\1"]])
        random.shuffle(parts)
        return b"\x0b" + b"".join(parts) + b"\x0c"
    return delimited(number, content)


def _loose_varint(random, number):
    """Now and then a byte longer than it need be."""
    data = varint(number)
    if len(data) < 10 and random.random() < 0.1:
        return data[:-1] + bytes([data[-1] | 0x80, 0])
    return data
