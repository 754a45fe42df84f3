"""Tools that patch by name reach the class, though that name is also a module's."""

import importlib
import sys
from contextlib import ExitStack
from unittest import mock

import pytest
from trap.ring.left import All, Leaf
from trap.two import Two

from com.google.protobuf import ByteString, Timestamp
from com.google.protobuf.util import JsonFormat, Timestamps
from jproto import Collectors
from support import generate

TARGETS = {
    "trap.ring.left.Leaf.getDefaultInstance": Leaf,
    "trap.ring.left.Leaf.newBuilder": Leaf,
    "trap.ring.left.Leaf.toByteArray": Leaf,
    "trap.ring.left.Leaf.getLeaf": Leaf,
    "trap.ring.left.Leaf.Builder.build": Leaf.Builder,
    "trap.ring.left.Leaf.Builder.addR": Leaf.Builder,
    "trap.ring.left.All.KindCase.forNumber": All.KindCase,
    "trap.two.Two.getDescriptor": Two,
    "trap.two.Two.Old": Two,
    "trap.two.Two.Old.MyGroup.parseFrom": Two.Old.MyGroup,
    "com.google.protobuf.Timestamp.parseFrom": Timestamp,
    "com.google.protobuf.ByteString.copyFromUtf8": ByteString,
    "com.google.protobuf.util.JsonFormat.printer": JsonFormat,
    "com.google.protobuf.util.Timestamps.now": Timestamps,
    "jproto.Collectors.toList": Collectors,
}


def with_mock(target, value):
    return mock.patch(target, value)


def with_monkeypatch(target, value):
    """On the module, which pytest would not itself arrive at."""
    module, _, name = target.rpartition(".")
    stack = ExitStack()
    patches = stack.enter_context(pytest.MonkeyPatch.context())
    patches.setattr(importlib.import_module(module), name, value)
    return stack


@pytest.mark.parametrize("patch", [with_mock, with_monkeypatch])
@pytest.mark.parametrize("target", TARGETS)
def test_a_patch_reaches_the_class_and_is_undone_exactly(target, patch):
    owner = TARGETS[target]
    module_name, _, name = target.rpartition(".")
    module = importlib.import_module(module_name)
    Leaf.newBuilder().build()
    before = dict(vars(owner)), dict(vars(module))
    outer, inner = object(), object()
    with patch(target, outer):
        with patch(target, inner):
            assert getattr(owner, name) is getattr(module, name) is inner
        assert getattr(owner, name) is getattr(module, name) is outer
    for holder, members in zip((owner, module), before, strict=True):
        assert vars(holder).keys() == members.keys()
        assert all(vars(holder)[key] is value for key, value in members.items())


def test_a_special_method_and_a_new_member_can_be_patched():
    leaf = Leaf.getDefaultInstance()
    with mock.patch("trap.ring.left.Leaf.__str__", return_value="leaf"):
        with mock.patch("trap.ring.left.Leaf.extra", 1, create=True):
            assert (str(leaf), leaf.extra) == ("leaf", 1)
    assert str(leaf) == "" and not hasattr(leaf, "extra")


def test_autospec_knows_the_signature():
    with mock.patch("trap.ring.left.Leaf.parseFrom", autospec=True) as parse:
        assert Leaf.parseFrom(b"") is parse.return_value
        with pytest.raises(TypeError):
            Leaf.parseFrom()


def test_a_misspelt_member_is_refused():
    with pytest.raises(AttributeError, match="getDefaultInstanse"):
        mock.patch("trap.ring.left.Leaf.getDefaultInstanse").start()


def test_a_whole_class_can_be_patched():
    import trap.ring.left as package

    with mock.patch("trap.ring.left.Leaf") as replaced:
        assert package.Leaf is replaced
    assert package.Leaf is Leaf


def test_a_patch_outlasts_the_first_use_of_its_class():
    code = """if True:
        from unittest import mock
        with mock.patch("trap.ring.left.Leaf.newBuilder", return_value="patched"):
            with mock.patch("trap.ring.left.Leaf.Builder.build", return_value="too"):
                from trap.ring.left import Leaf
                builder = Leaf.getDefaultInstance().toBuilder()
                print(Leaf.newBuilder(), builder.build())
        print(Leaf.newBuilder().addR(1).build(), end="")
        """
    assert generate.run_python(code, *sys.path) == "patched too\nr: 1\n"
