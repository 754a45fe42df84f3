from jproto._core cimport cast, scalars, storage, tidy, tree
from jproto._core.record cimport Record, Run
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

cpdef c.Long size_of(Record message, c.Index depth) except -1
cpdef bint _is_measured(Record message) except -1
cdef int _measure(Record message, c.Index depth) except -1
cdef c.Long prefixed(c.Long size) noexcept
cdef c.Long value_size(Field field, value, c.Index depth) except -1
cdef c.Long _collection_size(Field field, value, c.Index depth) except -1
cdef c.Long entry_size(Layout entry, key, value, c.Index depth) except -1
cdef c.Long packed_size(Field field, items) except -1
cdef bytes unknown_bytes(Field field, pieces)
