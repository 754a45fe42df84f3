"""Seeded ProtoTruth assertions: similar messages, compared under random options."""

import random

from trap.more import More
from trap.ring.left import All, Leaf
from trap.two import Two

from com.google.protobuf import (
    ByteString,
    DiscardUnknownFieldsParser,
    ExtensionRegistry,
    UnknownFieldSet,
)

_EXTENSIONS = [
    extension.getDescriptor()
    for extension in (Two.lowExt, Two.manyExt, More.realExt, More.oldExt)
]
_REGISTRY = ExtensionRegistry.newInstance()
Two.registerAllExtensions(_REGISTRY)
More.registerAllExtensions(_REGISTRY)
_FIELDS = {
    All: "i32 flt dbl str mood leaf maybe self ints leaves moods dbls flts by_name"
    " leaf_by_name by_flag one_int one_leaf any",
    Leaf: "a b r leaf",
    Two.Old: "first text texts shade level_by_id mygroup line_item picked_shade"
    " picked_number child ratio",
}
_VALUES = {
    "INT": [0, 1, 7],
    "FLOAT": [0.0, -0.0, 1.0, 1.1, 1.25, 1.5, 1.5, float("nan")],
    "DOUBLE": [0.0, -0.0, 1.0, 1.1, 1.25, 1.5, 1.5, float("inf")],
    "BOOLEAN": [False, True],
    "STRING": ["", "a", "b"],
}
_UNKNOWN_NUMBERS = [900, 901]


def assertions(seed, count):
    return [_Writer(random.Random(f"{seed} {i}")).assertion() for i in range(count)]


def _fields(descriptor):
    for cls, names in _FIELDS.items():
        if cls.getDescriptor() is descriptor:
            found = [descriptor.findFieldByName(name) for name in names.split()]
            return found + _EXTENSIONS * (cls is Two.Old)
    return list(descriptor.getFields())


