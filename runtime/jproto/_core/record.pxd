cimport cython

from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c

cdef class Source
cdef class Ties

# c.h allocates and frees it, and so repeats this layout.
cdef class Record:
    cdef object __weakref__
    cdef Layout _layout
    cdef object _slots
    cdef Source _source
    cdef Ties _above, _ties
    cdef Record _snapshot
    cdef int _start, _end, _size, _hash
    cdef unsigned char _is_builder, _tidy, _complete, _writable, _has_open, _has_live

cdef class Ties:
    cdef Ties above
    cdef bint stale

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
    cdef object items, shown
    cdef bytes marks
    cdef c.Long cursor

cdef class Source:
    cdef bytes data
    cdef bint tidy, complete, has_maps
    cdef c.Index untidy_at
    cdef object extensions, group_ends

    cdef open(self, Record message)
    cdef items(self, Run run)
