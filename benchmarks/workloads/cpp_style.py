"""With C++'s API, as JavaCPP exposes it: index loops, iterators and `getString()`."""


class CppStyle:
    def __init__(self, load):
        """`load` gives a class by its name."""
        self.classes = {
            "flat": load("Dump"),
            "nested": load("Node"),
            "spans": load("Trace"),
            "maps": load("Maps"),
            "strings": load("Strings"),
            "packed": load("Numbers"),
        }
        variant = load("Variant")
        self._cases = variant.kText, variant.kNumber, variant.kRatio

    def parse(self, shape, data):
        message = self.classes[shape]()
        if not message.ParseFromString(data):
            raise ValueError(f"Not a message of the shape {shape}")
        return message

    def serialize(self, message):
        return message.SerializeAsString().getStringBytes()

    def build_flat(self, rows):
        dump = self.classes["flat"]()
        dump.set_allocator("bfc")
        for address, size, requested, bin, name, freed, actions, in_use, step in rows:
            chunk = dump.add_chunks()
            chunk.set_address(address)
            chunk.set_size(size)
            chunk.set_requested_size(requested)
            chunk.set_bin(bin)
            chunk.set_op_name(name)
            chunk.set_freed_at(freed)
            chunk.set_actions(actions)
            chunk.set_in_use(in_use)
            chunk.set_step(step)
        return dump

    def build_nested(self, root):
        def fill(node, name, weight, start, end, children):
            node.set_name(name)
            node.set_weight(weight)
            span = node.mutable_span()
            span.set_start(start)
            span.set_end(end)
            for child in children:
                fill(node.add_children(), *child)
            return node

        return fill(self.classes["nested"](), *root)

    def build_spans(self, spans):
        def annotate(message, attributes):
            for key, value in attributes:
                attribute = message.add_attributes()
                attribute.set_key(key)
                kind = type(value)
                if kind is str:
                    attribute.mutable_value().set_text(value)
                elif kind is int:
                    attribute.mutable_value().set_number(value)
                elif kind is float:
                    attribute.mutable_value().set_ratio(value)
                else:
                    attribute.mutable_value().set_flag(value)

        trace = self.classes["spans"]()
        trace.set_service("shop")
        for span_id, name, start, end, attributes, events, code in spans:
            span = trace.add_spans()
            span.set_span_id(span_id)
            span.set_name(name)
            span.set_role(1)
            span.set_start(start)
            span.set_end(end)
            span.mutable_outcome().set_code(code)
            annotate(span, attributes)
            for time, label, details in events:
                event = span.add_events()
                event.set_time(time)
                event.set_name(label)
                annotate(event, details)
        return trace

    def build_maps(self, values):
        maps = self.classes["maps"]()
        for key, count in values[0].items():
            maps.mutable_counts().put(key, count)
        for key, (start, end) in values[1].items():
            span = maps.mutable_spans().get(key)
            span.set_start(start)
            span.set_end(end)
        return maps

    def build_strings(self, lines):
        strings = self.classes["strings"]()
        for line in lines:
            strings.add_lines(line)
        return strings

    def build_packed(self, values):
        numbers = self.classes["packed"]()
        for number in values[0]:
            numbers.add_floats(number)
        for number in values[1]:
            numbers.add_longs(number)
        return numbers

    def read_flat(self, dump):
        total = len(dump.allocator().getString())
        for index in range(dump.chunks_size()):
            chunk = dump.chunks(index)
            total += chunk._address() + chunk.size() + chunk.requested_size()
            total += chunk.bin() + len(chunk.op_name().getString()) + chunk.freed_at()
            total += chunk.actions() + chunk.in_use() + chunk.step()
        return total

    def read_nested(self, node):
        span = node.span()
        total = len(node.name().getString()) + node.weight() + span.start() + span.end()
        for index in range(node.children_size()):
            total += self.read_nested(node.children(index))
        return total

    def read_spans(self, trace):
        text, number, ratio = self._cases

        def read(message):
            total = 0
            for attribute in map(message.attributes, range(message.attributes_size())):
                value = attribute.value()
                case = value.kind_case()
                total += len(attribute.key().getString())
                if case == text:
                    total += len(value.text().getString())
                elif case == number:
                    total += value.number()
                elif case == ratio:
                    total += int(value.ratio() * 64)
                else:
                    total += value.flag()
            return total

        total = len(trace.service().getString())
        for span in map(trace.spans, range(trace.spans_size())):
            total += span.span_id().limit() + len(span.name().getString()) + span.role()
            total += span.start() + span.end() + span.outcome().code() + read(span)
            for event in map(span.events, range(span.events_size())):
                total += event.time() + len(event.name().getString()) + read(event)
        return total

    def read_maps(self, maps):
        total = 0
        entry, end = maps.counts().begin(), maps.counts().end()
        while not entry.equals(end):
            total += len(entry.first().getString()) + entry.second()
            entry.increment()
        entry, end = maps.spans().begin(), maps.spans().end()
        while not entry.equals(end):
            span = entry.second()
            total += entry.first() + span.start() + span.end()
            entry.increment()
        return total

    def read_strings(self, strings):
        total = 0
        for index in range(strings.lines_size()):
            total += len(strings.lines(index).getString())
        return total

    def read_packed(self, numbers):
        floats = sum(map(numbers.floats, range(numbers.floats_size())))
        return floats + sum(map(numbers.longs, range(numbers.longs_size())))
