"""The bindings give the bytes, presence and debug text that real C++ protobuf gives."""

import importlib
import re
from random import Random

import pytest
from cpp.feat import Mixed
from cpp.trap.three import All, CodedInputStream, CodedOutputStream, Leaf, MessageLite
from cpp.trap.two import Bag, Needs, Old

from javacpp import inputs, map_merges, real_cpp, scenarios, texts, translation
from jproto import ReadTextProto, WriteTextProto
from org.bytedeco.javacpp import BytePointer
from support.kinds import delimited

pytestmark = pytest.mark.toolchain


class Transcript:
    """Prints what cpp/driver.cc prints."""

    def __init__(self):
        self.text = ""

    def show(self, *values):
        self.text += "".join(f"{_shown(value)}\n" for value in values)


def _shown(value):
    if value is None:
        return "null"
    if isinstance(value, BytePointer):
        return f"string {value.getStringBytes().hex()}"
    if not isinstance(value, MessageLite):
        return f"{value:.17g}" if isinstance(value, float) else str(int(value))
    data = bytearray()
    coded = CodedOutputStream(data)
    coded.SetSerializationDeterministic(True)
    value.SerializePartialToCodedStream(coded)
    # This takes another path, on which only the order of map entries may differ.
    assert sorted(value.SerializePartialAsString().getStringBytes()) == sorted(data)
    text = value.DebugString().getString()
    present = "".join(
        f" {field.getName()}"
        for field in value.GetDescriptor().get().getFields()
        if field.hasPresence() and getattr(value, f"has_{field.getName()}")()
    )
    missing = value.InitializationErrorString().getString()
    return (
        f"bytes {data.hex()}\npresent{present}\n"
        f"initialized {value.IsInitialized():d} {missing}\n"
        f"{text}short {value.ShortDebugString().getString()}"
    )


@pytest.fixture(scope="module")
def cpp_transcripts():
    parts = re.split(r"(?m)^scenario (\w+)\n", real_cpp.output("scenarios"))
    return dict(zip(parts[1::2], parts[2::2], strict=True))


@pytest.mark.parametrize(
    "name", [function.name for function in translation.functions(real_cpp.SCENARIOS)]
)
def test_scenario(name, cpp_transcripts):
    transcript = Transcript()
    translation.run(real_cpp.SCENARIOS, name, vars(scenarios), transcript.show)
    assert transcript.text
    assert transcript.text == cpp_transcripts[name]


def _parse_and_merge(cls, first, second):
    transcript, message = Transcript(), cls()
    transcript.show(parsed := message.ParsePartialFromString(first))
    if parsed:
        # A copy, so that the merge below finds the message unopened.
        transcript.show(cls(message))
        other, merged = cls(), cls(message)
        if other.ParsePartialFromString(second):
            merged.MergeFrom(other)
            transcript.show(merged)
        coded = CodedInputStream(second)
        transcript.show(parsed := message.MergePartialFromCodedStream(coded))
    if parsed:
        transcript.show(coded.ConsumedEntireMessage(), coded.CurrentPosition(), message)
    return transcript.text


def _unordered(transcript):
    """C++ numbers the entries of a map in the order of its hash table."""

    def sort(match):
        paths = re.sub(r"by_key\[\d+\]", "by_key[]", match[2]).split(", ")
        return match[1] + ", ".join(sorted(paths) if "by_key" in match[2] else paths)

    return re.sub(r"(?m)^(initialized 0 )(.*)", sort, transcript)


def compare(cls, cases):
    """Returns how many of the first inputs parse."""
    name = cls().GetTypeName().getString()
    text = "".join(
        f"{name} x{first.hex()} x{second.hex()}\n" for first, second in cases
    )
    expected = re.split(r"(?m)^input\n", real_cpp.output("parse", text))[1:]
    for (first, second), theirs in zip(cases, expected, strict=True):
        ours = _parse_and_merge(cls, first, second)
        assert _unordered(ours) == _unordered(theirs), (first.hex(), second.hex())
    return sum(transcript.startswith("1") for transcript in expected)


