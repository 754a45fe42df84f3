"""Eight threads that first import and then share the same things."""

import sys

import pytest

from support.generate import run_python

PROGRAM = """
import importlib, random, sys, threading
from concurrent.futures import ThreadPoolExecutor

sys.setswitchinterval(1e-6)
start = threading.Barrier(8)
NAMES = ["left.All", "left.Leaf", "right.Featured", "left.Edition2024", "left.Mood"]

def first_use(seed):
    names = random.Random({seed} + seed).sample(NAMES, len(NAMES))
    start.wait()
    found = {{}}
    for dotted in names:
        package, name = dotted.split(".")
        if seed % 2:
            found[name] = getattr(importlib.import_module("trap.ring." + package), name)
        else:
            found[name] = getattr(importlib.import_module("trap.ring." + dotted), name)
    builder = found["All"].newBuilder().setMood(found["Mood"].LOW)
    for index in range(50):
        builder.addLeavesBuilder().setA(index).getLeafBuilder().addR(index)
        builder.putByName(str(index), index)
    message = builder.build()
    return found, message.toByteArray(), message

def read(message):
    start.wait()
    total = sum(leaf.getA() + leaf.getLeaf().getR(0) for leaf in message.getLeavesList())
    edited = message.toBuilder().setI32(1).clearI32().build()
    return (
        total, message.getByNameOrThrow("7"), hash(message), message.getSerializedSize(),
        message.toByteArray(), edited.toByteArray(), str(message),
    )

with ThreadPoolExecutor(8) as pool:
    first, *others = pool.map(first_use, range(8))
    assert others == [first] * 7
    classes, data, built = first
    assert all(isinstance(cls, type) for cls in classes.values())
    expected = (2450, 7, hash(built), len(data), data, data, str(built))
    for _ in range(5):
        shared = classes["All"].parseFrom(data)
        assert list(pool.map(read, [shared] * 8)) == [expected] * 8
print("agreed")
"""


@pytest.mark.parametrize("seed", range(0, 24, 8))
def test_threads_get_the_same_classes_and_answers(seed):
    assert run_python(PROGRAM.format(seed=seed), *sys.path) == "agreed\n"
