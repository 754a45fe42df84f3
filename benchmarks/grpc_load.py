"""gRPC under load, on loopback: throughput, idle streams, and a long run of calls.

Each server has a process of its own. Threads and memory are read from Linux's /proc.
"""

import argparse
import asyncio
import queue
import re
import site
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from grpc_servers import CALLERS, HOST, LIBRARIES, bindings, running
from timing import figure, print_header, print_row, wanted

import grpc
from io_.grpc import ManagedChannelBuilder
from jproto import TimeUnit

# What each caller does in a round.
COUNTS = {"unary": 50, "download": 300, "chat": 100}


def on_threads(work):
    with ThreadPoolExecutor(CALLERS) as pool:
        return sum(pool.map(lambda _: work(), range(CALLERS)))


class Jproto:
    def __init__(self, port):
        from echo import EchoGrpc, Ping

        channel = ManagedChannelBuilder.forAddress(HOST, port).usePlaintext().build()
        self.blocking = EchoGrpc.newBlockingStub(channel)
        self.futures = EchoGrpc.newFutureStub(channel)
        self.observed = EchoGrpc.newStub(channel)
        self.Ping = Ping

    def ping(self, count):
        return self.Ping.newBuilder().setText("hello").setCount(count).build()

    def unary(self, count):
        send, ping = self.blocking.send, self.ping
        return on_threads(lambda: sum(send(ping(0)).getCount() for _ in range(count)))

    def download(self, count):
        done = queue.SimpleQueue()
        for _ in range(CALLERS):
            self.observed.repeat(self.ping(count), Observer(done))
        return sum(done.get() for _ in range(CALLERS))

    def chat(self, count):
        done = queue.SimpleQueue()

        class Talker(Observer):
            def onNext(talker, response):
                super().onNext(response)
                if talker.count < count:
                    talker.requests.onNext(self.ping(0))
                else:
                    talker.requests.onCompleted()

        for talker in [Talker(done) for _ in range(CALLERS)]:
            talker.requests = self.observed.chat(talker)
            talker.requests.onNext(self.ping(0))
        return sum(done.get() for _ in range(CALLERS))


class Observer:
    def __init__(self, done):
        self.count, self.done = 0, done

    def onNext(self, response):
        self.count += response.getCount() > 0

    def onError(self, error):
        self.done.put(error)

    def onCompleted(self):
        self.done.put(self.count)


class Threads:
    def __init__(self, port):
        self.connect(grpc, port)

    def connect(self, api, port):
        from echo_pb2 import Ping
        from echo_pb2_grpc import EchoStub

        self.stub = EchoStub(api.insecure_channel(f"{HOST}:{port}"))
        self.ping = lambda count: Ping(text="hello", count=count)

    def unary(self, count):
        send, ping = self.stub.Send, self.ping
        return on_threads(lambda: sum(send(ping(0)).count for _ in range(count)))

    def download(self, count):
        repeat = self.stub.Repeat
        return on_threads(lambda: sum(r.count > 0 for r in repeat(self.ping(count))))

    def chat(self, count):
        def talk():
            requests, total = queue.SimpleQueue(), 0
            requests.put(self.ping(0))
            for response in self.stub.Chat(iter(requests.get, None)):
                total += response.count
                requests.put(self.ping(0) if total < count else None)
            return total

        return on_threads(talk)


class Aio(Threads):
    def __init__(self, port):
        async def connect():
            self.connect(grpc.aio, port)

        self.loop = asyncio.new_event_loop()
        self.loop.run_until_complete(connect())

    def on_tasks(self, work):
        async def gather():
            return sum(await asyncio.gather(*(work() for _ in range(CALLERS))))

        return self.loop.run_until_complete(gather())

    def unary(self, count):
        async def call():
            return sum(
                [(await self.stub.Send(self.ping(0))).count for _ in range(count)]
            )

        return self.on_tasks(call)

    def download(self, count):
        async def read():
            return sum([r.count > 0 async for r in self.stub.Repeat(self.ping(count))])

        return self.on_tasks(read)

    def chat(self, count):
        async def talk():
            call, total = self.stub.Chat(), 0
            while total < count:
                await call.write(self.ping(0))
                total += (await call.read()).count
            await call.done_writing()
            await call.code()
            return total

        return self.on_tasks(talk)


CLIENTS = {"jproto": Jproto, "threads": Threads, "aio": Aio}


def rates(library, port, rounds):
    """The best of some rounds of each kind of work, in responses a second."""
    client, found = CLIENTS[library](port), []
    for kind, count in COUNTS.items():
        times = []
        for _ in range(rounds):
            start = time.perf_counter()
            assert getattr(client, kind)(count) == count * CALLERS
            times.append(time.perf_counter() - start)
        found.append(count * CALLERS / min(times))
    return found


def throughput(folder, rounds):
    measured = []
    for library in LIBRARIES:
        # Two event loops in one process would wake each other.
        with running(library, folder) as server, client_process(folder) as process:
            measured.append(
                process.submit(rates, library, server.port, rounds).result()
            )
    print_header(
        f"Responses a second, {CALLERS} callers",
        *("jproto", "grpcio", "`grpc.aio`", "Time relative to the better"),
    )
    for kind, ours, *theirs in zip(COUNTS, *measured, strict=True):
        print_row(kind, *map(figure, [ours, *theirs, max(theirs) / ours]))


def client_process(folder):
    return ProcessPoolExecutor(1, get_context("spawn"), site.addsitedir, [folder])


def usage(*pids):
    """The threads and the mebibytes of each process."""
    for pid in pids:
        status = dict(
            re.findall(r"(\w+):\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
        )
        yield from (status["Threads"], int(status["VmRSS"]) // 1024)


USAGE = "Client's threads", "MiB", "Server's threads", "MiB"


def idle_streams(folder, count):
    with running("jproto", folder) as server:
        client, heard = Jproto(server.port), queue.SimpleQueue()
        listener = Observer(heard)
        listener.onNext = heard.put
        streams = [client.observed.chat(listener) for _ in range(count)]
        for stream in streams:
            stream.onNext(client.ping(0))
        assert sum(heard.get().getCount() for _ in streams) == count
        start = time.perf_counter()
        assert sum(client.blocking.send(client.ping(0)).getCount() for _ in range(1000))
        took = figure((time.perf_counter() - start) * 1000)
        print_header("Idle streams", *USAGE, "A unary call meanwhile, µs")
        print_row(f"{count:,}", *usage("self", server.pid), took)
        for stream in streams:
            stream.onCompleted()
        assert not any(heard.get() for _ in streams)


def long_run(folder, count):
    with running("jproto", folder) as server:
        client = Jproto(server.port)
        print_header("Calls, a tenth cancelled or timed out", *USAGE)
        for done in range(20, count + 1, 20):
            hasty = client.futures.withDeadlineAfter(5, TimeUnit.MILLISECONDS)
            late, cancelled = hasty.send(client.ping(-1)), client.futures.send(
                client.ping(-1)
            )
            calls = [client.futures.send(client.ping(0)) for _ in range(18)]
            assert sum(call.get().getCount() for call in calls) == 18
            assert cancelled.cancel(True) and late.exception()
            if done in (count // 10, count // 2, count):
                print_row(f"{done:,}", *usage("self", server.pid))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="throughput, idle or long")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    with bindings() as folder:
        if wanted(arguments.only, "throughput"):
            throughput(folder, arguments.rounds)
        for name, part, size in (
            ("idle", idle_streams, 5000),
            ("long", long_run, 100_000),
        ):
            if wanted(arguments.only, name):
                with client_process(folder) as process:
                    process.submit(part, folder, size).result()
