# cython: nonecheck=False
"""One value that is no message: from checked input, its size, and onto the wire."""

from __future__ import annotations

from typing import Any

from jproto._layout.layout import Field
from jproto._native import c
from jproto._wire import codes, held_bytes, utf8
from jproto._wire.bytestring import ByteString

_BYTE_STRING: Any = ByteString


def read_number(field: Field, data: c.Bytes, pos: c.Index, end: c.Index) -> c.Long:
    """An integer or an enum."""
    if field.wire_type != codes.VARINT:
        return c.fixed64(data, pos) if field.bits == 64 else c.fixed32(data, pos)
    value: c.Long = c.varint(data, pos, end)
    if field.bits == 64:
        return c.unzigzag(value) if field.code == codes.SINT64 else value
    return c.unzigzag(c.uint32(value)) if field.code == codes.SINT32 else c.int32(value)


def read(field: Field, data: c.Bytes, pos: c.Index, end: c.Index) -> Any:
    """The value that fills this range, which leaves out a length."""
    code: c.Long = field.code
    if field.is_number:
        return read_number(field, data, pos, end)
    if field.as_bytes:
        return data[pos:end]
    if code == codes.STRING:
        if field.checks_utf8 or c.is_utf8(data, pos, end):
            return c.text(data, pos, end)
        decode = utf8.text_of if field.keeps_raw_text else utf8.decode_lossy
        return decode(data[pos:end])
    if code == codes.BYTES:
        return held_bytes.hold(_BYTE_STRING, data[pos:end])
    if code == codes.DOUBLE:
        return c.double_of(c.fixed64(data, pos))
    if code == codes.FLOAT:
        return c.float_of(c.fixed32(data, pos))
    return c.varint(data, pos, end) != 0


def _varint(field: Field, number: c.Long) -> c.Long:
    if field.code == codes.UINT32:
        return c.uint32(number)
    if field.code == codes.SINT32 or field.code == codes.SINT64:
        return c.zigzag(number)
    return number


def _content(field: Field, value: Any) -> bytes:
    if field.as_bytes:
        return value  # type: ignore[no-any-return]
    return held_bytes.flat(value) if field.code == codes.BYTES else utf8.bytes_of(value)


# Sizes and what is written leave out the tag.


def number_size(field: Field, number: c.Long) -> c.Long:
    if field.wire_type == codes.VARINT:
        return c.varint_size(_varint(field, number))
    return field.bits >> 3


def size(field: Field, value: Any) -> c.Long:
    if field.is_number:
        return number_size(field, value)
    if field.wire_type != codes.DELIMITED:
        return 8 if field.code == codes.DOUBLE else 4 if field.is_float else 1
    length: c.Index = c.text_size(value)
    if length < 0:
        length = len(_content(field, value))
    return c.varint_size(length) + length


def write_number(field: Field, number: c.Long, output: Any, pos: c.Index) -> c.Index:
    if field.wire_type == codes.VARINT:
        return c.put_varint(output, pos, _varint(field, number))
    if field.bits == 64:
        return c.put_fixed(output, pos, number, 8)
    return c.put_fixed(output, pos, number, 4)


def write(field: Field, value: Any, output: Any, pos: c.Index) -> c.Index:
    if field.is_number:
        return write_number(field, value, output, pos)
    if field.code == codes.DOUBLE:
        return c.put_fixed(output, pos, c.double_bits(value), 8)
    if field.code == codes.FLOAT:
        return c.put_fixed(output, pos, c.float_bits(value), 4)
    if field.code == codes.BOOL:
        return c.put_varint(output, pos, value is True)
    length: c.Index = c.text_size(value)
    if length >= 0:
        return c.put_text(output, c.put_varint(output, pos, length), value, length)
    data: bytes = _content(field, value)
    return c.put_bytes(output, c.put_varint(output, pos, len(data)), data, 0, len(data))
