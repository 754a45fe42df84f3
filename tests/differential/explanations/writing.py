"""Differences in the bytes of equal messages."""

import itertools
import re
import struct

from differential import records, schemas, steps
from differential.case import Prediction, parse_partial, parsed_bytes
from differential.records import DELIMITED, FIXED32, FIXED64, VARINT
from differential.steps import method_of
from support.kinds import PADDING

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
        spans = list(_partly_packed(java, descriptor))

        def numbers_first(ours):
            for start, end in spans:
                ours = ours[:start] + _numbers_first(ours[start:end]) + ours[end:]
            return ours

        return numbers_first if spans else None

    return _in_encodings(case, restorer_for) if _inputs(case) else None


def _partly_packed(java, descriptor):
    """Where Java wrote an unknown field as numbers of one wire type, then delimited."""
    for level in records.read(java, descriptor).levels():
        # Bytes do not show whether an extension was known when they were parsed.
        unknown = [r for r in level if r.known is None or r.known.isExtension()]
        for _, group in itertools.groupby(unknown, lambda record: record.number):
            run = list(itertools.dropwhile(lambda r: r.wire_type == DELIMITED, group))
            others = {record.wire_type for record in run} ^ {DELIMITED}
            if others in ({VARINT}, {FIXED32}, {FIXED64}):
                yield run[0].start, run[-1].end


def _numbers_first(data):
    reading = records.read(data, None)
    if reading.fault:
        return data
    ordered = sorted(reading.records, key=lambda r: r.wire_type == DELIMITED)
    return b"".join(data[record.start : record.end] for record in ordered)


def signalling_nan(case):
    def restorer_for(descriptor, java):
        places = [
            start + 2
            for record in records.read(java, descriptor).all_records()
            if record.known and schemas.kind_of(record.known) == "FLOAT"
            for start in range(record.value_start, record.end or 0, 4)
            if 0x7F800000
            < struct.unpack_from("<I", java, start)[0] % 2**31
            < 0x7FC00000
        ]

        def signalling(ours):
            return bytes(
                java[i] if i in places and byte == java[i] | 0x40 else byte
                for i, byte in enumerate(ours)
            )

        return signalling if places else None

    return _in_encodings(case, restorer_for) if _inputs(case) else None


def large_message(case):
    large = [data for data in _inputs(case) if len(data) > 4096]
    if not large:
        return None
    if method_of(case.step) == "getSerializedSize" and case.outcome.isdigit():
        # Only a bound: what is kept twice cannot outweigh what arrived.
        size, most = int(case.outcome), len(b"".join(large).replace(PADDING, b""))
        sizes = {str(size + extra) for extra in range(most) if size > 4096}
        return Prediction(leeway=lambda ours: case.outcome if ours in sizes else ours)

    def restorer_for(descriptor, java):
        def written_by_java(ours):
            name = descriptor.getFullName()
            for registry in ([], [steps.REGISTRY]):
                again = case.ask_java(parse_partial(name, ours, *registry))
                if again == f"{name} {java.hex()}":
                    return java
            return ours

        return written_by_java if len(java) > 4096 else None

    if case.step[0] == "deterministic":
        return None
    return _in_encodings(case, restorer_for)
