"""Differences in builders."""

from differential import schemas, steps
from differential.case import Prediction
from differential.steps import call, method_of

_REFLECTING = ("toString", "getField", "getRepeatedField", "getRepeatedFieldCount")
_MINUS_ZERO = schemas.MESSAGE_TYPES["trap.two.Defaults"].findFieldByName("minus_zero")


def empty_extension_list(case):
    match case.step:
        case ["call", _, "getField", ["call", ["extension", name], _]]:
            field = schemas.EXTENSIONS[name].getDescriptor()
            if field.isRepeated() and schemas.kind_of(field) == "MESSAGE":
                if case.outcome == f"{field.getMessageType().getFullName()} ":
                    return Prediction(outcome="[]")
    return None


def added_to_itself(case):
    match case.step:
        case ["call", builder, method, *index, ["result", _] as item]:
            if method.startswith("add") and case.outcome.startswith("builder"):
                if item == builder or _holds_itself(case, item):
                    snapshot = call(item, "build")
                    return Prediction(step=call(builder, method, *index, snapshot))
    return None


def _holds_itself(case, item):
    """Whether the step added `item` to the list of a builder below it."""
    return case.ask_java(case.step, steps.content(item)) == "raises StackOverflowError"


def reflection_on_map_builders(case):
    """Java keeps the builders of a map's values if it reflects on a copy instead."""
    if method_of(case.step) in _REFLECTING:
        _, parent, *rest = case.step
        for step in case.earlier:
            if method_of(step).endswith("BuilderIfAbsent") and step[1] == parent:
                return Prediction(step=call(call(parent, "clone"), *rest))
    return None


def default_of_minus_zero(case):
    getters = (["getMinusZero"], ["getField", steps.field_descriptor(_MINUS_ZERO)])
    if case.step[2:] in getters and case.outcome == "real 0000000000000000":
        if case.ask_java(call(case.step[1], "hasMinusZero")) == "false":
            return Prediction(outcome="real 8000000000000000")
    return None
