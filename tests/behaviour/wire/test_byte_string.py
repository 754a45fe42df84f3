import io
from functools import cmp_to_key

import pytest

from com.google.protobuf import ByteString, CodedOutputStream, UnsafeByteOperations
from support.sides import ON_JAVA, Trickle, by_side, raises, shared_buffer, to_bytes

of = ByteString.copyFrom
utf8 = ByteString.copyFromUtf8
LONG = bytes(range(251)) * 20


def in_pieces(data, step=700):
    result = ByteString.EMPTY
    for begin in range(0, len(data), step):
        result = result.concat(of(data[begin : begin + step]))
    return result


def test_empty():
    assert ByteString.empty() is ByteString.EMPTY
    assert ByteString.EMPTY.isEmpty()
    assert ByteString.EMPTY.size() == 0
    assert of(b"") == ByteString.EMPTY
    assert not of(b"\0").isEmpty()


def test_copy_from():
    assert to_bytes(of(b"abcd", 1, 2)) == b"bc"
    assert to_bytes(of(memoryview(b"abcd"))) == b"abcd"
    assert to_bytes(of(memoryview(b"abcd"), 3)) == b"abc"
    assert to_bytes(of([utf8("a"), ByteString.EMPTY, utf8("bc")])) == b"abc"
    assert of([]).isEmpty()
    with raises("IndexOutOfBoundsException", "End index: 6 >= 2"):
        of(b"ab", 1, 5)


def test_a_copy_does_not_follow_its_source():
    source = memoryview(bytearray(b"abc"))
    value = of(source)
    source[0] = 0
    assert to_bytes(value) == b"abc"


def test_from_hex():
    assert to_bytes(ByteString.fromHex("00fFa1")) == b"\x00\xff\xa1"
    with raises(
        "NumberFormatException", "Invalid hexString abc of length 3 must be even."
    ):
        ByteString.fromHex("abc")
    with raises(
        "NumberFormatException",
        "Invalid hexString 00  01 must only contain [0-9a-fA-F] but contained   at index 2",
    ):
        ByteString.fromHex("00  01")


@pytest.mark.parametrize(
    "text, expected",
    [
        ("é\U0001f600", "c3a9f09f9880"),
        ("a\ud800b", "613f62"),
        ("\ude00\ud83d", "3f3f"),
        ("\ud83d" + "\ude00", "f09f9880"),
    ],
)
def test_utf8_encoding(text, expected):
    assert to_bytes(utf8(text)).hex() == expected


@pytest.mark.parametrize(
    "data, expected",
    [
        ("c3a9", "é"),
        ("efbbbf61", "\ufeffa"),
        ("61ff", "a?"),
        ("eda080", "?"),
        ("eda061", "?a"),
        ("eda08080", "??"),
        ("eda0bdedb880", "??"),
        ("e08080", "???"),
        ("e282", "?"),
        ("f4908080", "????"),
    ],
)
def test_utf8_decoding(data, expected):
    value = ByteString.fromHex(data)
    assert value.toStringUtf8() == expected.replace("?", "\ufffd")
    assert value.toString("UTF-8") == value.toStringUtf8()
    assert value.isValidUtf8() == ("?" not in expected)


@pytest.mark.parametrize(
    "charset, text, data, back",
    [
        ("UTF-16", "a\U0001f600", "feff0061d83dde00", "a\U0001f600"),
        ("UTF-16", "", "", ""),
        ("UTF-16LE", "a\ud800", "6100fdff", "a\ufffd"),
        ("UTF-32", "a", "00000061", "a"),
        ("ISO-8859-1", "é\U0001f600", "e93f", "é?"),
        ("US-ASCII", "aé", "613f", "a?"),
        ("windows-1252", "€", "80", "€"),
        ("Shift_JIS", "あ", "82a0", "あ"),
    ],
)
def test_charsets(charset, text, data, back):
    assert to_bytes(of(text, charset)).hex() == data
    assert ByteString.fromHex(data).toString(charset) == back


