from jproto._core cimport cast, required, storage
from jproto._core.record cimport Entries, Live, Record, Ties
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c

cpdef build(Record builder)
cpdef build_partial(Record builder)
cdef tuple hand_over(Record builder)
cpdef settled(item)
cdef Record snapshot(Record builder)
cdef int _take_snapshot(Record builder) except -1
cdef int _list_stale_parents(Record builder, list found) except -1
cdef bint _is_stale_parent(Record record) except -1
cdef tuple _closed(Record builder)
cdef frozen(Field field, opened)
cdef tuple _copied(Record builder)
cpdef settled_all(items)
cpdef view(Record record)
cpdef value_of(Record record, Field field)
cpdef close(Record builder, Field field)