class _Writer:
    def __init__(self, rng):
        self.rng = rng
        self.cls = rng.choice([All, All, All, Leaf, Two.Old, Two.Old])
        # With few fields in play, options and differences often meet.
        self.in_play = {}

    def fields(self, descriptor):
        if descriptor not in self.in_play:
            fields = _fields(descriptor)
            self.in_play[descriptor] = self.rng.sample(fields, min(3, len(fields)))
        return self.in_play[descriptor]

    def message(self, builder, depth):
        for field in self.fields(builder.getDescriptorForType()):
            if self.rng.random() < 0.8 - 0.2 * depth:
                for _ in range(self.rng.randint(1, 3)):
                    self.add(builder, field, depth)
        if self.rng.random() < 0.08:
            builder.setUnknownFields(self.unknown(nested=False))
        return builder.buildPartial()

    def add(self, builder, field, depth):
        put = builder.addRepeatedField if field.isRepeated() else builder.setField
        put(field, self.value(builder, field, depth))

    def value(self, builder, field, depth):
        kind = field.getJavaType().name()
        if kind == "ENUM":
            return self.rng.choice(field.getEnumType().getValues())
        if kind != "MESSAGE":
            return self.rng.choice(_VALUES[kind])
        if field.isExtension():
            return self.message(Two.Old.newBuilder(), depth + 1)
        child = builder.newBuilderForField(field)
        if field.getName() == "any":
            return self.packed(child, depth)
        if field.isMapField():
            for half in field.getMessageType().getFields():
                self.add(child, half, depth)
            return child.build()
        return self.message(child, depth + 1)

    def packed(self, builder, depth):
        name = self.rng.choice(["trap.three.Leaf"] * 6 + ["trap.two.Old", "no.Such"])
        cls = Two.Old if name == "trap.two.Old" else Leaf
        content = self.message(cls.newBuilder(), depth + 1).toByteString()
        return builder.setTypeUrl(f"x/{name}").setValue(content).build()

    def unknown(self, nested):
        fields = UnknownFieldSet.newBuilder()
        for _ in range(self.rng.randint(1, 2)):
            field, number = UnknownFieldSet.Field.newBuilder(), self.rng.randint(0, 1)
            match self.rng.randrange(3 if nested else 4):
                case 0:
                    field.addVarint(number)
                case 1:
                    field.addFixed32(number)
                case 2:
                    field.addLengthDelimited(ByteString.copyFrom(bytes(number)))
                case 3:
                    field.addGroup(self.unknown(nested=True))
            fields.mergeField(self.rng.choice(_UNKNOWN_NUMBERS), field.build())
        return fields.build()

    def changed(self, message, depth=0):
        """With one edit, at any depth."""
        rng, builder = self.rng, message.toBuilder()
        descriptor = message.getDescriptorForType()
        if descriptor.getName() == "Any":
            return self.packed(builder, depth)
        if rng.random() < 0.06:
            return builder.setUnknownFields(self.unknown(nested=False)).buildPartial()
        field = rng.choice(self.fields(descriptor))
        value, choice = message.getField(field), rng.random()
        goes_deeper = field.getJavaType().name() == "MESSAGE" and choice < 0.5
        if choice > 0.85:
            builder.clearField(field)
        elif field.isRepeated() and value:
            items, position = list(value), rng.randrange(len(value))
            if goes_deeper:
                items[position] = self.changed(items[position], depth + 1)
            elif rng.random() < 0.4:
                rng.shuffle(items)
            else:
                new = [self.value(builder, field, depth)] * rng.randint(0, 1)
                items[position : position + rng.randint(0, 1)] = new
            builder.setField(field, items)
        elif goes_deeper and not field.isRepeated():
            builder.setField(field, self.changed(value, depth + 1))
        else:
            self.add(builder, field, depth)
        return builder.buildPartial()

    def similar(self, message):
        for _ in range(self.rng.choice([1, 1, 2, 3])):
            message = self.changed(message)
        return message

    def spelled(self, message):
        return f'{self.cls.__name__.lower()}("0x{message.toByteArray().hex()}")'

    def chosen(self, suits=lambda field: True):
        """The end of an option's name, and fields that mostly suit it."""
        rng, root = self.rng, self.cls.getDescriptor()
        by_number = rng.random() < 0.5
        pool = [
            field
            for descriptor, fields in self.in_play.items()
            for field in fields
            if not (by_number and (descriptor is not root or field.isExtension()))
            and (suits(field) or rng.random() < 0.01)
        ]
        if not pool:
            return None, None
        fields = rng.choices(pool, k=rng.randint(1, 2))
        if by_number:
            return "Fields", ", ".join(str(field.getNumber()) for field in fields)
        names = (f'field("{field.getFullName()}")' for field in fields)
        return "FieldDescriptors", ", ".join(names)

    def scope(self, sample):
        start = self.rng.choice(["all()", "none()", "fromSetFields({})"])
        # Truth can break down on a scope that leaves out an unknown field.
        parser = DiscardUnknownFieldsParser.wrap(self.cls.parser())
        known = parser.parseFrom(self.similar(sample).toByteArray(), _REGISTRY)
        text = f"FieldScopes.{start.format(self.spelled(known))}"
        for _ in range(self.rng.randint(0, 2)):
            ending, fields = self.chosen()
            if ending:
                text += (
                    f".{self.rng.choice(['allowing', 'ignoring'])}{ending}({fields})"
                )
        return text

    def option(self, sample):
        """A name and its arguments."""
        rng = self.rng
        match rng.randrange(10):
            case 0 | 1:
                ending, fields = self.chosen()
                if ending:
                    return f"ignoring{ending}", fields
            case 2:
                name = rng.choice(["withPartialScope", "ignoringFieldScope"])
                return name, self.scope(sample)
            case 3:
                return self.for_some("ignoringFieldAbsence", lambda f: f.hasPresence())
            case 4 | 5:
                name = rng.choice(["RepeatedFieldOrder", "ExtraRepeatedFieldElements"])
                return self.for_some(f"ignoring{name}", lambda f: f.isRepeated())
            case 6 | 7:
                return self.tolerance()
            case 8:
                return "unpackingAnyUsing", "TYPES, EXTENSIONS"
        return "comparingExpectedFieldsOnly", ""

    def for_some(self, name, suits):
        ending, fields = self.chosen(suits)
        if ending and self.rng.random() < 0.5:
            return f"{name}Of{ending}", fields
        return name, ""

    def tolerance(self):
        kind = self.rng.choice(["Float", "Double"])
        amount = self.rng.choice(["0.0", "0.1", "0.25", "2.0"])
        amount = f"f({amount})" if kind == "Float" else amount
        ending, fields = self.chosen(lambda f: f.getJavaType().name() == kind.upper())
        if ending and self.rng.random() < 0.5:
            return f"using{kind}ToleranceFor{ending}", f"{amount}, {fields}"
        return f"using{kind}Tolerance", amount

    def assertion(self):
        rng = self.rng
        first = self.message(self.cls.newBuilder(), 0)
        pair = rng.sample([first, self.similar(first)], 2)
        options = [self.option(first) for _ in range(rng.randint(1, 4))]
        form = rng.choices(["message", "list", "map"], [8, 1, 1])[0]
        suffix = "ForValues" if form == "map" else ""
        chain = "".join(f".{name}{suffix}({arguments})" for name, arguments in options)
        actual, expected = map(self.spelled, pair)
        if form == "message":
            return f"assertThat({actual}){chain}.isEqualTo({expected})"
        other = self.spelled(self.similar(first))
        if form == "map":
            check = f"containsExactly(2, {other}, 1, {expected})"
            return f"assertThat(leavesOf(1, {actual}, 2, {other})){chain}.{check}"
        check = rng.choice(["containsExactly", "containsAtLeast", "containsNoneOf"])
        return (
            f"assertThat(listOf({actual}, {other})){chain}.{check}({other}, {expected})"
        )
