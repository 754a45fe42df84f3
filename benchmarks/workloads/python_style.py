"""With attributes and constructors, as the other Python libraries have them."""

import copy

_MEMBERS = {str: "text", int: "number", float: "ratio", bool: "flag"}


class PythonStyle:
    def __init__(self, types, model):
        self.types = types
        self.classes = {
            "flat": types.Dump,
            "nested": types.Node,
            "spans": types.Trace,
            "maps": types.Maps,
            "strings": types.Strings,
            "packed": types.Numbers,
            "model": model,
        }

    def parse(self, shape, data):
        return self.codec(shape)[0](data)

    def edit(self, dump):
        # The cheapest copy. Unlike the others', it shares children that can be changed.
        edited = copy.copy(dump)
        edited.allocator = "edited"
        return edited

    def revise(self, dump):
        dump.allocator = "edited"
        return dump

    def build_flat(self, rows):
        Chunk = self.types.Chunk
        chunks = [
            Chunk(
                address=address,
                size=size,
                requested_size=requested,
                bin=bin,
                op_name=name,
                freed_at=freed,
                actions=actions,
                in_use=in_use,
                step=step,
            )
            for address, size, requested, bin, name, freed, actions, in_use, step in rows
        ]
        return self.types.Dump(allocator="bfc", chunks=chunks)

    def build_nested(self, root):
        Node, Span = self.types.Node, self.types.Span

        def build(name, weight, start, end, children):
            span = Span(start=start, end=end)
            built = [build(*child) for child in children]
            return Node(name=name, weight=weight, span=span, children=built)

        return build(*root)

    def build_spans(self, spans):
        types, server, annotations = (
            self.types,
            self.types.Role.SERVER,
            self.annotations,
        )
        TraceSpan, Event, Outcome = types.TraceSpan, types.Event, types.Outcome
        built = [
            TraceSpan(
                span_id=span_id,
                name=name,
                role=server,
                start=start,
                end=end,
                attributes=annotations(attributes),
                events=[
                    Event(time=time, name=label, attributes=annotations(details))
                    for time, label, details in events
                ],
                outcome=Outcome(code=code),
            )
            for span_id, name, start, end, attributes, events, code in spans
        ]
        return types.Trace(service="shop", spans=built)

    def annotations(self, attributes):
        Attribute, Variant = self.types.Attribute, self.types.Variant
        return [
            Attribute(key=key, value=Variant(**{_MEMBERS[type(value)]: value}))
            for key, value in attributes
        ]

    def build_maps(self, values):
        Span = self.types.Span
        spans = {key: Span(start=a, end=b) for key, (a, b) in values[1].items()}
        return self.types.Maps(counts=values[0], spans=spans)

    def build_strings(self, lines):
        return self.types.Strings(lines=lines)

    def build_packed(self, values):
        return self.types.Numbers(floats=values[0], longs=values[1])

    def read_flat(self, dump):
        total = len(dump.allocator)
        for chunk in dump.chunks:
            total += chunk.address + chunk.size + chunk.requested_size
            total += chunk.bin + len(chunk.op_name) + chunk.freed_at
            total += chunk.actions + chunk.in_use + chunk.step
        return total

    def read_nested(self, node):
        span = node.span
        total = len(node.name) + node.weight + span.start + span.end
        for child in node.children:
            total += self.read_nested(child)
        return total

    def read_spans(self, trace):
        total, read = len(trace.service), self.read_attributes
        for span in trace.spans:
            total += len(span.span_id) + len(span.name) + span.role
            total += span.start + span.end + span.outcome.code + read(span.attributes)
            for event in span.events:
                total += event.time + len(event.name) + read(event.attributes)
        return total

    def read_maps(self, maps):
        total = 0
        for key, count in maps.counts.items():
            total += len(key) + count
        for key, span in maps.spans.items():
            total += key + span.start + span.end
        return total

    def read_strings(self, strings):
        total = 0
        for line in strings.lines:
            total += len(line)
        return total

    def read_packed(self, numbers):
        return sum(numbers.floats) + sum(numbers.longs)

    def read_model(self, model):
        graph, total = model.graph, 0
        for node in graph.node:
            total += len(node.name) + len(node.op_type)
            for name in node.input:
                total += len(name)
            for name in node.output:
                total += len(name)
            for attribute in node.attribute:
                total += len(attribute.name) + attribute.i
                total += sum(attribute.ints)
        for tensor in graph.initializer:
            total += len(tensor.name) + tensor.data_type
            total += sum(tensor.dims) + len(tensor.raw_data)
        return total

    def rework_flat(self, dump):
        for chunk in dump.chunks:
            chunk.bin = 99
        return dump

    def rework_nested(self, node):
        for child in node.children:
            child.weight = 99
            self.rework_nested(child)
        return node

    def rework_spans(self, trace):
        for span in trace.spans:
            span.name = "edited"
            for attribute in span.attributes:
                attribute.key = "edited"
            for event in span.events:
                event.name = "edited"
        return trace

    def rework_model(self, model):
        for node in model.graph.node:
            node.name = "edited"
        return model


