from jproto._core cimport cast
from jproto._core.record cimport Entries, Live, Record, Run, Source, Ties
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

cdef object _BARE

cdef class _BlankEntry(Source):
    pass

cdef int _describe(Record record, Layout layout, slots) except -1
cdef Record new_message(Layout layout, slots)
cdef Record _builder(cls, Layout layout, slots, bint writable)
cpdef new_builder(Layout layout)
cdef Record new_scratch(Layout layout)
cdef int need_message(Record record) except -1
cdef int need_builder(Record record) except -1
cpdef to_builder(Record message)
cpdef new_default(Layout layout)
cdef int fill_entry(Layout layout, slots) except -1
cpdef layout_of(Record record)

cdef slots_of(Record record)
cdef load(slots, Field field)
cdef peek(slots, Field field)
cdef tuple fields_with(Layout layout, slots, tuple fields)
cpdef content(value)
cpdef held(Record record, Field field)
cpdef collection(Record record, Field field)
cpdef c.Index count(Record record, Field field) except -1
cpdef bint is_set(Record record, Field field) except -1
cpdef chosen(Record record, Field field)
cpdef list present(Record message)

cdef int edit(Record builder) except -1
cdef int put(slots, Field field, value) except -1
cpdef int store(Record builder, Field field, value) except -1
cdef int store_number(Record builder, Field field, c.Long number) except -1
cdef bint _is_zero(Field field, value) except -1
cdef int _choose(slots, Field field, bint is_set) except -1
cpdef list open_list(Record builder, Field field)
cpdef dict open_map(Record builder, Field field)
cdef int extend(Record builder, Field field, items) except -1
cpdef bint is_open(Record builder, Field field, entries) except -1
cpdef int clear(Record builder, Field field) except -1
cpdef int clear_all(Record builder) except -1

cpdef Record attach(Record parent, Record message)
cpdef live(Record builder, Field field)
cpdef child_builder(Record builder, Field field)
