"""With Java's API: the same text runs on jproto and, through JPype, on protobuf-java."""

from types import SimpleNamespace


class JavaStyle:
    def __init__(self, shapes, model, copy_bytes):
        # A JPype class is slow to give its members, so they are looked up once.
        names = "Chunk Dump Maps Node Numbers Span Strings".split()
        names += "Attribute Event Outcome Role Trace TraceSpan Variant".split()
        self.types = types = SimpleNamespace(**{n: getattr(shapes, n) for n in names})
        self.classes = {
            "flat": types.Dump,
            "nested": types.Node,
            "spans": types.Trace,
            "maps": types.Maps,
            "strings": types.Strings,
            "packed": types.Numbers,
            "model": model,
        }
        self._copy_bytes = copy_bytes
        self._server = types.Role.SERVER
        case = types.Variant.KindCase
        self._cases = case.TEXT, case.NUMBER, case.RATIO

    def codec(self, shape):
        """The functions that parse and serialize, with no call of ours in between."""
        return self.classes[shape].parseFrom, self.classes[shape].toByteArray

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

    def build_spans(self, spans):
        types, copy_bytes, server = self.types, self._copy_bytes, self._server
        TraceSpan, Event, Outcome = types.TraceSpan, types.Event, types.Outcome
        Attribute, Variant = types.Attribute, types.Variant

        def annotate(builder, attributes):
            for key, value in attributes:
                kind = type(value)
                if kind is str:
                    variant = Variant.newBuilder().setText(value)
                elif kind is int:
                    variant = Variant.newBuilder().setNumber(value)
                elif kind is float:
                    variant = Variant.newBuilder().setRatio(value)
                else:
                    variant = Variant.newBuilder().setFlag(value)
                builder.addAttributes(
                    Attribute.newBuilder().setKey(key).setValue(variant)
                )
            return builder

        trace = types.Trace.newBuilder().setService("shop")
        for span_id, name, start, end, attributes, events, code in spans:
            span = (
                TraceSpan.newBuilder()
                .setSpanId(copy_bytes(span_id))
                .setName(name)
                .setRole(server)
                .setStart(start)
                .setEnd(end)
                .setOutcome(Outcome.newBuilder().setCode(code))
            )
            for time, label, details in events:
                span.addEvents(
                    annotate(Event.newBuilder().setTime(time).setName(label), details)
                )
            trace.addSpans(annotate(span, attributes))
        return trace.build()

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

    def read_spans(self, trace):
        text, number, ratio = self._cases

        def read(attributes):
            total = 0
            for attribute in attributes:
                value = attribute.getValue()
                case = value.getKindCase()
                total += len(attribute.getKey())
                if case == text:
                    total += len(value.getText())
                elif case == number:
                    total += value.getNumber()
                elif case == ratio:
                    total += int(value.getRatio() * 64)
                else:
                    total += value.getFlag()
            return total

        total = len(trace.getService())
        for span in trace.getSpansList():
            total += span.getSpanId().size() + len(span.getName()) + span.getRoleValue()
            total += span.getStart() + span.getEnd() + span.getOutcome().getCode()
            total += read(span.getAttributesList())
            for event in span.getEventsList():
                total += event.getTime() + len(event.getName())
                total += read(event.getAttributesList())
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

    def rework_flat(self, dump):
        builder = dump.toBuilder()
        for chunk in builder.getChunksBuilderList():
            chunk.setBin(99)
        return builder.build()

    def rework_nested(self, root):
        def rework(node):
            for child in node.getChildrenBuilderList():
                rework(child.setWeight(99))
            return node

        return rework(root.toBuilder()).build()

    def rework_spans(self, trace):
        builder = trace.toBuilder()
        for span in builder.getSpansBuilderList():
            span.setName("edited")
            for attribute in span.getAttributesBuilderList():
                attribute.setKey("edited")
            for event in span.getEventsBuilderList():
                event.setName("edited")
        return builder.build()

    def rework_model(self, model):
        builder = model.toBuilder()
        for node in builder.getGraphBuilder().getNodeBuilderList():
            node.setName("edited")
        return builder.build()


class ThroughJPype(JavaStyle):
    """Python's numbers are not Java's boxes, and a Java array is not `bytes`."""

    def serialize(self, message):
        return bytes(message.toByteArray())

    def codec(self, shape):
        return self.classes[shape].parseFrom, self.serialize

    def build_packed(self, values):
        numbers = self.types.Numbers.newBuilder()
        for number in values[0]:
            numbers.addFloats(number)
        for number in values[1]:
            numbers.addLongs(number)
        return numbers.build()
