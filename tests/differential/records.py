"""Finds the fields and the first fault in wire bytes, without jproto's parser."""

from dataclasses import dataclass, field
from typing import NamedTuple

from differential import schemas
from support import wire_errors

VARINT, FIXED64, DELIMITED, START_GROUP, END_GROUP, FIXED32 = range(6)

LONG_TAG = "Protocol message contained an invalid tag (more than 32 bits)."

_WIDTHS = {FIXED64: 8, FIXED32: 4}


@dataclass
class Record:
    """One field. It spans `start:end`, and its value `value_start:end`."""

    number: int
    wire_type: int
    start: int
    value_start: int
    end: int | None = None
    """None if the fault is in this record."""
    known: object = None
    """The field's descriptor, unless Java keeps the record as an unknown field."""
    is_set_item: bool = False
    children: list = field(default_factory=list)


class Fault(NamedTuple):
    reason: str
    position: int
    """For a long tag its first byte, and for a long varint its tenth."""


class Reading(NamedTuple):
    records: list[Record]
    fault: Fault | None

    def levels(self):
        """The records of the message, and those of each message inside it."""
        levels = [self.records]
        for level in levels:
            levels += [record.children for record in level if record.children]
        return levels

    def all_records(self):
        return [record for level in self.levels() for record in level]

    def around_fault(self):
        """The records that hold the fault, from the outermost."""
        level = self.records
        while level and level[-1].end is None:
            yield level[-1]
            level = level[-1].children


def read(data, descriptor, *, extensions=True):
    """With no descriptor, every field is unknown."""
    reader, records = _Reader(data, extensions), []
    try:
        reader.message(records, descriptor, len(data))
    except _Malformed as error:
        return Reading(records, Fault(*error.args))
    return Reading(records, None)


class _Malformed(Exception):
    pass


class _Reader:
    def __init__(self, data, extensions):
        self._data, self._extensions, self._position = data, extensions, 0

    def message(self, records, descriptor, limit, group=None, strict_tags=True):
        is_set = descriptor and descriptor.getOptions().getMessageSetWireFormat()
        while self._position < limit:
            start = self._position
            number, wire_type = divmod(self._tag(limit, strict_tags), 8)
            if wire_type == END_GROUP:
                self._require(number == group, wire_errors.INVALID_END_TAG)
                return
            record = Record(number, wire_type, start, self._position)
            records.append(record)
            if is_set and (number, wire_type) == (1, START_GROUP):
                self._set_item(record, descriptor, limit)
            else:
                record.known = self._known(descriptor, number, wire_type)
                self._value(record, limit)
            record.end = self._position
        self._require(group is None, wire_errors.INVALID_END_TAG)

    def _known(self, descriptor, number, wire_type):
        for known in schemas.fields_of(descriptor) if descriptor else ():
            if known.getNumber() != number:
                continue
            packed = known.isPackable() and wire_type == DELIMITED
            fits = packed or wire_type == known.getLiteType().getWireType()
            if fits and (self._extensions or not known.isExtension()):
                return known
        return None

    def _value(self, record, limit):
        known = record.known
        is_message = known and schemas.kind_of(known) == "MESSAGE"
        child = known.getMessageType() if is_message else None
        if record.wire_type == START_GROUP:
            self.message(record.children, child, limit, record.number, bool(child))
        elif record.wire_type == DELIMITED:
            size = self._varint(limit) % 2**32
            self._require(size < 2**31, wire_errors.NEGATIVE_SIZE)
            record.value_start, end = self._position, self._position + size
            self._require(end <= limit, wire_errors.TRUNCATED)
            if child:
                self.message(record.children, child, end)
            elif known and known.isPackable():
                while self._position < end:
                    self._number(known.getLiteType().getWireType(), end)
            elif known and known.needsUtf8Check():
                text = self._data[self._position : end]
                self._require(is_utf8(text), wire_errors.INVALID_UTF8)
            self._position = end
        elif known and schemas.kind_of(known) == "ENUM":
            number = (self._varint(limit) + 2**31) % 2**32 - 2**31
            declared = known.getEnumType().findValueByNumber(number) is not None
            record.known = known if declared or schemas.is_open_enum(known) else None
        else:
            self._number(record.wire_type, limit)

    def _set_item(self, record, descriptor, limit):
        """Its number and its bytes come in either order, so the frame is read first."""
        record.is_set_item, frame, number, payload = True, [], 0, None
        self.message(frame, None, limit, group=1)
        end = self._position
        for part in frame:
            if (part.number, part.wire_type) == (2, VARINT):
                self._position = part.value_start
                number = self._varint(limit) % 2**32
            elif (part.number, part.wire_type) == (3, DELIMITED):
                payload = part
        record.known = self._known(descriptor, number, DELIMITED)
        if record.known and payload:
            self._position = payload.value_start
            self.message(record.children, record.known.getMessageType(), payload.end)
        self._position = end

    def _tag(self, limit, strict):
        start = self._position
        tag = self._varint(limit)
        self._require(tag % 2**32 >= 8, wire_errors.INVALID_TAG)
        if strict and (tag >= 2**32 or self._position - start > 5):
            raise _Malformed(LONG_TAG, start)
        return tag % 2**32

    def _number(self, wire_type, limit):
        if wire_type == VARINT:
            self._varint(limit)
            return
        self._require(wire_type in _WIDTHS, wire_errors.INVALID_WIRE_TYPE)
        self._position += _WIDTHS[wire_type]
        self._require(self._position <= limit, wire_errors.TRUNCATED)

    def _varint(self, limit):
        value = 0
        for shift in range(0, 70, 7):
            self._require(self._position < limit, wire_errors.TRUNCATED)
            byte = self._data[self._position]
            self._position += 1
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
        raise _Malformed(wire_errors.MALFORMED_VARINT, self._position - 1)

    def _require(self, condition, reason):
        if not condition:
            raise _Malformed(reason, self._position)


def is_utf8(data):
    return data.decode(errors="ignore").encode() == data
