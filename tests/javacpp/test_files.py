"""`ReadBinaryProto`, `ReadTextProto`, `WriteBinaryProto` and `WriteTextProto`."""

import os
import pickle
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from cpp.trap.three import All, Arena, Leaf, MessageLite
from cpp.trap.two import Needs

from com.google.protobuf import InvalidProtocolBufferException, TextFormat
from javacpp import texts
from jproto import (
    IOException,
    NullPointerException,
    ReadBinaryProto,
    ReadTextProto,
    UnsupportedOperationException,
    WriteBinaryProto,
    WriteTextProto,
)
from org.bytedeco.javacpp import BytePointer

each_format = pytest.mark.parametrize(
    ("write", "read"),
    [(WriteBinaryProto, ReadBinaryProto), (WriteTextProto, ReadTextProto)],
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "message"


def leaf(a):
    message = Leaf()
    message.set_a(a)
    return message


@each_format
@pytest.mark.parametrize(
    "spell", [str, bytes, lambda p: p, lambda p: BytePointer(str(p))]
)
def test_reading_replaces_the_content(write, read, spell, path):
    write(spell(path), leaf(1))
    message = leaf(2)
    message.add_r(3)
    read(spell(path), message)
    assert repr(message) == "<Leaf a: 1>"


@each_format
def test_any_pointer_to_a_message_serves(write, read, path):
    write(path, MessageLite(leaf(1)))
    with Arena() as arena:
        parent = All().New(arena)
        read(path, MessageLite(parent.mutable_leaf()))
        assert repr(parent) == "<All leaf { a: 1 }>"
    with pytest.raises(UnsupportedOperationException):
        read(path, Leaf.default_instance())
    with pytest.raises(TypeError, match="a message of the JavaCPP flavour, not type"):
        read(path, Leaf)
    with pytest.raises(TypeError, match="a path, not int"):
        write(1, leaf(1))


def test_what_is_written(path):
    message = Leaf()
    message.ParseFromString(b"\x22\x02\x08\x01\x78\x05")
    WriteBinaryProto(path, message)
    assert path.read_bytes() == b"\x22\x02\x08\x01\x78\x05"
    WriteTextProto(path, message)
    assert path.read_bytes() == b"leaf {\n  a: 1\n}\n15: 5\n"


@pytest.mark.parametrize(
    ("cls", "text", "expected"), texts.CASES, ids=lambda value: repr(value)[:40]
)
def test_text_is_read_and_written_as_in_cpp(cls, text, expected, path):
    path.write_bytes(text)
    message = cls()
    if expected is None:
        with pytest.raises(IOException, match=str(path)):
            ReadTextProto(path, message)
    else:
        ReadTextProto(path, message)
        WriteTextProto(path, message)
        assert " ".join(path.read_text().split()) == expected


def test_the_last_entry_of_a_key_counts(path):
    path.write_text("by_uint { key: 1 value: 2 } by_uint { key: 1 value: 3 }")
    ReadTextProto(path, message := All())
    assert repr(message) == "<All by_uint { key: 1 value: 3 }>"


def test_a_string_that_could_not_be_parsed_again_is_refused(path):
    path.write_bytes(b"str: 'caf\xe9'")
    with pytest.raises(TextFormat.ParseException, match=":1:6: .* not valid UTF-8"):
        ReadTextProto(path, All())


def test_text_from_a_windows_editor(path):
    path.write_bytes(b"\xef\xbb\xbfa: 1\r\n")
    ReadTextProto(path, message := Leaf())
    assert message.a() == 1


@pytest.mark.parametrize(
    ("read", "content", "cause"),
    [
        (ReadBinaryProto, None, "No such file"),
        (ReadTextProto, None, "No such file"),
        (ReadBinaryProto, b"\x08\x01\x12\x05a", "as trap.two.Needs: .* truncated"),
        (ReadBinaryProto, b"\x08\x01\x00", r"invalid tag \(zero\)"),
        (ReadBinaryProto, b"\x08\x01", "missing required fields: label"),
        (ReadBinaryProto, b"\x88\x80\x80\x80\x80\x00\x01", "more than 32 bits"),
        (ReadTextProto, b"id: 1", "missing required fields: label"),
        (ReadTextProto, b"id: 1\nlabel 2", ':2:7: Expected ":"'),
        (ReadTextProto, b"id: 1\nlable: ''", r"(?s):2:1: .*trap.two.Needs.lable"),
        (ReadTextProto, "id: 1".encode("utf-16"), "UTF-16"),
        (ReadTextProto, b"\xc8\x01", r":1:1: Expected identifier. Found '\\xc8'"),
        (ReadTextProto, b"next {" * 20_000 + b"}" * 20_000, "nest"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_failed_read_says_why_and_loses_nothing(read, content, cause, path):
    if content is not None:
        path.write_bytes(content)
    message = Needs()
    child = message.mutable_next()
    child.set_id(7)
    with pytest.raises(IOException, match=cause) as caught:
        read(path, message)
    assert str(path) in str(pickle.loads(pickle.dumps(caught.value)))
    assert (repr(message), child.id()) == ("<Needs next { id: 7 }>", 7)


def test_the_classes_of_errors(path):
    with pytest.raises(IOException) as missing:
        ReadTextProto(path, Leaf())
    assert isinstance(missing.value.getCause(), FileNotFoundError)
    path.write_bytes(b"\n  ?")
    with pytest.raises(TextFormat.ParseException) as bad:
        ReadTextProto(path, Leaf())
    assert (bad.value.getLine(), bad.value.getColumn()) == (2, 3)
    with pytest.raises(InvalidProtocolBufferException):
        ReadBinaryProto(path, Leaf())


@each_format
def test_a_failed_write_leaves_the_old_file(write, read, path):
    resource = pytest.importorskip("resource")
    path.write_bytes(b"old")
    with leaf(1) as freed:
        pass
    with pytest.raises(NullPointerException):
        write(path, freed)
    large, limits = All(), resource.getrlimit(resource.RLIMIT_FSIZE)
    large.set_raw(b"x" * 5000)
    with pytest.raises(IOException, match=f"Cannot write {path}: File too large"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
        try:
            write(path, large)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [(p, p.read_bytes()) for p in path.parent.iterdir()] == [(path, b"old")]


def test_a_path_that_cannot_be_written(path):
    with pytest.raises(IOException, match=f"Cannot write {path}/x: No such file"):
        WriteBinaryProto(path / "x", leaf(1))
    with pytest.raises(IOException, match="Is a directory"):
        WriteBinaryProto(path.parent, leaf(1))


def test_writing_keeps_links_and_permissions(path):
    path.touch(0o600)
    link = path.with_name("link")
    link.symlink_to(path)
    WriteTextProto(link, leaf(1))
    assert link.is_symlink() and path.read_text() == "a: 1\n"
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_writing_to_a_pipe(path):
    os.mkfifo(path)
    with ThreadPoolExecutor(1) as pool:
        received = pool.submit(path.read_text)
        WriteTextProto(path, leaf(1))
        assert received.result() == "a: 1\n"
    assert path.is_fifo()
