"""The members that protobuf-java 4 dropped give the results of 3.25."""

import io
import json
import os
import sys

import pytest
from trap.ring.left import All

from com.google import protobuf
from support import toolchain
from surface import version_3

YES, NO = [True, True], [False, False]
NO_EDITION = ["EDITION_UNKNOWN", ""]
FIELD, UNKNOWN = r'plain: "\303\251"', r'2: "\303\251"'
EXPECTED = {
    "proto2": [["PROTO2", "PROTO2"], NO_EDITION, [YES, NO, NO], [NO]],
    "proto3": [["PROTO3", "PROTO3"], NO_EDITION, [NO, NO, NO, YES], [NO, YES]],
    "editions": [
        ["EDITIONS", ["IllegalArgumentException", "Unexpected syntax"]],
        ["EDITION_2023", "2023"],
        [NO, NO, NO],
        [NO],
    ],
    "syntaxes": ["UNKNOWN", "PROTO2", "PROTO3", "EDITIONS"],
    "parsed": "a",
    "field": [f"{FIELD}\n", '"é"', f"{FIELD}\n", FIELD],
    "unknown": [*[f"1: 1\n{UNKNOWN}\n"] * 4, f"1: 1 {UNKNOWN}"],
}


def test_on_jproto():
    assert version_3.results(protobuf, io.StringIO, io.StringIO.getvalue) == EXPECTED


@pytest.mark.toolchain
def test_on_java(monkeypatch):
    monkeypatch.setenv("JARS", os.pathsep.join(map(str, toolchain.classpath_3())))
    assert json.loads(toolchain.run(sys.executable, version_3.__file__)) == EXPECTED


def test_every_message_has_a_parser_constant():
    assert All.PARSER is All.parser()
