"""Makes up a sequence while running it on jproto, so that each step has real objects."""

from random import Random

from com.google.protobuf import GeneratedMessage, Message
from differential import mutations, respelling, schemas, steps
from differential.accessor_calls import FieldCalls
from differential.our_side import Run
from differential.steps import REGISTRY, TYPES, call, generated, library, result

_TEXT_PRINTER = call(library("TextFormat"), "printer")
_JSON_PRINTER = call(
    call(library("util.JsonFormat"), "printer"), "usingTypeRegistry", TYPES
)
_JSON_PARSER = call(
    call(library("util.JsonFormat"), "parser"), "usingTypeRegistry", TYPES
)
_JSON_OPTIONS = [
    *("preservingProtoFieldNames", "omittingInsignificantWhitespace"),
    *("printingEnumsAsInts", "sortingMapKeys", "alwaysPrintFieldsWithNoPresence"),
]


def random_run(seed, number):
    """The sequence `number` of `seed`, already run on jproto."""
    sequence = Sequence(Random(f"{seed}/{number}"))
    sequence.compose()
    return sequence.run


class Sequence:
    def __init__(self, random):
        self.random = random
        self.run = Run()
        self._objects = {}
        self._favourites = {}
        self._depth = 0

    def compose(self):
        (root,) = self.random.choices([*schemas.ROOTS], schemas.ROOTS.values())
        first = self._do(call(generated(root.getDescriptor()), "newBuilder"))
        actions = {
            self._write: 16,
            self._read: 4,
            self._whole_builder: 4,
            self._whole_message: 2,
            self._merge: 2,
            self._parse: 2,
            self._dynamic: 0.5,
        }
        count = self.random.randint(4, 24)
        for action in self.random.choices([*actions], actions.values(), k=count):
            action()
        for builder in self._all(Message.Builder):
            self._do(call(builder, "buildPartial"))
        for message in (self._do(call(first, "buildPartial")), self._pick(Message)):
            self._formats(message)

    def message(self, descriptor):
        """A message of a type: an earlier one, the default, or a new one."""
        if self.random.random() < 0.1:
            return call(generated(descriptor), "getDefaultInstance")
        return self.any_of(Message, descriptor)

    def any_of(self, kind, descriptor):
        """An earlier or a new message or builder of a type."""
        known = self._all(kind, descriptor)
        if known and self.random.random() < 0.6:
            return self.random.choice(known)
        builder = self._do(call(generated(descriptor), "newBuilder"))
        self._depth += 1
        for _ in range(self.random.randint(0, max(0, 4 - self._depth))):
            self._on_field(builder, writing=True)
        self._depth -= 1
        return self._do(call(builder, "buildPartial")) if kind is Message else builder

    def is_nested(self, builder):
        """Whether a builder came from a field of another."""
        return self.run.steps[builder[1]][2].startswith(("get", "add"))

    def _do(self, step):
        reference = result(len(self.run.steps))
        value = self.run.do(step)
        if isinstance(value, GeneratedMessage | GeneratedMessage.Builder):
            self._objects.setdefault(id(value), (reference, value))
        return reference

    def _value(self, reference):
        return self.run.results.get(reference[1])

    def _type(self, reference):
        return self._value(reference).getDescriptorForType()

    def _all(self, kind, descriptor=None):
        return [
            reference
            for reference, value in self._objects.values()
            if isinstance(value, kind)
            and descriptor in (None, value.getDescriptorForType())
        ]

    def _pick(self, kind):
        known = self._all(kind)
        if not known:
            return self._do(call(result(0), "buildPartial"))
        return known[0] if self.random.random() < 0.35 else self.random.choice(known)

    def _on_field(self, target, writing):
        descriptor = self._type(target)
        fields = schemas.fields_of(descriptor)
        if descriptor not in self._favourites:
            # Calls interact only if they keep to a few fields.
            children = [f for f in fields if schemas.kind_of(f) == "MESSAGE"] or fields
            chosen = self.random.choices(fields, k=2) + self.random.choices(
                children, k=2
            )
            for oneof in filter(None, [f.getRealContainingOneof() for f in chosen]):
                chosen += self.random.choices(oneof.getFields(), k=2)
            self._favourites[descriptor] = chosen
        if self.random.random() < 0.85:
            fields = self._favourites[descriptor]
        self._do(FieldCalls(self, target, self.random.choice(fields)).step(writing))

    def _write(self):
        self._on_field(self._pick(Message.Builder), writing=True)

    def _read(self):
        self._on_field(self._pick(Message | Message.Builder), writing=False)

    def _whole_builder(self):
        builder = self._pick(Message.Builder)
        methods = ["build", "buildPartial"] * 3 + ["clone", "clear"]
        methods += ["isInitialized", "getUnknownFields", "toString"]
        for oneof in self._type(builder).getRealOneofs():
            stem = schemas.stem_of(oneof)
            methods += [f"clear{stem}", f"get{stem}Case"]
        self._do(call(builder, self.random.choice(methods)))

    def _whole_message(self):
        message = self._pick(Message)
        descriptor = self._type(message)
        methods = ["toBuilder"] * 5 + ["getSerializedSize", "getUnknownFields"]
        methods += ["getAllFields", "findInitializationErrors", "isInitialized"]
        methods += [f"get{schemas.stem_of(o)}Case" for o in descriptor.getRealOneofs()]
        choices = [call(message, method) for method in methods]
        other = self.random.choice(self._all(Message, descriptor))
        choices += [call(message, "equals", other), ["deterministic", message]] * 2
        self._do(self.random.choice(choices))

    def _merge(self):
        builder = self._pick(Message.Builder)
        other = self.message(self._type(builder))
        if self.random.random() < 0.85:
            self._do(call(builder, "mergeFrom", other))
        else:
            method = self.random.choice(["setUnknownFields", "mergeUnknownFields"])
            self._do(call(builder, method, call(other, "getUnknownFields")))

    def _parse(self):
        builder = self._pick(Message.Builder)
        descriptor = self._type(builder)
        originals = [
            self._value(self.any_of(Message, descriptor))
            for _ in range(self.random.choice([1, 1, 2]))
        ]
        data = b"".join(message.toByteArray() for message in originals)
        data = mutations.mutated(self.random, data, descriptor)
        cls = generated(descriptor)
        target, method = self.random.choice(
            [
                (builder, "mergeFrom"),
                (cls, "parseFrom"),
                (call(cls, "parser"), "parsePartialFrom"),
            ]
        )
        wraps = [steps.array, steps.array, steps.byte_string]
        # What a builder keeps of a stream that is cut short is a known difference.
        wrap = self.random.choice(wraps + [steps.stream] * (target is not builder))
        arguments = [wrap(data), *[REGISTRY] * (self.random.random() < 0.7)]
        parsed = self._do(call(target, method, *arguments))
        if isinstance(self._value(parsed), Message):
            self._do(call(parsed, "toBuilder"))

    def _dynamic(self):
        """Take a message through DynamicMessage and back."""
        message = self._pick(Message)
        # Java's reflection calls build() on the children that it copies.
        if not self._value(message).isInitialized():
            return
        copy = call(library("DynamicMessage"), "newBuilder", message)
        dynamic = self._do(call(copy, "buildPartial"))
        self._do(call(dynamic, "toString"))
        self._do(call(call(message, "newBuilderForType"), "mergeFrom", dynamic))

    def _formats(self, message):
        """Print a message as text and as JSON, and read both back."""
        empty = call(message, "newBuilderForType")
        printer = self.random.choice(
            [
                _TEXT_PRINTER,
                call(_TEXT_PRINTER, "escapingNonAscii", False),
                call(_TEXT_PRINTER, "emittingSingleLine", True),
                call(_TEXT_PRINTER, "usingTypeRegistry", TYPES),
            ]
        )
        self._do(call(message, "toString"))
        text = self._value(self._do(call(printer, "printToString", message)))
        if text is not None:
            if self.random.random() < 0.3:
                text = respelling.respelled_text(self.random, text)
            if self.random.random() < 0.2:
                text = mutations.mutated_text(self.random, text)
            parser = call(library("TextFormat"), "getParser")
            self._do(["merged", parser, text, REGISTRY, empty])
        printer = _JSON_PRINTER
        for option in self.random.sample(_JSON_OPTIONS, self.random.randint(0, 2)):
            printer = call(printer, option)
        text = self._value(self._do(call(printer, "print", message)))
        if text is not None:
            if self.random.random() < 0.5:
                text = respelling.respelled_json(self.random, text)
            if self.random.random() < 0.3:
                text = mutations.mutated_json(self.random, text)
            self._do(["merged", _JSON_PARSER, text, empty])
