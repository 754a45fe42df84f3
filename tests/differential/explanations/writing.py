"""Differences in the bytes of equal messages."""

import itertools
import re

from differential import records, schemas
from differential.case import Prediction, parsed_bytes
from differential.records import DELIMITED, FIXED32, FIXED64, VARINT

_ENCODING = re.compile(r"\b([a-z]+\.[\w.]+|bytes) ([0-9a-f]*)")


def _in_encodings(case, restorer_for):
    """Leeway in each message of the outcome for which `restorer_for` gives a function.

    It gets a type and Java's bytes. Its function undoes the difference in jproto's.
    """
    if case.outcome.startswith(("text", "raises", "[text")):
        return None
    restorers = []
    for name, digits in _ENCODING.findall(case.outcome):
        descriptor = schemas.MESSAGE_TYPES.get(name)
        if case.step[0] == "deterministic":
            descriptor = case.type_of(case.step[1])
        restorers.append(descriptor and restorer_for(descriptor, bytes.fromhex(digits)))
    if not any(restorers):
        return None

    def as_in_java(ours):
        remaining = iter(restorers)

        def restore(match):
            if restorer := next(remaining, None):
                return f"{match[1]} {restorer(bytes.fromhex(match[2])).hex()}"
            return match[0]

        return _ENCODING.sub(restore, ours)

    return Prediction(leeway=as_in_java)


def _inputs(case):
    """The bytes that the sequence has parsed so far."""
    return list(filter(None, map(parsed_bytes, [*case.earlier, case.step])))


def partly_packed_list(case):
    def restorer_for(descriptor, java):
        spans = set(_partly_packed(java, descriptor))

        def numbers_first(ours):
            for start, end in spans:
                ours = ours[:start] + _numbers_first(ours[start:end]) + ours[end:]
            return ours

        return numbers_first if spans else None

    return _in_encodings(case, restorer_for) if _inputs(case) else None


def _partly_packed(java, descriptor):
    """Where Java wrote an unknown field as numbers of one wire type, then delimited."""
    # Bytes do not show whether an extension was known when they were parsed.
    readings = (records.read(java, descriptor, extensions=e) for e in (True, False))
    for level in (level for reading in readings for level in reading.levels()):
        unknown = [r for r in level if r.known is None or r.known.isExtension()]
        for _, group in itertools.groupby(unknown, lambda record: record.number):
            run = list(itertools.dropwhile(lambda r: r.wire_type == DELIMITED, group))
            others = {record.wire_type for record in run} ^ {DELIMITED}
            if others in ({VARINT}, {FIXED32}, {FIXED64}) and run[-1].end:
                yield run[0].start, run[-1].end


def _numbers_first(data):
    reading = records.read(data, None)
    if reading.fault:
        return data
    ordered = sorted(reading.records, key=lambda r: r.wire_type == DELIMITED)
    return b"".join(data[record.start : record.end] for record in ordered)
