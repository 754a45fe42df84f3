"""Nothing outside jproto switches its depth limit off. See oversize.py."""

import sys

import pytest
from google.protobuf.internal import api_implementation

from support.generate import run_python


@pytest.mark.skipif(api_implementation.Type() != "upb", reason="The switch is upb's")
@pytest.mark.parametrize(
    "check", ["parsing", "leaving", "arriving", "hidden", "boundary"]
)
def test_deep_messages_are_refused(check):
    run_python(f"from javacpp import oversize; oversize.run({check!r})", *sys.path)