def test_utf16_byte_order():
    assert ByteString.fromHex("0061").toString("UTF-16") == "a"
    assert ByteString.fromHex("fffe6100").toString("UTF-16") == "a"


@pytest.mark.parametrize("charset", ["nope", "hex", "rot13"])
def test_unknown_charset(charset):
    with raises("UnsupportedEncodingException", charset):
        of("a", charset)
    with raises("UnsupportedEncodingException", charset):
        ByteString.EMPTY.toString(charset)


def test_bytes_are_signed():
    value = of(b"\x00\x7f\x80\xff")
    assert [value.byteAt(index) for index in range(4)] == [0, 127, -128, -1]
    assert list(value) == [0, 127, -128, -1]


@pytest.mark.parametrize("index", [-1, 2])
def test_byte_at_out_of_range(index):
    with raises(
        "ArrayIndexOutOfBoundsException", f"Index {index} out of bounds for length 2"
    ):
        of(b"ab").byteAt(index)


def test_iterator():
    iterator = of(b"\xff\x01").iterator()
    assert iterator.hasNext()
    assert (iterator.nextByte(), iterator.next()) == (-1, 1)
    assert not iterator.hasNext()
    with raises("NoSuchElementException"):
        iterator.nextByte()
    with raises("UnsupportedOperationException"):
        iterator.remove()


@pytest.mark.parametrize("method", ["substring", "substringNoCopy"])
def test_substring(method):
    cut = getattr(utf8("abcd"), method)
    assert (cut(1), cut(1, 3), cut(4)) == (utf8("bcd"), utf8("bc"), ByteString.EMPTY)
    for arguments, message in [
        ((-1,), "Beginning index: -1 < 0"),
        ((2, 1), "Beginning index larger than ending index: 2, 1"),
        ((0, 5), "End index: 5 >= 4"),
    ]:
        with raises("IndexOutOfBoundsException", message):
            cut(*arguments)


def test_prefix_and_suffix():
    value = utf8("abc")
    for other, starts, ends in [
        ("", True, True),
        ("ab", True, False),
        ("bc", False, True),
        ("abc", True, True),
        ("abcd", False, False),
    ]:
        assert value.startsWith(utf8(other)) == starts
        assert value.endsWith(utf8(other)) == ends


def test_a_concatenation_acts_like_a_flat_value():
    assert in_pieces(LONG).byteAt(3213) == 3213 % 251 - 256
    assert to_bytes(in_pieces(LONG).substring(650, 4000)) == LONG[650:4000]
    assert in_pieces(LONG).endsWith(of(LONG[-1500:]))
    assert in_pieces(LONG) == in_pieces(LONG, 900) == of(LONG)
    assert in_pieces(LONG).hashCode() == of(LONG).hashCode()
    assert in_pieces("€".encode() * 1000).isValidUtf8()


def test_concat_with_nothing_is_the_same_object():
    value = utf8("a")
    assert value.concat(ByteString.EMPTY) is value
    assert ByteString.EMPTY.concat(value) is value


def test_concat_past_two_gigabytes():
    value = of(bytes(1024))
    for _ in range(20):
        value = value.concat(value)
    assert value.size() == 2**30
    with raises(
        "IllegalArgumentException", f"ByteString would be too long: {2**30}+{2**30}"
    ):
        value.concat(value)


@pytest.mark.parametrize("method", ["concat", "startsWith", "endsWith", "copyFromUtf8"])
def test_null(method):
    with raises("NullPointerException"):
        getattr(utf8("a"), method)(None)


def test_copy_to():
    target = bytearray(b".....")
    utf8("ab").copyTo(target, 1)
    utf8("xyz").copyTo(target, 2, 4, 1)
    assert target == b".ab.z"
    utf8("q").copyTo(memoryview(target))
    assert target == b"qab.z"
    with raises("IndexOutOfBoundsException", "End index: 6 >= 5"):
        utf8("ab").copyTo(target, 4)
    with raises(
        by_side(java="BufferOverflowException", ours="IndexOutOfBoundsException")
    ):
        utf8("abcdef").copyTo(memoryview(target))
    assert target == b"qab.z"


