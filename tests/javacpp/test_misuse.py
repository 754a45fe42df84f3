"""Calls that Java's compiler would refuse: an exception, never a crash."""

import sys

from support.generate import run_python

CALL_ACROSS_CLASSES = """
import contextlib, itertools
from cpp.trap.three import All, Leaf
from cpp.trap.two import Defaults, Old

values = [[], [0], [1.5], ["a"], [0, 0], [0, "a"], [b"ab", 1]]
for ours, theirs in itertools.permutations([All, Leaf, Defaults, Old], 2):
    message = ours()
    for name, method in vars(theirs).items():
        if name[0].islower() and callable(method) and not name.startswith("clear"):
            for arguments in values:
                with contextlib.suppress(Exception):
                    method(message, *arguments)
    written, copy = bytes(message.SerializePartialAsString()), ours()
    assert copy.ParsePartialFromString(written)
    print(copy.DebugString().getString() == message.DebugString().getString())
"""


def test_accessors_of_other_classes_leave_a_message_sound():
    assert run_python(CALL_ACROSS_CLASSES, *sys.path).split() == ["True"] * 12
