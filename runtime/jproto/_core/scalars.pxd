from jproto._layout.layout cimport Field
from jproto._native cimport c
from jproto._wire cimport codes, held_bytes

cdef object _BYTE_STRING

cdef c.Long read_number(Field field, c.Bytes data, c.Index pos, c.Index end) noexcept
cdef read(Field field, c.Bytes data, c.Index pos, c.Index end)
cdef c.Long _varint(Field field, c.Long number) noexcept
cdef bytes _content(Field field, value)
cdef c.Long number_size(Field field, c.Long number) noexcept
cdef c.Long size(Field field, value) except -1
cdef c.Index write_number(Field field, c.Long number, output, c.Index pos) noexcept
cdef c.Index write(Field field, value, output, c.Index pos) except -1
