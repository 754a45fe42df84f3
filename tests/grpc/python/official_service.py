"""The server that gRPC's interop cases expect. It needs `add_bindings()` first."""

import threading
import time

from io_.grpc.testing.integration import EmptyProtos, Messages, TestServiceGrpc
from load_reports import OpenRcaServiceGrpc, OrcaLoadReport

from com.google.protobuf import ByteString
from com.google.protobuf.util import Durations
from io_.grpc import (
    Context,
    Contexts,
    ForwardingServerCall,
    Metadata,
    ServerInterceptors,
    Status,
)


def _binary_key(name):
    return Metadata.Key.of(name, Metadata.BINARY_BYTE_MARSHALLER)


IN_HEADERS = Metadata.Key.of(
    "x-grpc-test-echo-initial", Metadata.ASCII_STRING_MARSHALLER
)
IN_TRAILERS = _binary_key("x-grpc-test-echo-trailing-bin")
LOAD = _binary_key("endpoint-load-metrics-bin")
TRAILERS = Context.key("trailers")


class Echoing(ForwardingServerCall.SimpleForwardingServerCall):
    def __init__(self, call, received):
        super().__init__(call)
        self.received = received
        self.trailers = Metadata()
        self.trailers.merge(received, [IN_TRAILERS])

    def sendHeaders(self, headers):
        headers.merge(self.received, [IN_HEADERS])
        super().sendHeaders(headers)

    def close(self, status, trailers):
        trailers.merge(self.trailers)
        super().close(status, trailers)


def echo_metadata(call, headers, handler):
    call = Echoing(call, headers)
    context = Context.current().withValue(TRAILERS, call.trailers)
    return Contexts.interceptCall(context, call, headers, handler)


def zeros(size):
    return Messages.Payload.newBuilder().setBody(ByteString.copyFrom(bytes(size)))


def load_report(asked):
    report = OrcaLoadReport.newBuilder().setCpuUtilization(asked.getCpuUtilization())
    report.setMemUtilization(asked.getMemoryUtilization())
    report.putAllRequestCost(asked.getRequestCostMap())
    return report.putAllUtilization(asked.getUtilizationMap()).build()


def fails_as_asked(request, out):
    if asked := request.getResponseStatus().getCode():
        message = request.getResponseStatus().getMessage()
        out.onError(Status.fromCodeValue(asked).withDescription(message).asException())
    return bool(asked)


def send_parts(request, out):
    for part in request.getResponseParametersList():
        time.sleep(part.getIntervalUs() / 1e6)
        if part.hasCompressed():
            out.setMessageCompression(part.getCompressed().getValue())
        response = Messages.StreamingOutputCallResponse.newBuilder()
        out.onNext(response.setPayload(zeros(part.getSize())).build())


class LoadReports(OpenRcaServiceGrpc.OpenRcaServiceImplBase):
    latest = OrcaLoadReport.getDefaultInstance()

    def streamCoreMetrics(self, request, out):
        cancelled = threading.Event()
        out.setOnCancelHandler(cancelled.set)
        interval = Durations.toSecondsAsDouble(request.getReportInterval())

        def report():
            out.onNext(self.latest)
            while not cancelled.wait(interval):
                out.onNext(self.latest)

        threading.Thread(target=report, daemon=True).start()


class Summing:
    def __init__(self, out):
        self.out = out
        self.size = 0

    def onNext(self, request):
        self.size += request.getPayload().getBody().size()

    def onError(self, error):
        pass

    def onCompleted(self):
        response = Messages.StreamingInputCallResponse.newBuilder()
        self.out.onNext(response.setAggregatedPayloadSize(self.size).build())
        self.out.onCompleted()


class Answering:
    def __init__(self, out, load):
        self.out = out
        self.load = load
        self.failed = False

    def onNext(self, request):
        if request.hasOrcaOobReport():
            self.load.latest = load_report(request.getOrcaOobReport())
        self.failed = self.failed or fails_as_asked(request, self.out)
        if not self.failed:
            send_parts(request, self.out)

    def onError(self, error):
        pass

    def onCompleted(self):
        if not self.failed:
            self.out.onCompleted()


class Service(TestServiceGrpc.TestServiceImplBase):
    def __init__(self, load):
        self.load = load

    def emptyCall(self, request, out):
        out.onNext(EmptyProtos.Empty.getDefaultInstance())
        out.onCompleted()

    def unaryCall(self, request, out):
        if fails_as_asked(request, out):
            return
        if request.getResponseCompressed().getValue():
            out.setCompression("gzip")
        if request.hasOrcaPerQueryReport():
            report = load_report(request.getOrcaPerQueryReport())
            TRAILERS.get().put(LOAD, report.toByteArray())
        response = Messages.SimpleResponse.newBuilder()
        out.onNext(response.setPayload(zeros(request.getResponseSize())).build())
        out.onCompleted()

    def streamingOutputCall(self, request, out):
        parts = request.getResponseParametersList()
        if any(part.getCompressed().getValue() for part in parts):
            out.setCompression("gzip")
        send_parts(request, out)
        out.onCompleted()

    def streamingInputCall(self, out):
        return Summing(out)

    def fullDuplexCall(self, out):
        return Answering(out, self.load)


def services():
    load = LoadReports()
    return ServerInterceptors.intercept(Service(load), echo_metadata), load
