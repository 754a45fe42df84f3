cimport cython

from jproto._core cimport cast, scalars, sizes, storage, tree
from jproto._core.record cimport Record, Run, Source
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

@cython.final
cdef class Writer:
    cdef object output
    cdef bint deterministic
    cdef list pending

    cdef inline bint may_copy(self, Source source, Layout layout) noexcept
    cdef inline c.Index message(self, Record message, c.Index pos, c.Index depth) except -1
    cdef c.Index fill(self, Record message, c.Index pos, c.Index depth) except -1
    cdef inline c.Index value(self, Field field, value, c.Index pos, c.Index depth) except -1
    cdef inline c.Index prefixed(self, Record message, c.Index pos, c.Index depth) except -1
    cdef c.Index set_item(self, Field field, item, c.Index pos, c.Index depth) except -1
    cdef c.Index collection(self, Field field, value, c.Index pos, c.Index depth) except -1
    cdef c.Index entries(self, Field field, dict entries, c.Index pos, c.Index depth) except -1
    cdef inline c.Index entry(self, Field field, Layout entry, key, value, c.Index pos, c.Index depth) except -1

cpdef bytes to_bytes(Record message, bint deterministic)
cdef list _sorted_keys(Field field, dict entries)
