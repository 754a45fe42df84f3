"""The differences that a sequence may meet. Each has a row in docs/differences.md."""

import contextlib
import itertools
import re
from array import array
from collections.abc import Callable
from typing import NamedTuple

from com.google.protobuf import (
    CodedInputStream,
    InvalidProtocolBufferException,
)
from differential import schemas, steps
from differential.difference import Difference, messages_in
from differential.steps import method_of
from support.wire_errors import MALFORMED_VARINT, TRUNCATED


class Explanation(NamedTuple):
    name: str
    applies: Callable[[Difference], bool]
    lasting: bool
    """Whether the sides now hold different things, so that later steps prove nothing."""


_KNOWN = []


def explanation_of(run, index, java):
    difference = Difference(run, index, java)
    # One that lets the comparison go on is preferred.
    candidates = sorted(_KNOWN, key=lambda known: known.lasting)
    return next((known for known in candidates if known.applies(difference)), None)


def _explains(name, *, lasting):
    return lambda applies: _KNOWN.append(Explanation(name, applies, lasting))


@_explains("tag of more than 32 bits", lasting=True)
def _(difference):
    return "invalid tag (more than 32 bits)" in difference.reason


@_explains("varint of more than ten bytes", lasting=True)
def _(difference):
    # Java reads on after it, so a builder may differ even if both sides then failed.
    return difference.reason == MALFORMED_VARINT or difference.follows(
        "mergeFrom", f"raises InvalidProtocolBufferException: {MALFORMED_VARINT}"
    )


@_explains("malformed item of a MessageSet", lasting=True)
def _(difference):
    run = difference.run
    return any(
        run.outcomes[index].startswith("raises Invalid")
        and method_of(step).startswith(("mergeFrom", "parse"))
        and _receiver_type(run, step) == "trap.two.Bag"
        and (
            difference.java.startswith("raises Invalid")
            if index == difference.index
            else method_of(step) == "mergeFrom"
        )
        for index, step in enumerate(run.steps[: difference.index + 1])
    )


def _receiver_type(run, step):
    for part in steps.walk(step):
        if part[0] == "generated":
            return part[1]
        if part[0] == "result":
            return run.results[part[1]].getDescriptorForType().getFullName()


@_explains("getField of an empty list of message extensions", lasting=True)
def _(difference):
    return (
        method_of(difference.step) == "getField"
        and "needs_list_ext" in steps.show(difference.step)
        and (difference.ours, difference.java) == ("[]", "trap.two.Needs ")
    )


@_explains("space inside an extension's name in text", lasting=False)
def _(difference):
    step = difference.step
    return (
        step[0] == "merged"
        and difference.java == "raises ParseException"
        and re.search(r"\[[\w./]+\s[\w./]+\]", step[2]) is not None
    )


@_explains("incomplete message in a builder's map", lasting=True)
def _(difference):
    prefix = "raises UninitializedMessageException: Message missing required fields: "
    if difference.java.startswith(f"{prefix}value."):
        return True
    return difference.java.startswith(prefix) and difference.follows(
        "putByKeyBuilderIfAbsent"
    )


@_explains("merge of incomplete messages in an extension", lasting=True)
def _(difference):
    return (
        method_of(difference.step).startswith(("merge", "parse"))
        and difference.java.startswith("raises UninitializedMessageException")
        and not difference.ours.startswith("raises UninitializedMessageException")
    )


@_explains("child or oneof left half set by a failed merge", lasting=True)
def _(difference):
    run = difference.run
    for index, step in enumerate(run.steps[: difference.index]):
        if method_of(step) == "mergeFrom" and index in run.errors:
            field = _field_with_the_fault(run, step)
            if field and not field.isRepeated():
                if schemas.kind_of(field) == "MESSAGE" or field.getContainingOneof():
                    return True
    return False


def _field_with_the_fault(run, merge):
    """The top-level field at which a merge from bytes failed."""
    digits = [part[1] for part in steps.walk(merge) if part[0] == "bytes"]
    if not digits:
        return None
    data = bytes.fromhex(digits[0])
    default = run.results[merge[1][1]].getDefaultInstanceForType()
    registry = schemas.REGISTRY if steps.REGISTRY in merge else None
    source, number = CodedInputStream.newInstance(data), 0
    with contextlib.suppress(InvalidProtocolBufferException):
        while tag := source.readTag():
            number = tag >> 3
            source.skipField(tag)
            read = data[: source.getTotalBytesRead()]
            default.getParserForType().parsePartialFrom(read, registry)
            number = 0
    fields = schemas.fields_of(default.getDescriptorForType())
    return next((field for field in fields if field.getNumber() == number), None)


