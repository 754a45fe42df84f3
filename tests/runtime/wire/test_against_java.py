"""The same seeded calls on jproto and on protobuf-java must give the same results."""

import io
import random

import pytest

from com.google import protobuf
from support import generate, toolchain
from support.sides import Trickle

pytestmark = pytest.mark.toolchain

CASES = 3000
# Tags of every wire type, small lengths, and the edges of varints and of UTF-8.
WIRE_BYTES = bytes.fromhex("00010102030408080a0b0b0c0c0d090e13147f8080ffffff")
UTF8_BYTES = bytes.fromhex("417f808f909fa0bfc0c1c2dfe0e1edeeeff0f1f4f5ff")
READS = """
    readTag readInt32 readInt64 readUInt32 readUInt64 readSInt32 readSInt64 readBool
    readFixed32 readFixed64 readFloat readDouble readString readStringRequireUtf8
    readByteArray readRawByte readRawVarint32 isAtEnd getLastTag getBytesUntilLimit
    getTotalBytesRead skipMessage checkValidEndTag checkRecursionLimit
""".split()


class JavaLibrary:
    def __getattr__(self, name):
        from support import oracle

        setattr(self, name, oracle.load(f"com.google.protobuf.{name}"))
        return getattr(self, name)


@pytest.fixture(scope="module")
def java():
    import jpype

    from support import oracle

    if not jpype.isJVMStarted():
        oracle.start([toolchain.java_classes(generate.SCHEMAS)])
    return JavaLibrary()


def transcript(scenario, library, seed):
    """What the scenario yields, and then the error that ended it, if any."""
    results = []
    try:
        for result in scenario(library, random.Random(seed)):
            results.append(ascii(result))
    except library.InvalidProtocolBufferException as error:
        results.append(error.getMessage())
    return results


def noise(rng, alphabet, longest):
    size = rng.randrange(longest)
    if rng.random() < 0.1:
        return rng.randbytes(size)
    return bytes(rng.choices(alphabet, k=size))


def fields(rng, depth=0):
    """Mostly valid fields, in any order."""
    data = b""
    for _ in range(rng.randrange(5)):
        key = rng.randrange(1, 5) << 3
        match rng.choice([0, 1, 2, 5] + [3, 3] * (depth < 3)):
            case 0:
                tail = bytes(byte | 0x80 for byte in rng.randbytes(rng.randrange(10)))
                data += bytes([key]) + tail + bytes([rng.randrange(128)])
            case 1:
                data += bytes([key | 1]) + rng.randbytes(8)
            case 2:
                size = rng.randrange(20)
                data += bytes([key | 2, size]) + rng.randbytes(size)
            case 3:
                data += bytes([key | 3]) + fields(rng, depth + 1) + bytes([key | 4])
            case 5:
                data += bytes([key | 5]) + rng.randbytes(4)
    return data + (noise(rng, WIRE_BYTES, 4) if rng.random() < 0.1 else b"")


def open_input(library, rng, data):
    new = library.CodedInputStream.newInstance
    source = rng.choice(
        [
            lambda: new(data),
            lambda: new(io.BytesIO(data)),
            lambda: new(Trickle(data, rng.randrange(1, 9)), rng.randrange(8, 20)),
        ]
    )()
    source.setRecursionLimit(rng.choice([0, 1, 2, 3, 100, 100, 100]))
    return source


def reading(library, rng):
    source = open_input(library, rng, noise(rng, WIRE_BYTES, 60))
    limits = []
    for _ in range(20):
        method = rng.choice(READS + ["push", "pop", "skipField", "sized"] * 3)
        if method == "push":
            limits.append(source.pushLimit(rng.randrange(25)))
            yield limits[-1]
        elif method == "pop":
            if limits:
                source.popLimit(limits.pop())
        elif method == "skipField":
            yield source.skipField(source.readTag())
        elif method == "sized":
            read = rng.choice([source.readRawBytes, source.skipRawBytes])
            yield read(rng.randrange(12))
        else:
            yield method, getattr(source, method)()


def skipping(library, rng):
    source = open_input(library, rng, fields(rng))
    sink = io.BytesIO()
    output = library.CodedOutputStream.newInstance(sink)
    copy = rng.choice([(), (output,)])
    yield source.skipField(source.readTag(), *copy)
    source.skipMessage(*copy)
    output.flush()
    yield sink.getvalue(), source.getLastTag(), source.getTotalBytesRead()


def unknown_fields(library, rng):
    source = open_input(library, rng, fields(rng))
    builder = library.UnknownFieldSet.newBuilder()
    try:
        builder.mergeFrom(source)
    finally:
        # Also after an error: the builder must be left as Java leaves it.
        result = builder.build()
        yield result.toByteArray(), result.hashCode(), result.getSerializedSize()
        yield result.getSerializedSizeAsMessageSet()


def decoding(library, rng):
    value = library.ByteString.copyFrom(noise(rng, UTF8_BYTES, 9))
    yield value.toStringUtf8(), value.isValidUtf8(), value.hashCode()
    yield value.toString().partition(" ")[2]


def encoding(library, rng):
    alphabet = "a\0é€\U0001f600\ud800\udbff\udc00\udfff\uffff"
    text = "".join(rng.choices(alphabet, k=rng.randrange(6)))
    yield library.ByteString.copyFromUtf8(text).toByteArray()
    yield library.CodedOutputStream.computeStringSizeNoTag(text)


def writing(library, rng):
    sink = io.BytesIO()
    output = library.CodedOutputStream.newInstance(sink)
    kind = rng.choice(["Int", "UInt", "SInt", "Fixed", "SFixed"])
    width = rng.choice([32, 64])
    number = rng.randrange(1, 2 ** rng.randrange(1, 30))
    bound = 2 ** rng.randrange(width)
    value = rng.choice([-bound, bound - 1, rng.randrange(-bound, bound)])
    getattr(output, f"write{kind}{width}")(number, value)
    output.flush()
    yield sink.getvalue()
    yield getattr(library.CodedOutputStream, f"compute{kind}{width}Size")(number, value)


@pytest.mark.parametrize(
    "scenario", [reading, skipping, unknown_fields, decoding, encoding, writing]
)
def test_same_results_as_java(java, scenario):
    for seed in range(CASES):
        ours = transcript(scenario, protobuf, seed)
        assert ours == transcript(scenario, java, seed), f"seed {seed}"
