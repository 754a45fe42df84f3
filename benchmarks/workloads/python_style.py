"""With attributes and constructors, as the other Python libraries have them."""

import copy


class PythonStyle:
    def __init__(self, types, model):
        self.types = types
        self.classes = {
            "flat": types.Dump,
            "nested": types.Node,
            "maps": types.Maps,
            "strings": types.Strings,
            "packed": types.Numbers,
            "model": model,
        }

    def edit(self, dump):
        edited = copy.deepcopy(dump)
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


class Pb2(PythonStyle):
    """Builds in place, with `add()` and assignment, which copies no child."""

    def parse(self, shape, data):
        return self.classes[shape].FromString(data)

    def serialize(self, message):
        return message.SerializeToString()

    def edit(self, dump):
        edited = self.types.Dump()
        edited.CopyFrom(dump)
        edited.allocator = "edited"
        return edited

    def build_flat(self, rows):
        dump = self.types.Dump(allocator="bfc")
        for address, size, requested, bin, name, freed, actions, in_use, step in rows:
            chunk = dump.chunks.add()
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
            for child in children:
                fill(node.children.add(), *child)
            return node

        return fill(self.types.Node(), *root)

    def build_maps(self, values):
        counts, spans = values
        maps = self.types.Maps()
        for key, count in counts.items():
            maps.counts[key] = count
        for key, (start, end) in spans.items():
            span = maps.spans[key]
            span.start = start
            span.end = end
        return maps


class ProtobufPy(PythonStyle):
    def parse(self, shape, data):
        return self.classes[shape].from_binary(data)

    def serialize(self, message):
        return message.to_binary()


class ProtoPlus(PythonStyle):
    def parse(self, shape, data):
        return self.classes[shape].deserialize(data)

    def serialize(self, message):
        return type(message).serialize(message)

    def edit(self, dump):
        return self.types.Dump(dump, allocator="edited")


class Betterproto2(PythonStyle):
    def parse(self, shape, data):
        return self.classes[shape].parse(data)

    def serialize(self, message):
        return bytes(message)
