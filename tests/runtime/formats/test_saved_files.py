"""Text and JSON as editors save them, and inputs of the wrong type."""

import io
import pickle

import pytest
from trap.ring.left import All

from com.google.protobuf import InvalidProtocolBufferException, TextFormat
from com.google.protobuf.util import JsonFormat
from jproto import NullPointerException
from support.formats import from_json, from_text

TEXT = '# A comment\nstr: "é"\nleaf {\n  a: 1  # another\n}\n# The end\n'
JSON = '{\n  "str": "é",\n  "leaf": {\n    "a": 1\n  }\n}\n'
EXPECTED = All.parseFrom(bytes.fromhex("7202c3a9 8a01020801"))

each_format = pytest.mark.parametrize(
    ("parse", "clean"), [(from_text, TEXT), (from_json, JSON)], ids=["text", "json"]
)


@each_format
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \t\n"])
@pytest.mark.parametrize("last", [True, False])
def test_saved_files_read_like_clean_ones(parse, clean, mark, newline, last, tmp_path):
    text = mark + (clean if last else clean.rstrip()).replace("\n", newline)
    path = tmp_path / "saved"
    path.write_bytes(text.encode())
    assert parse(text) == parse(io.StringIO(text)) == EXPECTED
    with path.open(encoding="utf-8") as file:
        assert parse(file) == EXPECTED


def test_positions_ignore_a_byte_order_mark_and_carriage_returns():
    for text, position in (
        ("\ufeffi32: x", "1:6: "),
        ("\ufeff#\r\n i32: x\r\n", "2:7: "),
    ):
        with pytest.raises(TextFormat.ParseException, match=f"^{position}"):
            from_text(text)
    with pytest.raises(InvalidProtocolBufferException, match="line 2 column 8 "):
        from_json('\ufeff{\r\n"i32": }')


@each_format
def test_bytes_and_paths_are_refused_by_name(parse, clean, tmp_path):
    for source in (clean.encode(), io.BytesIO(clean.encode())):
        with pytest.raises(TypeError, match="a str or a text stream.*bytes"):
            parse(source)
    with pytest.raises(TypeError, match="a str or a text stream.*Path"):
        parse(tmp_path)
    with pytest.raises(NullPointerException):
        parse(None)


def test_a_message_is_not_a_builder():
    for merge in (TextFormat.merge, JsonFormat.parser().merge):
        with pytest.raises(TypeError, match="Expected a Builder, not All"):
            merge("", EXPECTED)


def test_a_parse_exception_crosses_processes():
    with pytest.raises(TextFormat.ParseException) as caught:
        from_text("\n i32: x")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.getLine(), copy.getColumn(), str(copy)) == (2, 7, str(caught.value))


def test_skipped_fields_are_logged(caplog):
    parser = TextFormat.Parser.newBuilder().setAllowUnknownFields(True).build()
    parser.merge("nope: 1", All.newBuilder())
    (record,) = caplog.records
    assert (record.name, record.levelname) == (
        "com.google.protobuf.TextFormat",
        "WARNING",
    )
    assert record.getMessage().endswith("1:1:\ttrap.three.All.nope")
