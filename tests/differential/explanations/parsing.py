"""Differences in reading malformed bytes."""

from differential import records, schemas, steps
from differential.case import Prediction
from differential.steps import call, method_of
from support.wire_errors import (
    INVALID_TAG,
    INVALID_WIRE_TYPE,
    MALFORMED_VARINT,
    TRUNCATED,
)

_ZERO_TAG = 0
"""Written over a tag's first byte, it makes Java stop there."""


def refusal(reason):
    nested = reason == INVALID_WIRE_TYPE
    name = "InvalidWireTypeException" if nested else "InvalidProtocolBufferException"
    return f"raises {name}: {reason}"


def _has_fault(case, reason):
    return case.reading.fault is not None and case.reading.fault.reason == reason


def stream_cut_short(case):
    if _has_fault(case, TRUNCATED) and case.step[3][0] == "stream":
        if case.outcome.startswith("raises") and case.outcome != refusal(TRUNCATED):
            return Prediction(step=case.with_data(case.data))
    return None


def long_varint(case):
    if (
        _has_fault(case, MALFORMED_VARINT)
        and case.data[case.reading.fault.position] & 1
    ):
        # Java accepts only a tenth byte that is odd.
        return Prediction(step=case.with_byte(case.reading.fault.position, 0x80))
    return None


def long_tag(case):
    if _has_fault(case, records.LONG_TAG):
        stopped = case.with_byte(case.reading.fault.position, _ZERO_TAG)
        if case.ask_java(stopped) == refusal(INVALID_TAG):
            return Prediction(step=stopped, outcome=refusal(records.LONG_TAG))
    return None


def malformed_set_item(case):
    """Java reads an item's bytes as they come, so it may name another of its faults."""
    item = next(case.reading.around_fault(), None)
    if not (item and item.is_set_item and case.outcome.startswith("raises Invalid")):
        return None
    other = refusal(case.reading.fault.reason)
    frame_is_sound = item.known is not None
    return Prediction(
        step=None if frame_is_sound else case.with_byte(item.start, _ZERO_TAG),
        outcome=case.outcome,
        leeway=lambda ours: case.outcome if ours == other else ours,
    )


def failed_merge(case):
    """The merge must leave what Java's does when it stops before the half-read field."""
    if method_of(case.step) != "mergeFrom" or not case.outcome.startswith("raises"):
        return None
    path = []
    for record in case.reading.around_fault():
        field = record.known
        if field is None or field.isRepeated():
            break
        stopped = case.with_byte(record.start, _ZERO_TAG)
        if schemas.kind_of(field) == "MESSAGE":
            if case.ask_java(stopped, _has(case.step[1], path, field)) == "true":
                path.append(field)
                continue
        elif not field.getRealContainingOneof():
            break
        return Prediction(step=stopped, outcome=case.outcome)
    return None


def failed_unknown_field(case):
    """Java lists an unknown field before it reads the value, and so keeps an empty one."""
    if method_of(case.step) != "mergeFrom" or not case.outcome.startswith("raises"):
        return None
    message = steps.content(case.step[1])
    for record in case.reading.around_fault():
        field = record.known
        if field is None:
            stopped = case.with_byte(record.start, _ZERO_TAG)
            unknown = call(message, "getUnknownFields")
            is_listed = call(unknown, "hasField", steps.integer(record.number))
            if case.ask_java(case.step, is_listed) == case.ask_java(stopped, is_listed):
                return None
            return Prediction(step=stopped, outcome=case.outcome)
        if field.isRepeated() or schemas.kind_of(field) != "MESSAGE":
            return None
        message = call(message, "getField", steps.field_descriptor(field))
    return None


def _has(builder, path, field):
    message = steps.content(builder)
    for parent in path:
        message = call(message, "getField", steps.field_descriptor(parent))
    return call(message, "hasField", steps.field_descriptor(field))
