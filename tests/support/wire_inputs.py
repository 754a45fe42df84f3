"""Random input for a message type: as Java writes it, unusual, or malformed."""

from support.kinds import varint

VARINT, I64, DELIMITED, START_GROUP, END_GROUP, I32 = range(6)

_NUMBERS = [0, 1, 1, 2, 5, 127, 128, -1, -2, -3, 2**31 - 1, 2**31, 2**32, -(2**63)]
_TEXTS = [b"", b"a", b"b", b"a longer text", "é€😀".encode(), "\uffff".encode()]
_NOT_UTF8 = [b"\xff", b"\xfe", b"\xc0\x80", b"\xed\xa0\x80", b"12345678\xf4\x90\x80"]
# Zero, minus zero, one, infinity, a quiet NaN and a signalling one.
_FLOATS = [0, 0x80000000, 0x3F800000, 0x7F800000, 0x7FC00000, 0xFF800001]
_DOUBLES = [0, 1 << 63, 0x3FF << 52, 0x7FF << 52, 0xFFF << 51, 0xFFF << 52 | 1]


class Inputs:
    """Most inputs have few quirks, since one quirk can hide the handling of the next."""

    def __init__(self, choices, registry):
        self._choices, self._registry = choices, registry
        self._quirkiness = 0

    def make(self, descriptor):
        self._quirkiness = self._choices.choice([0, 0.01, 0.03, 0.2])
        data = self._message(descriptor, self._choices.randint(0, 3))
        return self._damaged(data) if self._choices.random() < 0.3 else data

    def _quirk(self):
        return self._choices.random() < self._quirkiness

    def _damaged(self, data):
        at = self._choices.randrange(len(data) + 1)
        before, after, byte = data[:at], data[at:], self._choices.randbytes(1)
        return self._choices.choice(
            [
                before,
                before + after[1:],
                before + byte + after[1:],
                before + byte + after,
            ]
        )

    def _varint(self, number):
        data = varint(number % 2**64)
        if not self._quirk():
            return data
        return data[:-1] + (b"\x7f" if number < 0 else bytes([data[-1] | 0x80, 0]))

    def _tag(self, number, wire_type):
        return self._varint(number << 3 | wire_type)

    def _sized(self, content):
        return self._varint(len(content)) + content

    def _message(self, descriptor, depth):
        choices = self._choices
        extensions = self._registry.getAllImmutableExtensionsByExtendedType(
            descriptor.getFullName()
        )
        fields = [*descriptor.getFields(), *(info.descriptor for info in extensions)]
        fields.sort(key=lambda field: field.getNumber())
        is_entry = descriptor.getOptions().getMapEntry()
        parts = []
        for field in fields:
            if field.isRequired() or is_entry:
                wanted = not self._quirk()
            else:
                wanted = choices.random() < min(0.6, (depth + 1) / len(fields))
            if wanted and depth >= 0:
                parts += [self._field(field, depth) for _ in range(1 + self._quirk())]
        while choices.random() < (self._quirkiness if is_entry else 0.2):
            parts.append(self._unknown(depth))
        if self._quirk():
            choices.shuffle(parts)
        return b"".join(parts)

    def _unknown(self, depth):
        number = self._choices.choice([1, 4, 98, 99, 99, 5000])
        wire_type = self._choices.choice([VARINT, I64, DELIMITED, START_GROUP, I32])
        if wire_type != START_GROUP:
            return self._tag(number, wire_type) + self._scalar(wire_type, None)
        count = self._choices.randrange(3) if depth > 0 else 0
        return self._group(number, [self._unknown(depth - 1) for _ in range(count)])

    def _group(self, number, parts):
        start, end = self._tag(number, START_GROUP), self._tag(number, END_GROUP)
        return b"".join([start, *parts, end])

    def _field(self, field, depth):
        # Long lists are stored in another way than short ones.
        count = self._choices.choice([1, 2, 2, 3, 3, 35]) if field.isRepeated() else 1
        if field.isPackable() and field.isPacked() != self._quirk():
            wire_type = field.getLiteType().getWireType()
            items = [
                self._scalar(wire_type, field) for _ in range(count - self._quirk())
            ]
            tag = self._tag(field.getNumber(), DELIMITED)
            return tag + self._sized(b"".join(items))
        depth = min(depth, 1) if count > 3 and field.isMapField() else depth
        depth = 0 if count > 3 and not field.isMapField() else depth
        return b"".join(self._item(field, depth) for _ in range(count))

    def _item(self, field, depth):
        number, wire_type = field.getNumber(), field.getLiteType().getWireType()
        if field.getJavaType().name() != "MESSAGE":
            return self._tag(number, wire_type) + self._scalar(wire_type, field)
        content = self._message(field.getMessageType(), depth - 1)
        if wire_type == START_GROUP:
            return self._group(number, [content])
        is_item = field.getContainingType().getOptions().getMessageSetWireFormat()
        if is_item and not self._quirk():
            halves = [b"\x10" + self._varint(number), b"\x1a" + self._sized(content)]
            if self._quirk():
                halves = self._choices.choices([*halves, self._unknown(1)], k=3)
            return self._group(1, halves)
        return self._tag(number, DELIMITED) + self._sized(content)

    def _scalar(self, wire_type, field):
        choice = self._choices.choice
        if wire_type == I32:
            return choice(_FLOATS).to_bytes(4, "little")
        if wire_type == I64:
            return choice(_DOUBLES).to_bytes(8, "little")
        if wire_type == DELIMITED:
            return self._sized(choice(_NOT_UTF8 if self._quirk() else _TEXTS))
        kind = "INT64" if field is None or self._quirk() else field.getType().name()
        if kind == "ENUM":
            return self._varint(choice(field.getEnumType().getValues()).getNumber())
        if kind == "BOOL":
            return self._varint(choice([0, 1]))
        number = choice(_NUMBERS)
        if kind in ("UINT32", "SINT32"):
            number %= 2**32
        elif kind == "INT32":
            number = (number + 2**31) % 2**32 - 2**31
        return self._varint(number)
