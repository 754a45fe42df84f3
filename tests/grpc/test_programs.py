"""Whole programs: the manual's example, and those that exit in the middle of calls."""

import re
import sys

import pytest

from support.cache import ROOT
from support.generate import generate, run_python, write_schemas


def test_the_example_in_the_docs(tmp_path):
    page = (ROOT / "docs/grpc.md").read_text()
    schema, program = (
        re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1]
        for language in ("proto", "python")
    )
    root = write_schemas(tmp_path / "schemas", {"greeter.proto": schema})
    out = generate(root, tmp_path / "out", options="grpc")
    assert run_python(program, out) == "Hello, Ada\nINVALID_ARGUMENT\n"


START = """
import os, signal, sys
from interop.relay import RelayGrpc
from relay_server import relay
from rigs import Inbox, Rig, note, service
rig = Rig()
"""


@pytest.mark.parametrize("last_words", ["", "server.shutdown(); channel.shutdown()"])
def test_open_calls_do_not_hold_up_the_exit(last_words):
    program = f"""{START}
server = rig.server(relay())
channel = rig.channel(server.getPort())
chat = RelayGrpc.newStub(channel).chat(Inbox())
future = RelayGrpc.newFutureStub(channel).ask(note("await cancel"))
print(RelayGrpc.newBlockingStub(channel).nextEvent(note()).getText())
{last_words}
"""
    assert run_python(program, *sys.path) == "waiting\n"


@pytest.mark.parametrize(
    "call",
    ["ask(note())", "withCompression('gzip').ask(note())", "download(note()).next()"],
)
def test_ctrl_c_cancels_a_blocking_call(call):
    program = f"""{START}
import threading
signal.signal(signal.SIGINT, signal.default_int_handler)
cancelled = threading.Event()
def interrupt(request, out):
    out.setOnCancelHandler(cancelled.set)
    main = threading.main_thread().ident
    threading.Timer(0.3, signal.pthread_kill, (main, signal.SIGINT)).start()
with rig:
    channel = rig.connect(service(ask=interrupt, download=interrupt))
    try:
        RelayGrpc.newBlockingStub(channel).{call}
    except KeyboardInterrupt:
        print(cancelled.wait(30))
"""
    assert run_python(program, *sys.path) == "True\n"
