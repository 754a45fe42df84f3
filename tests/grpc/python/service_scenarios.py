"""Uses of gRPC's helpers and services. Each yields what it sees, as lines of text.

`side(name)` is jproto's class of that Java name, or grpc-java's. Clients are always ours.
"""

from contextlib import contextmanager

from service_sides import HOST, PATIENCE

from com.google.protobuf import TextFormat
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from io_.grpc import ManagedChannelBuilder
from io_.grpc.health.v1 import HealthCheckRequest, HealthGrpc
from io_.grpc.reflection import v1, v1alpha
from io_.grpc.testing import GrpcCleanupRule
from jproto import TimeUnit

SCENARIOS = {}


def scenario(function):
    SCENARIOS[function.__name__] = function
    return function


def kind(error):
    return type(error).__name__.rpartition(".")[2]


def outcome(function, *arguments, words=True):
    try:
        return " ".join(str(function(*arguments)).split())
    except Exception as error:
        if not words:
            return kind(error)
        message = error.getMessage() if hasattr(error, "getMessage") else str(error)
        return f"{kind(error)}: {message}"


@contextmanager
def serving(side, *services):
    """A server, and a channel of ours to it."""
    builder = side.server_builder()
    for service in services:
        builder.addService(service)
    server = builder.build().start()
    channel = ManagedChannelBuilder.forAddress(HOST, server.getPort()).usePlaintext()
    try:
        with GrpcCleanupRule() as rule:
            yield server, (channel := rule.register(channel.build()))
            channel.shutdownNow()
    finally:
        server.shutdownNow().awaitTermination()


def patient(stub):
    return stub.withDeadlineAfter(PATIENCE, TimeUnit.SECONDS)


@scenario
def marshallers(side):
    Crate = side("depot.Crate")
    default = Crate.getDefaultInstance()
    crate = Crate.newBuilder().setName("a")
    crate.getInnerBuilder().getInnerBuilder().setName("b")
    data = bytes(crate.build().toByteArray())
    for name in ("ProtoUtils", "lite.ProtoLiteUtils"):
        utils = side(f"io.grpc.protobuf.{name}")
        marshaller = utils.marshaller(default)
        yield side.read(marshaller.stream(crate.build())).hex()
        yield str(marshaller.getMessagePrototype() == default)
        for given in (data, b"", data[:-1], b"\x0c"):
            yield outcome(marshaller.parse, side.stream(given))
        for limit in (-1, 0, 1, 2):
            limited = utils.marshallerWithRecursionLimit(default, limit)
            yield outcome(limited.parse, side.stream(data))
        yield outcome(limited.parse, side.stream(b"\x0c"))
        header = utils.metadataMarshaller(default)
        yield outcome(header.parseBytes, header.toBytes(crate.build()))
        yield outcome(header.parseBytes, data[:-1], words=False)
        yield outcome(utils.marshaller, None, words=False)
        yield outcome(utils.setExtensionRegistry, None, words=False)
    key = side("io.grpc.protobuf.ProtoUtils").keyForProto(default)
    yield f"{key.name()} {key.originalName()}"


@scenario
def extensions(side):
    utils = side("io.grpc.protobuf.ProtoUtils")
    Registry = side("com.google.protobuf.ExtensionRegistry")
    default = side("depot.Crate").getDefaultInstance()
    marshaller, header = utils.marshaller(default), utils.metadataMarshaller(default)
    registry = Registry.newInstance()
    side("depot.DepotProto").registerAllExtensions(registry)
    for each in (registry, Registry.getEmptyRegistry()):
        utils.setExtensionRegistry(each)
        yield outcome(marshaller.parse, side.stream(b"\xa2\x06\x01x"))
        yield outcome(header.parseBytes, b"\xa2\x06\x01x")


