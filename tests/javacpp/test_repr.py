"""`repr()` shows a message's content; `str()` and `toString()` are JavaCPP's."""

import re

from cpp.feat import Login
from cpp.trap.three import Leaf, MessageLite


def test_content():
    leaf = Leaf()
    assert repr(leaf) == "<Leaf>"
    leaf.mutable_leaf().add_r(1)
    assert (
        repr([leaf, MessageLite(leaf.leaf())])
        == "[<Leaf leaf { r: 1 }>, <MessageLite r: 1>]"
    )
    assert re.fullmatch(
        r"Leaf\[address=0x\w+,position=0,limit=1,capacity=1\]", str(leaf)
    )
    assert str(leaf) == f"{leaf}" == leaf.toString()


def test_secrets_stay_out_of_logs():
    login = Login()
    login.set_password("x")
    assert repr(login) == "<Login password: [REDACTED]>"


def test_a_pointer_without_a_message():
    with Leaf() as parent:
        child = parent.mutable_leaf()
    assert repr(child).startswith("<Leaf: This message was freed")
    assert re.match("<Leaf: .*NULL", repr(Leaf(None)))
    assert re.match("<Leaf: .*outside its array", repr(Leaf(2).position(2)))
    assert repr(Leaf.__new__(Leaf)).startswith("<Leaf: ")