def test_streams_and_buffers():
    value = ByteString.readFrom(Trickle(LONG, 7))
    assert value == ByteString.readFrom(io.BytesIO(LONG), 3, 9) == of(LONG)
    sink = Trickle(step=7)
    value.writeTo(sink)
    assert sink.getvalue() == LONG
    assert ByteString.readFrom(value.newInput()) == value
    assert value.newCodedInput().readRawBytes(3) == LONG[:3]
    assert value.asReadOnlyByteBuffer() == LONG
    assert of(LONG).asReadOnlyByteBufferList().get(0) == LONG


def test_read_from_with_chunks_of_nothing():
    if ON_JAVA:
        assert ByteString.readFrom(io.BytesIO(b"lost"), 0).isEmpty()
    else:
        with raises("IllegalArgumentException"):
            ByteString.readFrom(io.BytesIO(b"lost"), 0)


def test_output():
    output = ByteString.newOutput(1)
    output.write(0x161)
    output.write(b"bc")
    first = output.toByteString()
    output.write(b"-de-", 1, 2)
    assert (first, output.toByteString()) == (utf8("abc"), utf8("abcde"))
    assert output.size() == 5
    assert output.toString().endswith(" size=5>")
    sink = io.BytesIO()
    output.writeTo(sink)
    assert sink.getvalue() == b"abcde"
    output.reset()
    utf8("z").writeTo(output)
    assert output.toByteString() == utf8("z")
    with raises("IllegalArgumentException", "Buffer size < 0"):
        ByteString.newOutput(-1)


@pytest.mark.parametrize(
    "data, code",
    [(b"", 1), (b"abc", 185727), (b"\xff", 30), (b"\xe1", 1), (b"z" * 9, -849789551)],
)
def test_hash_code(data, code):
    value = of(data)
    assert value.hashCode() == value.hashCode() == code


def test_equality():
    assert utf8("a").equals(of(b"a"))
    assert not utf8("a").equals(utf8("b"))
    assert not utf8("a").equals("a")
    assert not utf8("a").equals(None)
    assert {utf8("a"): 1}[of(b"a")] == 1


def test_comparator():
    compare = ByteString.unsignedLexicographicalComparator().compare
    ordered = [b"", b"\x01", b"\x01\x00\x00", b"\x7f", b"\x80", b"\xff"]
    shuffled = [of(data) for data in reversed(ordered)]
    assert [to_bytes(v) for v in sorted(shuffled, key=cmp_to_key(compare))] == ordered
    assert compare(of(b"a"), of(b"a")) == 0


@pytest.mark.parametrize(
    "data, shown",
    [
        (b"\"'\0\\\n\a\x7f\xffA", r"\"\'\000\\\n\a\177\377A"),
        (b"a" * 50, "a" * 50),
        (b"a" * 51, "a" * 47 + "..."),
    ],
)
def test_to_string(data, shown):
    identity, _, rest = of(data).toString().partition(" ")
    assert identity.startswith("<ByteString@")
    assert rest == f'size={len(data)} contents="{shown}">'


def test_unsafe_operations():
    assert UnsafeByteOperations.unsafeWrap(b"abc") == utf8("abc")
    assert UnsafeByteOperations.unsafeWrap(b"abc", 1, 1) == utf8("b")
    with raises("IndexOutOfBoundsException"):
        UnsafeByteOperations.unsafeWrap(b"abc", 1, 3)
    sink = io.BytesIO()
    output = CodedOutputStream.newInstance(sink)
    UnsafeByteOperations.unsafeWriteTo(in_pieces(LONG), output)
    output.flush()
    assert sink.getvalue() == LONG


def test_changing_a_wrapped_buffer():
    source = shared_buffer(b"abc")
    value = UnsafeByteOperations.unsafeWrap(source)
    source[0] = ord("x")
    assert to_bytes(value) == by_side(java=b"xbc", ours=b"abc")
