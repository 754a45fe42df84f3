"""Work grows in step with hostile input. It is counted in calls of the interpreted core."""

import io

import pytest
from trap.ring.left import All, Leaf
from trap.two.Two import Bag, Needs, Old

from com.google.protobuf import CodedInputStream, CodedOutputStream
from support import interpreted
from support.kinds import delimited
from support.parse_outcome import PROTOTYPES, REGISTRY

[GROUPS] = [p for p in PROTOTYPES if p.getDescriptorForType().getName() == "Groups"]


def nest(data, depth, after=b""):
    for _ in range(depth):
        data = delimited(19, data) + after
    return data


def use(cls, data):
    source = CodedInputStream.newInstance(data)
    source.setRecursionLimit(2**31 - 1)
    parser = (cls if cls is GROUPS else cls.getDefaultInstance()).getParserForType()
    message = parser.parseFrom(source)
    output = CodedOutputStream.newInstance(io.BytesIO())
    output.useDeterministicSerialization()
    message.writeTo(output)
    hash(message)


def use_items(depth, count):
    data, head = b"", bytes.fromhex("0b 10feffffff07")
    for _ in range(depth):
        data = (
            (head + b"\x1a\x00\x0c") * (count - 1) + head + delimited(3, data) + b"\x0c"
        )
    source = CodedInputStream.newInstance(data)
    source.setRecursionLimit(2**31 - 1)
    hash(PROTOTYPES[-1].getParserForType().parseFrom(source, REGISTRY))


def shared(size):
    message = Needs.newBuilder().setId(1).setLabel("").buildPartial()
    for _ in range(size // 20):
        builder = Needs.newBuilder().setId(1).setLabel("")
        message = builder.setNext(message).addMore(message).buildPartial()
    return message


def check_shared(size):
    assert shared(size).isInitialized()


def list_missing(size):
    builder = Needs.newBuilder().setId(1).setNext(shared(size))
    assert list(builder.findInitializationErrors()) == ["label"]


ZERO = b"\x08\x00"  # Java would not write this, so its message cannot be copied.
MAP = delimited(30, b"\x0a\x01b\x10\x01") + delimited(30, b"\x0a\x01a\x10\x01")
WORK = {
    "one child, many times": lambda n: use(All, delimited(17, b"\x18\x01") * n),
    "lists in turn": lambda n: use(All, (delimited(21, b"") + delimited(22, b"")) * n),
    "a oneof in turn": lambda n: use(
        All, (delimited(41, b"") * 2 + b"\xc0\x02\x01") * n
    ),
    "a value twice": lambda n: use(All, delimited(33, delimited(2, b"") * 2) * n),
    "unknown fields in turn": lambda n: use(Leaf, b"\x50\x01\x48\x01" * n),
    "unknown items of a set": lambda n: use(Bag, b"\x0b\x10\x09\x1a\x00\x0c" * n),
    "items in items": lambda n: use_items(n, 1),
    "repeated items in items": lambda n: use_items(n, 2),
    "unknown enums in a map": lambda n: use(
        Old, delimited(25, b"\x08\x01\x10\x07") * n
    ),
    "a chain, twice": lambda n: use(All, nest(b"", n) * 2),
    "a chain above a zero": lambda n: use(All, nest(ZERO, n)),
    "a chain beside zeros": lambda n: use(All, nest(ZERO, n, delimited(22, ZERO))),
    "a chain above a map": lambda n: use(All, ZERO + nest(MAP, n)),
    "a chain of groups": lambda n: use(GROUPS, b"\x0b" * n + b"\x0c" * n),
    "shared children": check_shared,
    "shared children of an incomplete message": list_missing,
}
# Each level looks at the 48 below it again, so shallower input seems to grow faster.
SIZES = {"a chain beside zeros": 240}


def cost_of(name, size):
    return interpreted.calls_made_by(lambda: WORK[name](size))


@pytest.fixture(scope="module")
def cost():
    with interpreted.peer(cost_of) as peer:
        yield peer.call


@pytest.mark.parametrize("name", WORK)
def test_four_times_the_input_is_four_times_the_work(cost, name):
    size = SIZES.get(name, 60)
    cost(name, 2)  # Fills the caches.
    assert cost(name, 4 * size) < 5 * cost(name, size)
