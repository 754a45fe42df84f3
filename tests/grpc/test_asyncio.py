"""Stubs and services in a program that runs an event loop."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from interop.relay import RelayGrpc
from relay_server import relay
from rigs import HOST, PATIENCE, note

import grpc
from io_.grpc import StatusException, StatusRuntimeException
from jproto import IllegalStateException


@pytest.fixture(params=["managed", "plain", "aio"])
def run(request, rig):
    """Runs a coroutine function with each kind of channel."""
    port = rig.server(relay()).getPort()

    @asynccontextmanager
    async def connect():
        if request.param == "aio":
            async with grpc.aio.insecure_channel(f"{HOST}:{port}") as channel:
                yield channel
        else:
            yield (rig.channel if request.param == "managed" else rig.plain_channel)(
                port
            )

    async def connected(test):
        async with asyncio.timeout(PATIENCE), connect() as channel:
            await test(channel)

    return lambda test: asyncio.run(connected(test))


def test_a_future_is_awaited(run):
    async def test(channel):
        stub = RelayGrpc.newFutureStub(channel)
        sent = [note(count=i) for i in range(20)]
        assert await asyncio.gather(*map(stub.ask, sent)) == sent
        with pytest.raises(StatusRuntimeException, match="NOT_FOUND"):
            await stub.ask(note("fail bare"))

    run(test)


def test_cancelling_a_task_cancels_its_call(run):
    async def test(channel):
        stub = RelayGrpc.newFutureStub(channel)
        task = asyncio.ensure_future(stub.ask(note("await cancel")))
        assert await stub.nextEvent(note()) == note("waiting")
        task.cancel()
        assert await stub.nextEvent(note()) == note("cancelled true true")

    run(test)


@pytest.mark.parametrize(
    ("factory", "error"),
    [
        ("newBlockingStub", StatusRuntimeException),
        ("newBlockingV2Stub", StatusException),
    ],
)
def test_a_stream_is_read_with_async_for(run, factory, error):
    async def test(channel):
        stub = getattr(RelayGrpc, factory)(channel)
        texts = [each.getText() async for each in stub.download(note("end", 2))]
        assert texts == ["0", "1", "end"]
        with pytest.raises(error, match="NOT_FOUND"):
            async for each in stub.download(note("fail bare", 1)):
                texts.append(each.getText())
        assert texts[3:] == ["0"]

    run(test)


def test_a_stream_that_waits_does_not_block_the_loop(run):
    async def test(channel):
        stream = RelayGrpc.newBlockingV2Stub(channel).download(note("hang"))
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(anext(stream), 0.05)
        stream.cancel("enough", None)

    run(test)


def test_a_chat_is_written_and_read(run):
    async def test(channel):
        chat = RelayGrpc.newBlockingV2Stub(channel).chat()
        for text in "ab":
            assert chat.write(note(text))
            assert await anext(chat) == note(text)
        chat.halfClose()
        assert [each async for each in chat] == []

    run(test)


@pytest.mark.parametrize("run", ["aio"], indirect=True)
def test_blocking_the_loop_of_an_aio_channel_is_refused(run):
    async def test(channel):
        stub = RelayGrpc.newBlockingStub(channel)
        for block in (
            lambda: stub.ask(note()),
            stub.download(note()).hasNext,
            RelayGrpc.newFutureStub(channel).ask(note()).get,
        ):
            with pytest.raises(IllegalStateException, match="Use `await`"):
                block()
        assert await asyncio.to_thread(stub.ask, note("a")) == note("a")

    run(test)


@pytest.mark.parametrize("run", ["aio"], indirect=True)
@pytest.mark.parametrize("turns", range(5))
def test_a_stream_that_is_cancelled_early_leaves_no_task(run, turns):
    async def test(channel):
        chat = RelayGrpc.newBlockingV2Stub(channel).chat()
        for _ in range(turns):
            await asyncio.sleep(0)
        chat.cancel("enough", None)
        await asyncio.sleep(0.01)
        while len(asyncio.all_tasks()) > 1:
            await asyncio.sleep(0.01)

    run(test)
