"""Serves the port of grpc-java's `TestServiceImpl` until standard input ends.

The service records its load. Sending that to the client is the server's job.
"""

import sys

import official_interop
from io_.grpc.services.InternalCallMetricRecorder import InternalCallMetricRecorder
from io_.grpc.services.MetricRecorder import MetricRecorder
from io_.grpc.testing.integration.TestServiceImpl import TestServiceImpl
from load_reports import OrcaLoadReport
from official_service import LOAD, LoadReports

from io_.grpc import Context, Contexts, ForwardingServerCall, ServerInterceptors
from jproto import Executors


def as_message(report):
    load = OrcaLoadReport.newBuilder().setCpuUtilization(report.getCpuUtilization())
    load.setMemUtilization(report.getMemoryUtilization())
    load.putAllRequestCost(report.getRequestCostMetrics())
    return load.putAllUtilization(report.getUtilizationMetrics()).build()


class RecordedLoad(LoadReports):
    recorder = MetricRecorder.newInstance()

    @property
    def latest(self):
        return as_message(self.recorder.getMetricReport())


class Reporting(ForwardingServerCall.SimpleForwardingServerCall):
    def __init__(self, call):
        super().__init__(call)
        self.recorder = InternalCallMetricRecorder.newCallMetricRecorder()

    def close(self, status, trailers):
        if load := as_message(self.recorder.finalizeAndDump2()).toByteArray():
            trailers.put(LOAD, load)
        super().close(status, trailers)


def report_load(call, headers, handler):
    call = Reporting(call)
    key = InternalCallMetricRecorder.CONTEXT_KEY
    context = Context.current().withValue(key, call.recorder)
    return Contexts.interceptCall(context, call, headers, handler)


load = RecordedLoad()
service = TestServiceImpl(Executors.newSingleThreadScheduledExecutor(), load.recorder)
interceptors = [*TestServiceImpl.interceptors(), report_load]
with official_interop.serving(
    ServerInterceptors.intercept(service, interceptors), load
) as port:
    print(port, flush=True)
    sys.stdin.read()