class Pb2(PythonStyle):
    """Builds in place, with `add()` and assignment, which beats keywords and dicts.

    Loops go over a slice of a short list, since the list's own iterator ends by raising
    an exception, and over a map's keys, since `items()` is written in Python.
    """

    def codec(self, shape):
        return self.classes[shape].FromString, self.classes[shape].SerializeToString

    def serialize(self, message):
        return message.SerializeToString()

    def edit(self, dump):
        edited = self.types.Dump()
        edited.CopyFrom(dump)
        edited.allocator = "edited"
        return edited

    def build_flat(self, rows):
        dump = self.types.Dump()
        dump.allocator = "bfc"
        add = dump.chunks.add
        for address, size, requested, bin, name, freed, actions, in_use, step in rows:
            chunk = add()
            chunk.address = address
            chunk.size = size
            chunk.requested_size = requested
            chunk.bin = bin
            chunk.op_name = name
            chunk.freed_at = freed
            chunk.actions = actions
            chunk.in_use = in_use
            chunk.step = step
        return dump

    def build_nested(self, root):
        def fill(node, name, weight, start, end, children):
            node.name = name
            node.weight = weight
            span = node.span
            span.start = start
            span.end = end
            if children:
                add = node.children.add
                for child in children:
                    fill(add(), *child)
            return node

        return fill(self.types.Node(), *root)

    def build_spans(self, spans):
        def annotate(add, attributes):
            for key, value in attributes:
                attribute = add()
                attribute.key = key
                kind = type(value)
                if kind is str:
                    attribute.value.text = value
                elif kind is int:
                    attribute.value.number = value
                elif kind is float:
                    attribute.value.ratio = value
                else:
                    attribute.value.flag = value

        trace, server = self.types.Trace(), self.types.SERVER
        trace.service = "shop"
        add = trace.spans.add
        for span_id, name, start, end, attributes, events, code in spans:
            span = add()
            span.span_id = span_id
            span.name = name
            span.role = server
            span.start = start
            span.end = end
            span.outcome.code = code
            annotate(span.attributes.add, attributes)
            for time, label, details in events:
                event = span.events.add()
                event.time = time
                event.name = label
                annotate(event.attributes.add, details)
        return trace

    def build_maps(self, values):
        maps = self.types.Maps()
        counts, spans = maps.counts, maps.spans
        for key, count in values[0].items():
            counts[key] = count
        for key, (start, end) in values[1].items():
            span = spans[key]
            span.start = start
            span.end = end
        return maps

    def read_nested(self, node):
        span = node.span
        total = len(node.name) + node.weight + span.start + span.end
        for child in node.children[:]:
            total += self.read_nested(child)
        return total

    def read_spans(self, trace):
        def read(attributes):
            total = 0
            for attribute in attributes:
                value = attribute.value
                case = value.WhichOneof("kind")
                total += len(attribute.key)
                if case == "text":
                    total += len(value.text)
                elif case == "number":
                    total += value.number
                elif case == "ratio":
                    total += int(value.ratio * 64)
                else:
                    total += value.flag
            return total

        total = len(trace.service)
        for span in trace.spans:
            total += len(span.span_id) + len(span.name) + span.role
            total += (
                span.start + span.end + span.outcome.code + read(span.attributes[:])
            )
            for event in span.events[:]:
                total += event.time + len(event.name) + read(event.attributes[:])
        return total

    def read_maps(self, maps):
        total, counts, spans = 0, maps.counts, maps.spans
        for key in counts:
            total += len(key) + counts[key]
        for key in spans:
            span = spans[key]
            total += key + span.start + span.end
        return total

    def read_model(self, model):
        graph, total = model.graph, 0
        for node in graph.node:
            total += len(node.name) + len(node.op_type)
            for name in node.input[:]:
                total += len(name)
            for name in node.output[:]:
                total += len(name)
            for attribute in node.attribute[:]:
                total += len(attribute.name) + attribute.i
                total += sum(attribute.ints[:])
        for tensor in graph.initializer:
            total += len(tensor.name) + tensor.data_type
            total += sum(tensor.dims[:]) + len(tensor.raw_data)
        return total

    def rework_nested(self, node):
        for child in node.children[:]:
            child.weight = 99
            self.rework_nested(child)
        return node

    def rework_spans(self, trace):
        for span in trace.spans:
            span.name = "edited"
            for attribute in span.attributes[:]:
                attribute.key = "edited"
            for event in span.events[:]:
                event.name = "edited"
        return trace