@scenario
def rich_statuses(side):
    convert, Rich = side("io.grpc.protobuf.StatusProto"), side("com.google.rpc.Status")
    Status, Metadata = side("io.grpc.Status"), side("io.grpc.Metadata")
    detail = side("depot.Crate").newBuilder().setName("a").build()
    rich = Rich.newBuilder().setCode(side("com.google.rpc.Code").NOT_FOUND.getNumber())
    rich.setMessage("lost").addDetails(side("com.google.protobuf.Any").pack(detail))
    rich = rich.build()
    for make in (convert.toStatusRuntimeException, convert.toStatusException):
        error = make(rich)
        yield f"{kind(error)} {error.getStatus()} {error.getTrailers()}"
        yield outcome(convert.fromThrowable, error)
        yield outcome(convert.fromThrowable, side.wrap(error))
        trailers = Metadata()
        trailers.put(Metadata.Key.of("k", Metadata.ASCII_STRING_MARSHALLER), "v")
        make(rich, trailers)
        error = make(Rich.getDefaultInstance(), trailers)
        yield f"{error.getStatus()} {trailers} {error.getTrailers() == trailers}"
        for code in (-1, 17):
            yield outcome(make, Rich.newBuilder().setCode(code).build(), trailers)
        yield outcome(lambda m=make: m(rich, None).getTrailers(), words=False)
        yield outcome(make, None, words=False)
    cause = side.wrap(None)
    error = convert.toStatusException(rich, Metadata(), cause)
    yield f"{error.getStatus().getCause() == cause} {error.getTrailers()}"
    yield outcome(convert.fromThrowable, side.wrap(None))
    yield outcome(convert.fromThrowable, None, words=False)
    yield outcome(convert.fromThrowable, Status.UNKNOWN.asException())
    described = Status.ABORTED.withDescription("why")
    for trailers in (None, Metadata(), error.getTrailers()):
        yield outcome(convert.fromStatusAndTrailers, described, trailers)
    damaged = Metadata()
    key = Metadata.Key.of("grpc-status-details-bin", Metadata.BINARY_BYTE_MARSHALLER)
    damaged.put(key, side("com.google.protobuf.ByteString").fromHex("ff").toByteArray())
    yield outcome(convert.fromStatusAndTrailers, described, damaged, words=False)


@scenario
def health(side):
    manager = side("io.grpc.protobuf.services.HealthStatusManager")()
    Serving = side("io.grpc.health.v1.HealthCheckResponse").ServingStatus
    yield repr(manager.SERVICE_NAME_ALL_SERVICES)
    with serving(side, manager.getHealthService()) as (_, channel):
        stub = patient(HealthGrpc.newBlockingStub(channel))

        def about(name):
            return HealthCheckRequest.newBuilder().setService(name).build()

        def checks():
            return [outcome(stub.check, about(name)) for name in ("", "a", "b")]

        yield from checks()
        watches = [stub.watch(about(name)) for name in ("", "a", "a")]
        yield from (outcome(watch.next) for watch in watches)
        for status in "SERVING SERVING NOT_SERVING UNKNOWN".split():
            manager.setStatus("a", Serving.valueOf(status))
        yield from checks()
        manager.clearStatus("a")
        manager.clearStatus("a")
        manager.clearStatus("b")
        yield from checks()
        manager.setStatus("a", Serving.SERVING)
        yield outcome(manager.setStatus, "a", None, words=False)
        yield outcome(manager.setStatus, None, Serving.SERVING, words=False)
        manager.enterTerminalState()
        manager.enterTerminalState()
        manager.setStatus("b", Serving.SERVING)
        manager.setStatus("a", Serving.SERVING)
        manager.clearStatus("")
        yield from checks()
        for watch, count in zip(watches, (1, 6, 6), strict=True):
            yield " ".join(watch.next().getStatus().name() for _ in range(count))


_SYMBOLS = """depot.Depot depot.Depot.Store depot.Receipt depot.Receipt.Line depot.Crate
    depot.Crate.name depot.Size depot.SMALL depot.label depot.Receipt.Line.line depot
    .depot.Crate google.protobuf.Timestamp google.protobuf.Any bare.Bare
    grpc.health.v1.Health.Watch grpc.reflection.v1.ServerReflection
    grpc.reflection.v1alpha.ServerReflection""".split()
_QUESTIONS = [
    "",
    "host: 'h' list_services: '*'",
    *(f"file_by_filename: '{name}.proto'" for name in ("depot", "crate", "none")),
    *(f"file_containing_symbol: '{name}'" for name in _SYMBOLS),
    *(
        f"file_containing_extension {{ containing_type: '{name}' extension_number: {n} }}"
        for name, n in [("depot.Crate", 101), ("depot.Crate", 102), ("none", 100)]
    ),
    *(
        f"all_extension_numbers_of_type: '{name}'"
        for name in ("depot.Crate", "depot.Receipt", "none")
    ),
]