@_explains("builder added to its own list", lasting=True)
def _(difference):
    # Java's message then holds itself.
    return difference.java == "raises StackOverflowError"


@_explains("map value's builder let go by reflection", lasting=True)
def _(difference):
    parents = []
    for step in difference.run.steps[: difference.index]:
        if method_of(step).endswith("BuilderIfAbsent"):
            parents.append(step[1])
        elif method_of(step) in _REFLECTING and step[1] in parents:
            return True
    return False


_REFLECTING = ("toString", "getField", "getRepeatedField", "getRepeatedFieldCount")


@_explains(
    "varint of more than ten bytes, printed from an unknown field", lasting=False
)
def _(difference):
    overlong = re.search(r'\d: "[^"]*(\\[23]\d\d){10}', difference.ours)
    return overlong and difference.java.count("{") > difference.ours.count("{")


@_explains("number in text that the specification forbids", lasting=False)
def _(difference):
    step = difference.step
    return (
        step[0] == "merged"
        and difference.ours == "raises ParseException"
        and re.search(r"--\d|0x-|[ :-]0\d", step[2])
    )


@_explains("fault in a stream that is also cut short", lasting=False)
def _(difference):
    return (
        any(part[0] == "stream" for part in steps.walk(difference.step))
        and difference.reason == TRUNCATED
        and difference.java.startswith("raises Invalid")
    )


@_explains("large message written as it arrived", lasting=False)
def _(difference):
    if method_of(difference.step) == "getSerializedSize":
        sizes = (difference.ours, difference.java)
        return all(map(str.isdigit, sizes)) and int(sizes[0]) > int(sizes[1]) > 4096
    return difference.only_in_encoding(lambda message, ours, java: len(ours) > 4096)


@_explains("unknown list that came partly packed", lasting=False)
def _(difference):
    return difference.only_in_encoding(
        lambda message, ours, java: sorted(ours) == sorted(java)
        and _has_partly_packed_list(message)
    )


def _has_partly_packed_list(message):
    return any(
        field.getLengthDelimitedList()
        and (field.getVarintList() or field.getFixed32List() or field.getFixed64List())
        for field in message.getUnknownFields().asMap().values()
    ) or any(map(_has_partly_packed_list, messages_in(message.getAllFields())))


@_explains("default of -0.0 in a new builder", lasting=False)
def _(difference):
    zeros = (f"real 8{'0' * 15}", f"real {'0' * 16}")
    shown = steps.show(difference.step)
    return (difference.ours, difference.java) == zeros and (
        "getMinusZero" in shown or "Defaults.getDescriptor()" in shown
    )


@_explains("signalling NaN in a float", lasting=False)
def _(difference):
    return difference.only_in_encoding(
        lambda message, ours, java: len(ours) == len(java)
        and all(
            ours[i] == byte or (ours[i] == byte | 0x40 and ours[i + 1] & 0x7F == 0x7F)
            for i, byte in enumerate(java)
        )
    )


@_explains("JDK 17's longer digits", lasting=False)
def _(difference):
    number = re.compile(r"(\d+\.\d+(?:E-?\d+)?)")
    ours, java = number.split(difference.ours), number.split(difference.java)
    return ours[::2] == java[::2] and all(
        short == long or _same_number(short, long)
        for short, long in zip(ours[1::2], java[1::2], strict=True)
    )


def _same_number(short, long):
    # A float has nine digits at most.
    is_float = len(long.partition("E")[0]) <= 10
    first, second = array("f" if is_float else "d", [float(short), float(long)])
    return len(short) <= len(long) and first == second


@_explains("-0.0 in JSON", lasting=False)
def _(difference):
    step = difference.step
    if step[0] != "merged" or "JsonFormat" not in steps.show(step[1]):
        return False
    # Java keeps the sign of a float, and the text does not say which numbers are floats.
    head, *tails = re.split(r"-(?=0\.0\b)", step[2])
    choices = itertools.product(("", "-"), repeat=len(tails))
    for signs in itertools.islice(choices, 256):
        text = head + "".join(map(str.__add__, signs, tails))
        if difference.outcome_with([*step[:2], text, *step[3:]]) == difference.java:
            return True
    return False


@_explains("invalid UTF-8 in a string in text", lasting=False)
def _(difference):
    return difference.step[0] == "merged" and "UTF-8" in difference.reason
