"""Whole programs: the manual's example, and those that exit in the middle of calls."""

import re
import sys

import pytest
from relay_server import relay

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


FORK = """
from io_.grpc import StatusRuntimeException
from jproto import IllegalStateException
import warnings
warnings.filterwarnings("ignore", "This process .* is multi-threaded")
def in_child(work):
    if not (child := os.fork()):
        signal.alarm(30)
        try:
            print(work(), flush=True)
        except (IllegalStateException, StatusRuntimeException) as error:
            print(error, flush=True)
        os._exit(0)
    assert os.waitpid(child, 0)[1] == 0
def use(channel):
    futures, blocking = RelayGrpc.newFutureStub(channel), RelayGrpc.newBlockingStub(channel)
    answers = blocking.ask(note("a")), futures.ask(note("b")).get(), *blocking.download(note("c"))
    return "".join(each.getText() for each in answers)
"""


@pytest.mark.parametrize("parent_has_called", [False, True])
def test_calls_after_a_fork(rig, parent_has_called):
    program = f"""{START}{FORK}
port = {rig.server(relay()).getPort()}
channel = rig.channel(port)
if {parent_has_called}:
    use(channel)
in_child(lambda: use(channel))
in_child(lambda: use(rig.channel(port)))
in_child(lambda: use(rig.connect(relay())))
print(use(channel))
"""
    assert run_python(program, *sys.path) == "abc\n" * 4


def test_a_child_cannot_go_on_with_its_parents_call(monkeypatch):
    # Or grpcio would go on with the open call in the child, and may abort there.
    monkeypatch.setenv("GRPC_ENABLE_FORK_SUPPORT", "0")
    program = f"""{START}{FORK}
channel = rig.connect(relay())
chat = RelayGrpc.newBlockingV2Stub(channel).chat()
chat.write(note("a"))
chat.read()
in_child(chat.read)
in_child(lambda: chat.write(note("b")))
chat.write(note("c"))
print(chat.read().getText(), use(channel))
"""
    refusal = "This call began before a fork, and goes on only in the parent process\n"
    assert run_python(program, *sys.path) == refusal * 2 + "c abc\n"