class ProtobufPy(PythonStyle):
    def __init__(self, types, model, oneof):
        super().__init__(types, model)
        self._oneof = oneof

    def codec(self, shape):
        return self.classes[shape].from_binary, self.classes[shape].to_binary

    def serialize(self, message):
        return message.to_binary()

    def annotations(self, attributes):
        Attribute, Variant, Oneof = (
            self.types.Attribute,
            self.types.Variant,
            self._oneof,
        )
        return [
            Attribute(key=key, value=Variant(kind=Oneof(_MEMBERS[type(value)], value)))
            for key, value in attributes
        ]

    def read_attributes(self, attributes):
        total = 0
        for attribute in attributes:
            kind = attribute.value.kind
            case = kind.field
            total += len(attribute.key)
            if case == "text":
                total += len(kind.value)
            elif case == "ratio":
                total += int(kind.value * 64)
            else:
                total += kind.value
        return total


class ProtoPlus(PythonStyle):
    def codec(self, shape):
        return self.classes[shape].deserialize, self.classes[shape].serialize

    def serialize(self, message):
        return type(message).serialize(message)

    def edit(self, dump):
        return self.types.Dump(dump, allocator="edited")

    def read_attributes(self, attributes):
        total, unwrap = 0, self.types.Variant.pb
        for attribute in attributes:
            value = attribute.value
            case = unwrap(value).WhichOneof("kind")
            total += len(attribute.key)
            if case == "text":
                total += len(value.text)
            elif case == "ratio":
                total += int(value.ratio * 64)
            else:
                total += getattr(value, case)
        return total

    def read_maps(self, maps):
        total, counts, spans = 0, maps.counts, maps.spans
        for key in counts:
            total += len(key) + counts[key]
        for key in spans:
            span = spans[key]
            total += key + span.start + span.end
        return total


class Betterproto2(PythonStyle):
    def codec(self, shape):
        return self.classes[shape].parse, bytes

    def serialize(self, message):
        return bytes(message)

    def read_attributes(self, attributes):
        total = 0
        for attribute in attributes:
            value = attribute.value
            total += len(attribute.key)
            if value.text is not None:
                total += len(value.text)
            elif value.number is not None:
                total += value.number
            elif value.ratio is not None:
                total += int(value.ratio * 64)
            else:
                total += value.flag
        return total
