"""Random calls on one field of a message or a builder."""

from com.google.protobuf import Message
from differential import schemas, steps, values
from differential.steps import call


class FieldCalls:
    """Each method lists the calls that Java has for this kind of field.

    A call is a method name, with `{}` for the field's stem, and the functions that make
    its arguments. Only the chosen call's arguments are made.
    """

    def __init__(self, sequence, target, field):
        self._sequence, self._target, self._field = sequence, target, field
        self._random = sequence.random
        self._item = field
        if field.isMapField():
            self._keys, self._item = field.getMessageType().getFields()
        self._kind = schemas.kind_of(self._item)
        self._open_enum = schemas.is_open_enum(self._item)

    def step(self, writing):
        field = self._field
        if self._random.random() < 0.06:
            return self._corner()
        if self._random.random() < 0.15:
            choices = self._reflection(writing)
        elif field.isExtension():
            choices = self._extension(writing)
        elif field.isMapField():
            choices = self._map(writing)
        elif field.isRepeated():
            choices = self._repeated(writing)
        else:
            choices = self._singular(writing)
        pattern, *makers = self._random.choice(list(choices))
        name = pattern.format(schemas.stem_of(field))
        step = call(self._target, name, *(make() for make in makers))
        # Which of the two Java returns depends on how the field was filled.
        return steps.content(step) if name.endswith("OrBuilder") else step

    def _corner(self):
        """A misuse, a frozen view, an identity or raw bytes."""
        target, field, random = self._target, self._field, self._random
        described = steps.field_descriptor(field)
        message = steps.content(target)
        dynamic = call(
            steps.library("DynamicMessage"),
            "newBuilder",
            call(target, "getDescriptorForType"),
        )
        fresh = random.choice([dynamic, call(message, "newBuilderForType")])
        choices = [call(fresh, "newBuilderForField", described)]
        if field.isRepeated() or self._kind != "MESSAGE":
            choices.append(call(fresh, "getFieldBuilder", described))
        if field.isRepeated() or self._kind != "BOOLEAN":
            choices.append(call(fresh, "setField", described, True))
        if self._kind == "MESSAGE" and not field.isMapField():
            method = "addRepeatedField" if field.isRepeated() else "setField"
            empty = call(steps.generated(field.getMessageType()), "newBuilder")
            choices.append(call(fresh, method, described, empty))
            choices.append(call(dynamic, method, described, self._of_a_copy()))
            choices[-1] = steps.content(choices[-1])
        if not field.isExtension():
            choices += self._views(message)
        return random.choice(choices)

    def _of_a_copy(self):
        """An empty message of the field's type, from a second copy of its file."""
        own = self._field.getMessageType()
        file = call(call(steps.generated(own), "getDescriptor"), "getFile")
        path = []
        while own is not None:
            path.insert(0, own.getName())
            own = own.getContainingType()
        copy = call(["copy", file], "findMessageTypeByName", path[0])
        for name in path[1:]:
            copy = call(copy, "findNestedTypeByName", name)
        return call(steps.library("DynamicMessage"), "getDefaultInstance", copy)

    def _views(self, message):
        field, stem = self._field, schemas.stem_of(self._field)
        if field.isMapField():
            if self._kind != "ENUM":
                name = self._random.choice(["keySet", "values", "entrySet"])
                view = call(call(message, f"get{stem}Map"), name)
                yield call(call(view, "iterator"), "remove")
        elif field.isRepeated():
            items = call(message, f"get{stem}List")
            if self._kind != "MESSAGE":
                yield call(call(items, "iterator"), "remove")
            if self._kind == "STRING":
                yield call(items, "asByteStringList")
                empty = call(message, "newBuilderForType")
                yield steps.content(call(empty, f"addAll{stem}", items))
        elif self._kind in ("BYTE_STRING", "MESSAGE"):
            yield ["same twice", message, f"get{stem}"]
        elif self._kind == "STRING":
            # Parsed, since Java's message changes as it encodes a lone surrogate.
            parser = call(message, "getParserForType")
            data = call(message, "toByteArray")
            copy = call(parser, "parsePartialFrom", data)
            yield ["same twice", copy, f"get{stem}Bytes"]

    def _singular(self, writing):
        if not writing:
            yield ("get{}",)
            yield from [("has{}",)] * self._field.hasPresence()
            yield from [("get{}Bytes",)] * (self._kind == "STRING")
            yield from [("get{}Value",)] * self._open_enum
            yield from [("get{}OrBuilder",)] * (self._kind == "MESSAGE")
            return
        yield from [("set{}", self._value_or_builder)] * 3
        yield ("clear{}",)
        if self._kind == "STRING":
            yield "set{}Bytes", self._bytes
        elif self._open_enum:
            yield "set{}Value", self._number
        elif self._kind == "MESSAGE":
            yield from [("merge{}", self._sound_value), ("get{}Builder",)] * 3

    def _repeated(self, writing):
        index, value = self._index, self._value_or_builder
        if not writing:
            yield from [("get{}List",), ("get{}Count",), ("get{}", index)]
            yield from [("get{}Bytes", index)] * (self._kind == "STRING")
            yield from [("get{}ValueList",), ("get{}Value", index)] * self._open_enum
            yield from [("get{}OrBuilder", index)] * (self._kind == "MESSAGE")
            return
        yield from [("add{}", value)] * 3
        yield from [("addAll{}", self._values), ("set{}", index, value), ("clear{}",)]
        if self._kind == "STRING":
            yield "add{}Bytes", self._bytes
        elif self._open_enum:
            yield from [
                ("add{}Value", self._number),
                ("set{}Value", index, self._number),
            ]
            yield "addAll{}Value", lambda: ["list", self._number(), self._number()]
        elif self._kind == "MESSAGE":
            yield from [("add{}", index, value), ("remove{}", index)]
            yield from [("add{}Builder",), ("get{}Builder", index)] * 2
            yield from [("add{}Builder", index), ("get{}BuilderList",)]

    def _map(self, writing):
        key, value = self._key, self._value
        if not writing:
            yield from [("get{}Map",), ("get{}Count",), ("contains{}", key)]
            yield from [("get{}OrThrow", key), ("get{}OrDefault", key, value)]
            yield from [
                ("get{}ValueMap",),
                ("get{}ValueOrThrow", key),
            ] * self._open_enum
            return
        yield from [("put{}", key, value)] * 4
        yield from [("putAll{}", self._entries), ("remove{}", key), ("clear{}",)]
        if self._open_enum:
            yield "put{}Value", key, self._number
        elif self._kind == "MESSAGE" and not self._sequence.is_nested(self._target):
            # Under a nested builder, Java loses some of the edits to these.
            yield from [("put{}BuilderIfAbsent", key)] * 3

    def _extension(self, writing):
        def extension():
            return steps.extension(self._field)

        repeated = self._field.isRepeated()
        if not writing:
            yield "getExtension", extension
            yield "getExtensionCount" if repeated else "hasExtension", extension
            yield from [("getExtension", extension, self._index)] * repeated
            return
        yield "clearExtension", extension
        if repeated:
            yield from [("addExtension", extension, self._value)] * 3
            yield "setExtension", extension, self._values
            yield "setExtension", extension, self._index, self._sound_value
        else:
            yield from [("setExtension", extension, self._value)] * 4

    def _reflection(self, writing):
        def field():
            return steps.field_descriptor(self._field)

        repeated, is_map = self._field.isRepeated(), self._field.isMapField()
        value = self._reflected
        if not writing:
            yield "getField", field
            yield "getRepeatedFieldCount" if repeated else "hasField", field
            yield from [("getRepeatedField", field, self._index)] * repeated
            return
        yield "clearField", field
        if is_map:
            return
        if repeated:
            yield "addRepeatedField", field, value
            yield "setRepeatedField", field, self._index, value
            yield "setField", field, lambda: ["list", value(), value()]
        else:
            yield from [("setField", field, value)] * 2
        if self._kind == "MESSAGE" and not self._field.isExtension():
            getter = "getRepeatedFieldBuilder" if repeated else "getFieldBuilder"
            yield getter, field, *[self._index] * repeated

    def _sound_value(self):
        if self._kind == "MESSAGE":
            return self._sequence.message(self._item.getMessageType())
        return values.scalar(self._random, self._item)

    def _value(self):
        nullable = self._kind in ("STRING", "BYTE_STRING", "ENUM", "MESSAGE")
        if nullable and self._random.random() < 0.02:
            return None
        return self._sound_value()

    def _value_or_builder(self):
        if self._kind == "MESSAGE" and self._random.random() < 0.25:
            return self._sequence.any_of(Message.Builder, self._item.getMessageType())
        return self._value()

    def _reflected(self):
        value = self._sound_value()
        return call(value, "getValueDescriptor") if self._kind == "ENUM" else value

    def _values(self):
        # Java counts an extension that was set to an empty list as present.
        count = self._random.randint(self._field.isExtension(), 3)
        return ["list", *(self._value() for _ in range(count))]

    def _key(self):
        return values.scalar(self._random, self._keys)

    def _entries(self):
        pairs = [
            (self._key(), self._value()) for _ in range(self._random.randint(0, 3))
        ]
        return ["map", *(part for pair in pairs for part in pair)]

    def _index(self):
        return steps.integer(self._random.choice([0, 0, 0, 0, 0, 1, 1, 2, -1]))

    def _bytes(self):
        return values.byte_string(self._random)

    def _number(self):
        return values.enum_number(self._random)
