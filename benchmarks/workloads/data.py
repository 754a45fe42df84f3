"""The plain values that every library builds its messages from."""

import importlib.util
import random
from pathlib import Path

SIZE = 10_000

# ONNX's package carries its schema and DenseNet-121, a real graph of 1,746 nodes.
ONNX = Path(importlib.util.find_spec("onnx").origin).parent
MODEL = ONNX / "backend" / "test" / "data" / "light" / "light_densenet121.onnx"


def flat(size):
    number = random.Random(1).randrange
    return [
        (number(2**47), number(2**24), number(2**24), number(1, 21), f"layer{i}/MatMul")
        + (number(1, 2**20), i + 1, i % 3 > 0, number(2**62))
        for i in range(size)
    ]


def nested(size):
    """A tree with four children to a node."""
    nodes = [(f"node{i}", i + 1, i * 7 + 1, i * 9 + 2, []) for i in range(size)]
    for index, node in enumerate(nodes[1:]):
        nodes[index // 4][4].append(node)
    return nodes[0]


def spans(size):
    """Trace spans of 13 messages each: four attributes, an event with one, an outcome."""
    number = random.Random(3).randrange
    found = []
    for i in range(max(1, size // 13)):
        start = 2**60 + number(2**40)
        attributes = [
            ("http.route", f"/orders/{i}"),
            ("http.status", 200 + i % 5),
            ("sample.rate", number(1, 64) / 64),
            ("cache.hit", i % 3 > 0),
        ]
        events = [(start + 5, "retry", [("attempt", i % 4 + 1)])]
        times = start, start + number(2**20)
        span_id = number(2**64).to_bytes(8)
        found.append((span_id, f"GET {i % 50}", *times, attributes, events, i % 2 + 1))
    return found


def maps(size):
    counts = {f"key{i}": i * 31 + 1 for i in range(size // 2)}
    return counts, {i: (i + 1, i * 2 + 1) for i in range(size // 2)}


def strings(size):
    return [
        f"line {i}: {'café ' if i % 9 == 0 else ''}{'word ' * (i % 13)}"
        for i in range(size)
    ]


def packed(size):
    source = random.Random(2)
    floats = [source.randrange(2**20) / 64 for _ in range(size)]
    return floats, [source.randrange(2**40) for _ in range(size)]


SHAPES = {
    "flat": flat,
    "nested": nested,
    "spans": spans,
    "maps": maps,
    "strings": strings,
    "packed": packed,
}
