cimport cython

from jproto._native cimport c
from jproto._wire cimport codes

cdef class Layout

@cython.final
cdef class Field:
    cdef public int code, wire_type, bits
    cdef public bint repeated, packed, packable, is_message, is_number, is_float, is_map
    cdef public bint extension, required, counted, implicit, checks_utf8, keeps_raw_text, as_bytes
    cdef public bint deferred, plain_varint
    cdef public c.Index index, case_index, tag_size
    cdef public c.Long number, tag, oneof_bit
    cdef public Layout owner, linked
    cdef public Field converted, map_value
    cdef public dict numbers
    cdef public object closed_numbers, unset, plain_type, constants, list_class
    cdef public object check, key_order, cases, case, enum_class, facade
    cdef public object short_name, name, label, descriptor, type, kind, value_kind

    cpdef Layout link(self)

cdef class Layout:
    cdef public bint is_entry, message_set, extendable, like_cpp, generated, may_be_incomplete
    cdef public bint has_guests, is_leaf
    cdef public c.Index slot_count, extension_index, required_count
    cdef public tuple declared, ordered, branches, table, extended
    cdef public dict by_number, by_name, extensions
    cdef public Field unknown, map_key, map_value
    cdef public object message_class, builder_class, default, name, descriptor, facade
