cimport cython

from jproto._core cimport cast, storage
from jproto._core.record cimport Entries, Record, Source
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

cdef class _Unread(Source):
    pass

cdef Source _UNREAD

@cython.final
cdef class Cell(Record):
    cdef public object arena, handle, refusal
    cdef public c.Index holders, size
    cdef public bint constant

    cpdef int check_alive(self) except -1
    cpdef int check_writable(self) except -1
    cpdef int become(self, Record message) except -1

cpdef Cell new_cell(Record message, arena, c.Index holders)
cpdef list cells_in(value)
cpdef Cell readable(record, Field field)
cpdef Cell writable(record, Field field)
cdef held(Cell cell, Field field)
cdef rival(Cell cell, Field field)
cpdef Cell new_child(Cell cell, Record message)
cpdef Cell thawed(Cell cell, Field field, place)
cdef Cell _thawed(Cell cell, Field field, place)
cpdef snapshot(Cell root, bint measures)
cdef Record _begin(Cell cell, bint measures, list pending)
cdef int _freeze(Record message, bint measures, list pending) except -1
cdef _frozen(Field field, value, bint measures, list pending)
cpdef int lend(Cell cell, Field field, data) except -1