def extensions_of(cls):
    file = cls.GetDescriptor().get().getFile()
    found = {}
    for scope in (file, *file.getMessageTypes()):
        for extension in scope.getExtensions():
            found.setdefault(extension.getContainingType(), []).append(extension)
    return found


@pytest.mark.parametrize("cls", [All, Leaf, Old, Needs, Bag, Mixed])
def test_random_input(cls):
    random, descriptor = Random(cls.__name__), cls.GetDescriptor().get()
    extensions = extensions_of(cls)

    def one():
        data = inputs.message(random, descriptor, extensions)
        return inputs.damaged(random, data) if random.random() < 0.3 else data

    cases = [(one(), one()) for _ in range(1000)]
    assert 300 < compare(cls, cases) < 950


def test_merging_maps():
    pair = map_merges.first.toByteArray(), map_merges.second.toByteArray()
    in_a_child = tuple(delimited(19, data) for data in pair)
    assert compare(All, [pair, in_a_child]) == 2


def test_limits():
    group = [b"\x7b" * depth + b"\x7c" * depth for depth in (99, 100, 101)]
    deep = [inputs.nested(b"\x22", depth) for depth in (99, 100, 101, 102)]
    unknown = [inputs.nested(b"\x7a", depth, b"\x08\x01") for depth in (9, 10, 11)]
    long_varints = [
        prefix + b"\x80" * size + bytes([last]) + rest
        for prefix, rest in ((b"\x08", b""), (b"\x88", b"\x01"), (b"\x7a", b""))
        for size in (2, 3, 4, 5, 8, 9, 10)
        for last in (0, 1, 0x10, 0x7F)
    ]
    cases = group + deep + unknown + long_varints
    assert compare(Leaf, [(data, b"") for data in cases]) > 20
    assert compare(Leaf, [(b"\x08\x01", data) for data in cases]) == len(cases)


def printed_by_cpp(cases):
    """What `TextFormat` prints after it has read each text; None if it refuses."""
    lines = (f"{cls().GetTypeName().getString()} x{t.hex()}\n" for cls, t in cases)
    answers = real_cpp.output("text", "".join(lines)).split()
    return [None if a == "refused" else bytes.fromhex(a[1:]).decode() for a in answers]


def test_the_text_cases_are_those_of_cpp():
    printed = printed_by_cpp(case[:2] for case in texts.CASES)
    for (_, text, expected), theirs in zip(texts.CASES, printed, strict=True):
        assert expected == (theirs and " ".join(theirs.split())), text


@pytest.mark.parametrize("cls", [All, Old, Mixed])
def test_random_text_files(cls, tmp_path):
    random, descriptor = Random(cls.__name__), cls.GetDescriptor().get()
    path, written = tmp_path / "text", []
    for _ in range(1000):
        message = cls()
        data = inputs.message(random, descriptor, extensions_of(cls))
        if not message.ParseFromString(data):
            continue
        WriteTextProto(path, message)
        text = path.read_text()
        # Neither reads unknown fields back.
        if not re.search(r"(?m)^ *\d", text):
            ReadTextProto(path, message := cls())
            WriteTextProto(path, message)
            assert path.read_text() == text
            written.append(text)
    assert len(set(written)) > 50
    assert printed_by_cpp((cls, text.encode()) for text in written) == written


def test_names_are_those_of_cpp(tmp_path):
    real_cpp.protoc(tmp_path, "naming_traps.proto")
    header = (tmp_path / "naming_traps.pb.h").read_text()
    package = importlib.import_module("cpp.trap.names")
    bodies = re.findall(
        r"(?ms)^class +\w+ (\w+) final : public ::google.*?\{(.*?)^\};", header
    )
    assert len(bodies) == 13
    for name, body in bodies:
        cls = getattr(package, "None_" if name == "None" else name)
        setters = re.findall(r"void ((?:set|clear|add)_(?!has_)\w+)\(", body)
        numbers = re.findall(r"\b(k\w+) = (\d+)[,;]", body)
        assert [setter for setter in setters if not hasattr(cls, setter)] == []
        assert [(name, str(getattr(cls, name))) for name, _ in numbers] == numbers
