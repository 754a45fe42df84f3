"""With Java's API: the same text runs on jproto and, through JPype, on protobuf-java."""

from types import SimpleNamespace


class JavaStyle:
    def __init__(self, shapes, model):
        # A JPype class is slow to give its members, so they are looked up once.
        names = "Chunk Dump Maps Node Numbers Span Strings".split()
        self.types = types = SimpleNamespace(**{n: getattr(shapes, n) for n in names})
        self.classes = {
            "flat": types.Dump,
            "nested": types.Node,
            "maps": types.Maps,
            "strings": types.Strings,
            "packed": types.Numbers,
            "model": model,
        }

    def parse(self, shape, data):
        return self.classes[shape].parseFrom(data)

    def serialize(self, message):
        return message.toByteArray()

    def edit(self, dump):
        return dump.toBuilder().setAllocator("edited").build()

    revise = edit

    def build_flat(self, rows):
        Chunk = self.types.Chunk
        dump = self.types.Dump.newBuilder().setAllocator("bfc")
        for address, size, requested, bin, name, freed, actions, in_use, step in rows:
            dump.addChunks(
                Chunk.newBuilder()
                .setAddress(address)
                .setSize(size)
                .setRequestedSize(requested)
                .setBin(bin)
                .setOpName(name)
                .setFreedAt(freed)
                .setActions(actions)
                .setInUse(in_use)
                .setStep(step)
                .build()
            )
        return dump.build()

    def build_nested(self, root):
        Node, Span = self.types.Node, self.types.Span

        def build(name, weight, start, end, children):
            node = Node.newBuilder().setName(name).setWeight(weight)
            node.setSpan(Span.newBuilder().setStart(start).setEnd(end).build())
            for child in children:
                node.addChildren(build(*child))
            return node.build()

        return build(*root)

    def build_maps(self, values):
        counts, spans = values
        Span, maps = self.types.Span, self.types.Maps.newBuilder()
        for key, count in counts.items():
            maps.putCounts(key, count)
        for key, (start, end) in spans.items():
            maps.putSpans(key, Span.newBuilder().setStart(start).setEnd(end).build())
        return maps.build()

    def build_strings(self, lines):
        return self.types.Strings.newBuilder().addAllLines(lines).build()

    def build_packed(self, values):
        numbers = self.types.Numbers.newBuilder()
        return numbers.addAllFloats(values[0]).addAllLongs(values[1]).build()

    def read_flat(self, dump):
        total = len(dump.getAllocator())
        for chunk in dump.getChunksList():
            total += chunk.getAddress() + chunk.getSize() + chunk.getRequestedSize()
            total += chunk.getBin() + len(chunk.getOpName()) + chunk.getFreedAt()
            total += chunk.getActions() + chunk.getInUse() + chunk.getStep()
        return total

    def read_nested(self, node):
        span = node.getSpan()
        total = len(node.getName()) + node.getWeight() + span.getStart() + span.getEnd()
        for child in node.getChildrenList():
            total += self.read_nested(child)
        return total

    def read_maps(self, maps):
        total = 0
        for key, count in maps.getCountsMap().items():
            total += len(key) + count
        for key, span in maps.getSpansMap().items():
            total += key + span.getStart() + span.getEnd()
        return total

    def read_strings(self, strings):
        total = 0
        for line in strings.getLinesList():
            total += len(line)
        return total

    def read_packed(self, numbers):
        return sum(numbers.getFloatsList()) + sum(numbers.getLongsList())

    def read_model(self, model):
        graph, total = model.getGraph(), 0
        for node in graph.getNodeList():
            total += len(node.getName()) + len(node.getOpType())
            for name in node.getInputList():
                total += len(name)
            for name in node.getOutputList():
                total += len(name)
            for attribute in node.getAttributeList():
                total += len(attribute.getName()) + attribute.getI()
                total += sum(attribute.getIntsList())
        for tensor in graph.getInitializerList():
            total += len(tensor.getName()) + tensor.getDataType()
            total += sum(tensor.getDimsList()) + tensor.getRawData().size()
        return total


class ThroughJPype(JavaStyle):
    """Python's numbers are not Java's boxes, and a Java array is not `bytes`."""

    def serialize(self, message):
        return bytes(message.toByteArray())

    def build_packed(self, values):
        numbers = self.types.Numbers.newBuilder()
        for number in values[0]:
            numbers.addFloats(number)
        for number in values[1]:
            numbers.addLongs(number)
        return numbers.build()
