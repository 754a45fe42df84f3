cimport cython

from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c

cdef class Source
cdef class Ties

cdef class Record:
    cdef Layout _layout
    cdef tuple _slots
    cdef Source _source
    cdef Ties _ties
    cdef int _start, _end, _size, _hash
    cdef unsigned char _is_builder, _tidy, _complete, _writable, _has_open
    cdef object __weakref__

cdef class Ties:
    cdef Ties above
    cdef Record snapshot
    cdef bint has_children, stale

@cython.final
cdef class Live:
    cdef readonly object content

@cython.final
cdef class Entries:
    cdef readonly dict by_key
    cdef public object view, reflected

@cython.final
cdef class Run:
    cdef Source source
    cdef Field field
    cdef c.Index start, end, count
    cdef object items
    cdef bytes marks

cdef class Source:
    cdef bytes data
    cdef bint tidy, complete, has_maps

    cdef tuple open(self, Record message)
    cdef bint is_tidy(self, Record message) except -1
    cdef items(self, Run run)
    cdef item(self, Run run, c.Index index)
