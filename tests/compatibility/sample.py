"""Uses the bindings of stored.proto, whichever release generated them."""

import pickle

from stored.ArchiveGrpc import ArchiveGrpc
from stored.Stored import Kind, Record, extra
from stored_cpp import Record as CppRecord

from com.google.protobuf import ByteString, Timestamp
from io_.grpc.inprocess import InProcessChannelBuilder, InProcessServerBuilder


def record():
    builder = Record.newBuilder().setNumber(-1).setData(ByteString.copyFromUtf8("d"))
    builder.setKind(Kind.KIND_SOME).setTime(Timestamp.newBuilder().setSeconds(5))
    builder.addAllRatios([0.5]).addKindsValue(7).addField("f").setExtension(extra, 3)
    builder.addChildrenBuilder().setTextBytes(ByteString.copyFromUtf8("child"))
    builder.putByNameBuilderIfAbsent("key").setFlag(True)
    builder.putKindById(1, Kind.KIND_SOME).getChosenBuilder().setNumber(2)
    return builder.build()


def stored_values():
    return [record(), Kind.KIND_SOME, extra]


def check_getters(message):
    assert (message.getNumber(), message.getText()) == (-1, "none")
    assert message.getData().toStringUtf8() == "d"
    assert message.getKind() is message.getKindByIdOrThrow(1) is Kind.KIND_SOME
    assert message.hasTime() and message.getTime().getSeconds() == 5
    assert message.getRatiosList() == [0.5]
    assert message.getKindsList() == [Kind.UNRECOGNIZED]
    assert message.getChildren(0).getText() == "child"
    assert message.getByNameMap()["key"].getFlag()
    assert message.getChoiceCase() is Record.ChoiceCase.CHOSEN
    assert (message.getField(0), message.getFieldCount()) == ("f", 1)


def check_grpc():
    class Echo(ArchiveGrpc.ArchiveImplBase):
        def echo(self, request, responses):
            responses.onNext(request)
            responses.onCompleted()

    server = InProcessServerBuilder.forName("stored").addService(Echo()).build().start()
    channel = InProcessChannelBuilder.forName("stored").build()
    try:
        check_getters(ArchiveGrpc.newBlockingStub(channel).echo(record()))
    finally:
        channel.shutdownNow()
        server.shutdownNow()


def check_javacpp():
    message = CppRecord()
    assert message.ParseFromString(record().toByteArray())
    message.add_children().set_number(9)
    assert message.children(0).text().getString() == "child"
    assert (message.children_size(), message.children(1).number()) == (2, 9)


def check(pickle_path):
    check_getters(record())
    check_grpc()
    check_javacpp()
    with open(pickle_path, "rb") as file:
        assert pickle.load(file) == stored_values()
    print("works")
