"""Services under `java_generic_services`, and the callbacks that they use."""

import pytest
from generic import Answer, GenericService, Idle, Measurer, Question
from generic.Measurer import BlockingInterface, Interface

from com.google.protobuf import (
    BlockingRpcChannel,
    BlockingService,
    DynamicMessage,
    RpcCallback,
    RpcChannel,
    RpcUtil,
    Service,
    ServiceException,
)
from support.sides import ON_JAVA, ours_only, raises

MEASURE, PASS = Measurer.getDescriptor().getMethods()
QUESTION = Question.newBuilder().setText("why").build()
ANSWER = Answer.newBuilder().setLength(3).build()


def implement(interface, **methods):
    """Java's anonymous class."""
    if ON_JAVA:
        import jpype

        if "pass_" in methods:
            methods["pass"] = methods["pass_"]
        return jpype.JObject(jpype.JProxy(interface, dict=methods), interface)
    members = {name: staticmethod(method) for name, method in methods.items()}
    return type("Anonymous", (interface,), members)()


def measure(controller, request):
    return Answer.newBuilder().setLength(len(request.getText())).build()


def refuse(*arguments):
    raise ServiceException("no")


def service():
    def calling_back(controller, request, done):
        done.run(measure(controller, request))

    implementation = implement(Interface, measure=calling_back, pass_=refuse)
    return Measurer.newReflectiveService(implementation)


def blocking_service():
    implementation = implement(BlockingInterface, measure=measure, pass_=refuse)
    return Measurer.newReflectiveBlockingService(implementation)


def test_a_service_describes_itself():
    assert Idle.getDescriptor() is GenericService.getDescriptor().getServices()[1]
    assert isinstance(service(), Measurer) and isinstance(service(), Service)
    assert isinstance(blocking_service(), BlockingService)
    for described in (service(), blocking_service()):
        assert described.getDescriptorForType().getFullName() == "generic.Measurer"
        assert described.getRequestPrototype(PASS) is Answer.getDefaultInstance()
        assert described.getResponsePrototype(PASS) is Question.getDefaultInstance()


def test_a_stub_reaches_a_service_through_a_channel():
    def carry(method, controller, request, prototype, done):
        assert prototype == Answer.getDefaultInstance()
        service().callMethod(method, controller, request, done)

    answers = []
    stub = Measurer.newStub(implement(RpcChannel, callMethod=carry))
    stub.measure(None, QUESTION, answers.append)
    assert answers == [ANSWER]
    assert isinstance(stub, Measurer.Stub) and isinstance(stub, Interface)


def test_a_stub_converts_a_dynamic_response():
    def carry(method, controller, request, prototype, done):
        done.run(DynamicMessage.newBuilder(ANSWER).build())
        done.run(None)

    answers = []
    stub = Measurer.newStub(implement(RpcChannel, callMethod=carry))
    stub.measure(None, QUESTION, implement(RpcCallback, run=answers.append))
    assert isinstance(answers[0], Answer)
    assert answers == [ANSWER, None]


def test_a_blocking_stub_returns_the_answer_or_raises_the_failure():
    def carry(method, controller, request, prototype):
        return blocking_service().callBlockingMethod(method, controller, request)

    channel = implement(BlockingRpcChannel, callBlockingMethod=carry)
    stub = Measurer.newBlockingStub(channel)
    assert stub.measure(None, QUESTION) == ANSWER
    with raises(ServiceException, "no"):
        stub.pass_(None, ANSWER)


def test_a_request_of_another_type_is_refused():
    with raises("ClassCastException"):
        blocking_service().callBlockingMethod(MEASURE, None, ANSWER)
    with raises("ClassCastException"):
        service().callMethod(MEASURE, None, ANSWER, print)


def test_a_method_of_another_service_is_refused():
    idle = Idle.newStub(implement(RpcChannel, callMethod=refuse))
    wrong = "Service.{}() given method descriptor for wrong service type."
    with raises("IllegalArgumentException", wrong.format("callMethod")):
        idle.callMethod(MEASURE, None, QUESTION, print)
    with raises("IllegalArgumentException", wrong.format("getRequestPrototype")):
        idle.getRequestPrototype(MEASURE)


def test_a_one_time_callback_runs_once():
    seen = []
    callback = RpcUtil.newOneTimeCallback(seen.append)
    callback.run("first")
    message = "This RpcCallback was already called and cannot be called multiple times."
    with raises(RpcUtil.AlreadyCalledException, message):
        callback.run("second")
    assert seen == ["first"]


@ours_only
def test_a_subclass_must_implement_every_method():
    class Half(Measurer):
        def measure(self, controller, request, done):
            done.run(measure(controller, request))

    class Whole(Half):
        pass_ = refuse

    with pytest.raises(TypeError, match="pass_"):
        Half()
    answers = []
    Whole().callMethod(MEASURE, None, QUESTION, answers.append)
    assert answers == [ANSWER]


@ours_only
def test_a_stub_knows_its_channel():
    channel = implement(RpcChannel, callMethod=refuse)
    assert Measurer.newStub(channel).getChannel() is channel
