"""Differences in text and JSON."""

import re
import struct
from array import array

from differential import records, schemas, steps
from differential.case import Prediction, parse_partial
from differential.steps import call, method_of
from support.wire_errors import MALFORMED_VARINT

_REFUSED = "raises ParseException"
_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_TOKEN = re.compile(rf"{_STRING}|#.*|\[[\w./\s]+\]|[\w.+-]+")
_DECIMAL = re.compile(rf"{_STRING}|(\d+\.\d+(?:E-?\d+)?)")

_STAND_IN = 1234.5625
"""A number that no sequence has, and that a float holds exactly."""


def _tokens(text, pattern):
    """The matches for whole tokens, so never a part of a string or a comment."""
    return [t for t in _TOKEN.finditer(text) if re.fullmatch(pattern, t[0])]


def _replacing(case, token, new):
    text = token.string
    return case.with_text(text[: token.start()] + new + text[token.end() :])


def _is_accepted(outcome):
    return not outcome.startswith(("raises", steps.SKIPPED))


def space_in_extension_name(case):
    if case.outcome == _REFUSED:
        for name in _tokens(case.text_for("TextFormat"), r"\[[\w./]+\s[\w./]+\]"):
            return Prediction(step=_replacing(case, name, "".join(name[0].split())))
    return None


def minus_zero_in_json(case):
    """Java shows where the zeros go when it is given another number in their place."""
    text = case.text_for("JsonFormat")
    if not (_is_accepted(case.outcome) and _tokens(text, r"-0\.0")):
        return None
    marked = _TOKEN.sub(lambda t: str(_STAND_IN) if t[0] == "-0.0" else t[0], text)
    outcome = case.ask_java(case.with_text(marked))
    for form in ("<d", "<f"):
        stand_in, zero = (struct.pack(form, n).hex() for n in (_STAND_IN, -0.0))
        outcome = outcome.replace(stand_in, zero)
    return Prediction(outcome=outcome)


def printed_long_varint(case):
    """Unknown bytes that only Java can read as a message must be printed as bytes."""
    method = method_of(case.step)
    if method not in ("toString", "printToString"):
        return None
    if not re.search(r"\b\d+: \{", case.outcome):
        return None
    place = 1 if method == "toString" else 3
    name, _, digits = case.ask_java(steps.content(case.step[place])).partition(" ")
    data, spellings = bytes.fromhex(digits), {}
    for record in records.read(data, schemas.MESSAGE_TYPES[name]).all_records():
        if record.known is None and record.wire_type == records.DELIMITED:
            value = data[record.value_start : record.end]
            fault = records.read(value, None).fault
            if fault and fault.reason == MALFORMED_VARINT:
                # Java refuses an even tenth byte, and so prints these as bytes.
                even = bytearray(value)
                even[fault.position] = 0x80
                data = data[: record.value_start] + even + data[record.end :]
                spellings[_escaped(case, even)] = _escaped(case, value)
    if not spellings:
        return None
    for registry in ([], [steps.REGISTRY]):
        step = case.step.copy()
        step[place] = parse_partial(name, bytes.fromhex(digits), *registry)
        if case.ask_java(step) == case.outcome:
            step[place] = parse_partial(name, data, *registry)
            outcome = case.ask_java(step)
            for even, original in spellings.items():
                outcome = outcome.replace(even, original)
            return Prediction(outcome=outcome)
    return None


def _escaped(case, data):
    escape = call(steps.library("TextFormat"), "escapeBytes", steps.array(data))
    return case.ask_java(escape).removeprefix("text ")


def longer_digits(case):
    """The text does not say which numbers are floats, so either width's digits do."""
    if method_of(case.step) not in ("toString", "printToString", "print"):
        return None
    numbers = [match[1] for match in _DECIMAL.finditer(case.outcome)]
    shorter = [_shorter_spellings(number) if number else () for number in numbers]
    if not any(shorter):
        return None

    def as_in_java(ours):
        choices = zip(numbers, shorter, strict=True)

        def restore(match):
            number, spellings = next(choices, (None, ()))
            return number if match[1] in spellings else match[0]

        return _DECIMAL.sub(restore, ours)

    return Prediction(leeway=as_in_java)


def _shorter_spellings(number):
    """JDK 17 goes wrong only where it writes an exponent."""
    mantissa, _, exponent = number.partition("E")
    digits = len(mantissa) - 1
    spellings = set()
    for form in ("d", "f")[: 1 + (digits <= 9)] if exponent else ():
        exact = array(form, [float(number)])
        candidates = (f"{exact[0]:.{places}E}" for places in range(1, 17))
        shortest = next(c for c in candidates if array(form, [float(c)]) == exact)
        spellings.add(re.sub(r"E\+?(-?)0*", r"E\1", shortest))
    return spellings - {number}
