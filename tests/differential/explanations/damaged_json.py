"""Differences in how damaged JSON is refused."""

import calendar
import contextlib
import json
import re

from differential import steps
from differential.case import Prediction

_REFUSED = "raises InvalidProtocolBufferException: "
_SYNTAX_ERROR = re.compile(
    r"(?s)(?:com\.google\.gson\.stream\.MalformedJsonException|java\.io\.EOFException): "
    r"(.*?)(?:\nSee https://\S+)?"
)
_SKIPPED = r"[ \t\r\n]+|/\*.*?\*/|(?://|#)[^\r\n]*"
_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_TOKEN = re.compile(rf"(?s){_SKIPPED}|({_QUOTED}|[^/\\;#={{}}\[\]:, \t\f\r\n]+|.)")
_NAMELESS = re.compile(
    r'For input string: ".*"|empty String|multiple points|null|JsonNull|JsonObject'
    r"|Array must have size 1, but has size \d+"
)
_NAMED = re.compile(
    rf"{_REFUSED}(?:(?:Not an?|Invalid) \w+ value|Failed to parse [a-z ]+"
    r"|Invalid type url found|Invalid value): (.*?)(?: for expected type: [A-Z]+(?:32|64)?)?"
)
_NO_TIME = "Failed to parse timestamp"
_TIME = re.compile(
    r"{0}-{0}-{0}T{0}:{0}:{0}[^.Z+-]*(?:\.(\d{{0,9}})\d*)?(?:Z|[+-]{0}:{0})".format(
        r" *(-?\d+)"
    )
)


def _reason(case):
    """Why Java refuses the step's JSON, or ""."""
    is_refused = case.step[0] == "merged" and case.outcome.startswith(_REFUSED)
    return case.outcome.removeprefix(_REFUSED) if is_refused else ""


def _tokens(text):
    return [token for token in _TOKEN.finditer(text) if token[1]]


def text_after_the_end(case):
    if case.outcome == steps.SKIPPED or _SYNTAX_ERROR.fullmatch(_reason(case)):
        return None
    text, depth = case.text_for("JsonFormat"), 0
    for number, token in enumerate(_tokens(text)):
        if number and not depth:
            return _refusal_of_the_rest(case, text, token.start())
        depth += (token[1] in ("{", "[")) - (token[1] in ("}", "]"))
    return None


def _refusal_of_the_rest(case, text, start):
    before, rest = text[:start], text[start:]
    if rest.startswith("/*"):
        # Java finds the comment unterminated too, when no value comes before it.
        return Prediction(case.with_text(re.sub(".", " ", before) + rest))
    lines = before.split("\n")
    # Gson's columns are those after the character at fault.
    column = len(lines[-1].encode("utf-16-le", "surrogatepass")) // 2 + 2
    place = f"line {len(lines)} column {column} path $"
    reason = f"Unexpected text after the JSON value at {place}"
    return Prediction(case.with_text("{"), _REFUSED + reason)


def gsons_class_name(case):
    if error := _SYNTAX_ERROR.fullmatch(_reason(case)):
        return Prediction(outcome=_REFUSED + error[1])
    return None


def error_without_its_value(case):
    """Java's reason says what the value is like, and jproto must name such a value."""
    reason, text = _reason(case), case.text_for("JsonFormat")
    if not _NAMELESS.fullmatch(reason):
        return None

    def as_in_java(ours):
        named = _NAMED.fullmatch(ours)
        with contextlib.suppress(ValueError):
            if named and _fits(_loaded(named[1]), reason, text):
                return case.outcome
        return ours

    return Prediction(leeway=as_in_java)


def _loaded(shown):
    return json.loads(shown, parse_int=str, parse_float=str)


def _fits(value, reason, text):
    if isinstance(value, list):
        if len(value) == 1:
            return _fits(value[0], reason, text)
        return reason == f"Array must have size 1, but has size {len(value)}"
    if isinstance(value, str):
        value = value.strip()
        if reason == "multiple points":
            return value.count(".") > 1 and value in text
        return reason == (f'For input string: "{value}"' if value else "empty String")
    return reason in (("JsonNull", "null") if value is None else ("JsonObject",))


def time_that_does_not_exist(case):
    """Java shows whether it reads a token as a time when it is given a word instead."""
    text = case.text_for("JsonFormat")
    if case.outcome == steps.SKIPPED or _reason(case).startswith(_NO_TIME):
        return None
    for token in _tokens(text):
        written = token[1].strip("\"'")
        if not (problem := _impossible_part(written)):
            continue
        step = case.with_text(f'{text[: token.start()]}"never"{text[token.end() :]}')
        outcome = case.ask_java(step)
        if outcome.startswith(_REFUSED + _NO_TIME) and "never" in outcome:
            return Prediction(step, f"{outcome.replace('never', written)}. {problem}")
    return None


def _impossible_part(written):
    if not (time := _TIME.fullmatch(written)):
        return None
    numbers = [int(number or 0) for number in time.groups()]
    year, month, _, _, minute, second, fraction, _, _ = numbers
    days = calendar.monthrange(2000 + year % 400, month)[1] if 1 <= month <= 12 else 0
    limits = {
        "month": (1, 12),
        "day": (1, days),
        "hour": (0, 23 if minute or second or fraction else 24),
        "minute": (0, 59),
        "second": (0, 60),
        "offset's hour": (0, 23),
        "offset's minute": (0, 59),
    }
    parts = numbers[1:6] + numbers[7:]
    for (name, (low, high)), number in zip(limits.items(), parts, strict=True):
        if not low <= number <= high:
            return f"The {name} is {number}, not from {low} to {high}."
    return None
