"""What a server makes of requests that no well-behaved client sends, beside Java's."""

import gzip
import sys
from urllib.parse import unquote

import grpc_java
import pytest
from interop.relay import Note, RelayGrpc
from raw_http2 import RawCall, frame
from relay_server import relay
from rigs import PATIENCE, Rig, note, service

from io_.grpc import Status
from jproto import TimeUnit
from support.generate import run_python

ASK, DOWNLOAD, UPLOAD, CHAT = (
    f"/interop.Relay/{name}" for name in ("Ask", "Download", "Upload", "Chat")
)
NO_ERROR, CANCEL = 0, 8


def framed(text):
    return frame(note(text).toByteArray())


def status(answer):
    code = Status.fromCodeValue(int(answer["grpc-status"])).getCode().name()
    return code, unquote(answer.get("grpc-message", ""))


class Target:
    def __init__(self, is_java, port):
        self.is_java, self.port = is_java, port

    def answer(self, path, data, **settings):
        with RawCall(self.port, path, **settings) as call:
            return call.send(data, end=True).answer()


@pytest.fixture(
    scope="module", params=["ours", pytest.param("java", marks=pytest.mark.toolchain)]
)
def server(request):
    if request.param == "java":
        with grpc_java.server() as port:
            yield Target(True, port)
    else:
        with Rig() as rig:
            yield Target(False, rig.server(relay()).getPort())


def next_event(rig, server):
    stub = RelayGrpc.newBlockingStub(rig.channel(server.port))
    return (
        stub.withDeadlineAfter(PATIENCE, TimeUnit.SECONDS).nextEvent(note()).getText()
    )


@pytest.mark.parametrize("path", [ASK, DOWNLOAD])
@pytest.mark.parametrize(
    ("count", "expected"),
    [
        (0, ("INTERNAL", "Half-closed without a request")),
        (1, ("OK", "")),
        (2, ("INTERNAL", "Too many requests")),
    ],
)
def test_a_single_request_is_counted(server, path, count, expected):
    assert status(server.answer(path, framed("a") * count)) == expected


@pytest.mark.parametrize("cut", ["cancel", "reset", "disconnect"])
def test_an_upload_that_is_cut_off_is_never_complete(rig, server, cut):
    for _ in range(10):
        with RawCall(server.port, CHAT) as call:
            call.send(framed("watch")).wait_for_data()
            call.send(framed("the last")[:-1])
            if cut != "disconnect":
                call.reset(CANCEL if cut == "cancel" else NO_ERROR)
                assert next_event(rig, server).startswith("StatusRuntimeException")
        if cut == "disconnect":
            assert next_event(rig, server).startswith("StatusRuntimeException")
        next_event(rig, server)  # What a late answer gave.


def test_a_stream_that_ends_inside_a_message(server):
    answer = server.answer(UPLOAD, framed("a") + framed("the last")[:-1])
    if server.is_java:
        assert status(answer) == ("INTERNAL", "Encountered end-of-stream mid-frame")
    else:
        assert Note.parseFrom(answer["data"][5:]) == note("a")


def test_a_path_starts_with_a_slash(server):
    assert status(server.answer(ASK[1:], framed("a"))) == (
        "UNIMPLEMENTED",
        f"Expected path to start with /: {ASK[1:]}",
    )


def test_a_content_type_that_is_not_grpcs(server):
    answer = server.answer(ASK, framed("a"), content_type="text/plain")
    expected = ("415", "INTERNAL") if server.is_java else ("200", "OK")
    assert (answer[":status"], status(answer)[0]) == expected


def test_binary_headers_joined_by_commas(server):
    headers = [("x-text", "me"), ("x-data-bin", "AQ,Ag")]
    answer = server.answer(ASK, framed("a"), headers=headers)
    assert status(answer)[0] == ("OK" if server.is_java else "INTERNAL")


@pytest.mark.parametrize(("size", "fits"), [(7850, True), (7880, False), (9000, False)])
def test_the_limit_on_headers_is_hard(server, size, fits):
    for _ in range(20):
        answer = server.answer(ASK, framed("a"), headers=[("x-long", "a" * size)])
        assert (answer.get("grpc-status") == "0") is fits


def test_the_limit_on_headers_can_be_raised(rig):
    port = rig.server(relay(), lambda b: b.maxInboundMetadataSize(12_000)).getPort()
    for size, code in ((11_000, "OK"), (12_100, "RESOURCE_EXHAUSTED")):
        headers = [("x-long", "a" * size)]
        answer = Target(False, port).answer(ASK, framed("a"), headers=headers)
        assert status(answer)[0] == code


def test_a_compressed_message_has_the_same_limit(server):
    data = frame(gzip.compress(note(size=5_000_000).toByteArray()), compressed=True)
    answer = server.answer(ASK, data, headers=[("grpc-encoding", "gzip")])
    assert status(answer)[0] == ("UNKNOWN" if server.is_java else "RESOURCE_EXHAUSTED")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps a process's data")
def test_a_small_message_cannot_inflate_past_the_limit():
    program = """
import re, resource, zlib
from raw_http2 import RawCall, frame
from relay_server import relay
from rigs import Rig

def kibibytes(name):
    return int(re.search(name + r":\\s*(\\d+)", open("/proc/self/status").read())[1])

# A block that ends in a full flush can be repeated: 1 GiB of zeros, and no end.
packer = zlib.compressobj(9, wbits=31)
first, again = (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
bomb = frame(first + again * 1023, compressed=True)
with Rig() as rig:
    port = rig.server(relay()).getPort()
    cap = (kibibytes("VmData") + 600_000) * 1024
    resource.setrlimit(resource.RLIMIT_DATA, (cap, cap))
    before = kibibytes("VmHWM")
    with RawCall(port, "/interop.Relay/Ask", [("grpc-encoding", "gzip")]) as call:
        code = call.send(bomb, end=True).answer()["grpc-status"]
    print(code, kibibytes("VmHWM") - before < 50_000)
"""
    assert run_python(program, *sys.path) == "8 True\n"


@pytest.mark.parametrize("enabled", [True, False])
def test_a_server_chooses_which_messages_to_compress(rig, enabled):
    def download(request, out):
        out.setCompression("gzip")
        out.setMessageCompression(enabled)
        out.onNext(note(size=1000))
        out.onCompleted()

    target = Target(False, rig.server(service(download=download)).getPort())
    headers = [("grpc-accept-encoding", "gzip")]
    assert target.answer(DOWNLOAD, framed(""), headers=headers)["data"][0] == enabled
