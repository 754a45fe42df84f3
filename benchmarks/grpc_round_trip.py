"""Times unary calls on loopback: jproto at both ends, against grpcio with `_pb2`.

Each library's server has a process of its own. A round trip builds a request, reads it
in the server, builds a response and reads that.
"""

import argparse
import statistics
import time

from grpc_servers import HOST, bindings, running
from timing import figure, print_header, print_row

import grpc
from io_.grpc import ManagedChannelBuilder, Metadata
from io_.grpc.stub import MetadataUtils
from jproto import TimeUnit

CASES = ("Blocking stub", "Blocking stub, with a header and a deadline", "Future stub")


def our_calls(port):
    from echo import EchoGrpc, Ping

    channel = ManagedChannelBuilder.forAddress(HOST, port).usePlaintext().build()
    stub, futures = EchoGrpc.newBlockingStub(channel), EchoGrpc.newFutureStub(channel)
    headers = Metadata()
    headers.put(Metadata.Key.of("token", Metadata.ASCII_STRING_MARSHALLER), "secret")
    signed = stub.withInterceptors(MetadataUtils.newAttachHeadersInterceptor(headers))

    def ping(i):
        return Ping.newBuilder().setText("hello").setCount(i).build()

    return (
        lambda i: stub.send(ping(i)).getCount(),
        lambda i: signed.withDeadlineAfter(5, TimeUnit.SECONDS)
        .send(ping(i))
        .getCount(),
        lambda i: futures.send(ping(i)).get().getCount(),
    )


def their_calls(port):
    from echo_pb2 import Ping
    from echo_pb2_grpc import EchoStub

    send = EchoStub(grpc.insecure_channel(f"{HOST}:{port}")).Send
    headers = (("token", "secret"),)

    def ping(i):
        return Ping(text="hello", count=i)

    return (
        lambda i: send(ping(i)).count,
        lambda i: send(ping(i), timeout=5, metadata=headers).count,
        lambda i: send.future(ping(i)).result().count,
    )


def typical_times(calls, rounds):
    """The lower quartile of each call's times, which a busy spell does not move.

    They take turns in runs of 20, so that what follows an answer delays the next call.
    """
    times = [[] for _ in calls]
    for _ in range(rounds):
        for call, measured in zip(calls, times, strict=True):
            for i in range(20):
                start = time.perf_counter()
                answer = call(i)
                measured.append(time.perf_counter() - start)
                assert answer == i + 1
    return [statistics.quantiles(measured)[0] for measured in times]


def compare(rounds):
    with (
        bindings() as folder,
        running("jproto", folder) as ours,
        running("threads", folder) as theirs,
    ):
        print_header("Unary call", "jproto, µs", "grpcio with `_pb2`, µs", "Ratio")
        sides = our_calls(ours.port), their_calls(theirs.port)
        for case, *calls in zip(CASES, *sides, strict=True):
            times = typical_times(calls, rounds)
            print_row(
                case, *(figure(t * 1e6) for t in times), figure(times[0] / times[1])
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=250, help="each of 20 calls")
    compare(parser.parse_args().rounds)