def summary(response):
    """Java's order of services and of numbers is that of a hash table."""
    if response.hasFileDescriptorResponse():
        files = response.getFileDescriptorResponse().getFileDescriptorProtoList()
        return [FileDescriptorProto.parseFrom(file).getName() for file in files]
    if response.hasListServicesResponse():
        services = response.getListServicesResponse().getServiceList()
        return sorted(service.getName() for service in services)
    if response.hasAllExtensionNumbersResponse():
        found = response.getAllExtensionNumbersResponse()
        return found.getBaseTypeName(), sorted(found.getExtensionNumberList())
    return " ".join(str(response.getErrorResponse()).split())


def reflect(side, version, service_class):
    Definition = side("io.grpc.ServerServiceDefinition")
    supplier = side.implement(
        "io.grpc.protobuf.ProtoFileDescriptorSupplier",
        getFileDescriptor=lambda: side("depot.DepotProto").getDescriptor(),
    )
    depot = side("io.grpc.ServiceDescriptor").newBuilder("depot.Depot")
    services = [
        Definition.builder(depot.setSchemaDescriptor(supplier).build()).build(),
        Definition.builder("bare.Bare").build(),
        side("io.grpc.protobuf.services.HealthStatusManager")().getHealthService(),
        side(f"io.grpc.protobuf.services.{service_class}").newInstance(),
    ]
    with serving(side, *services) as (_, channel):
        stub = patient(version.ServerReflectionGrpc.newBlockingV2Stub(channel))
        call = stub.serverReflectionInfo()
        for question in _QUESTIONS:
            request = TextFormat.parse(question, version.ServerReflectionRequest)
            call.write(request)
            response = call.read()
            assert response.getOriginalRequest() == request
            assert response.getValidHost() == request.getHost()
            yield f"{question} -> {summary(response)}"
        call.halfClose()
        yield str(call.read())


@scenario
def reflection_v1(side):
    return reflect(side, v1, "ProtoReflectionServiceV1")


@scenario
def reflection_v1alpha(side):
    return reflect(side, v1alpha, "ProtoReflectionService")


@scenario
def recorder(side):
    Unit = side("java.util.concurrent.TimeUnit")

    def first(recorder):
        try:
            return recorder.firstValue().get(0, Unit.SECONDS)
        except Exception as error:
            cause = error.getCause()
            return kind(error), cause and (kind(cause), cause.getMessage())

    error = side("io.grpc.Status").ABORTED.asException()
    for events in ("", "ab", "ab.", ".", "!", "a!"):
        recorder = side("io.grpc.testing.StreamRecorder").create()
        values = recorder.getValues()
        for event in events:
            if event == ".":
                recorder.onCompleted()
            elif event == "!":
                recorder.onError(error)
            else:
                recorder.onNext(event)
        ended = recorder.awaitCompletion(0, Unit.SECONDS)
        if ended:
            recorder.awaitCompletion()
        yield f"{list(values)} {ended} {recorder.getError() == error} {first(recorder)}"
    yield outcome(values.add, "c", words=False)


@scenario
def cleanup(side):
    Rule = side("io.grpc.testing.GrpcCleanupRule")
    Unit = side("java.util.concurrent.TimeUnit")
    yield outcome(Rule().setTimeout, 0, Unit.SECONDS)

    rule = Rule().setTimeout(PATIENCE, Unit.SECONDS)
    server = rule.register(side.server_builder().build().start())
    builder = side("io.grpc.ManagedChannelBuilder").forAddress(HOST, server.getPort())
    channel = rule.register(builder.usePlaintext().build())
    side.finish(rule)
    yield f"{server.isTerminated()} {channel.isTerminated()}"

    manager = side("io.grpc.protobuf.services.HealthStatusManager")()
    for error in (None, side("io.grpc.Status").ABORTED.asRuntimeException()):
        with serving(side, manager.getHealthService()) as (server, channel):
            stub = patient(HealthGrpc.newBlockingStub(channel))
            # Kept, since a stream that nothing refers to would be cancelled.
            watch = stub.watch(HealthCheckRequest.getDefaultInstance())
            watch.next()
            rule = Rule().setTimeout(3600_000 if error else 1, Unit.MILLISECONDS)
            rule.register(server)
            yield outcome(side.finish, rule, error).partition("[")[0]
            yield str(server.awaitTermination(PATIENCE, Unit.SECONDS))
