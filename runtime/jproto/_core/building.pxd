from jproto._core cimport cast, required, storage, tree
from jproto._core.record cimport Entries, Live, Record
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c

cpdef build(Record builder)
cpdef build_partial(Record builder)
cdef hand_over(Record builder)
cpdef settled(item)
cdef Record snapshot(Record builder)
cdef bint _is_stale(Record builder) noexcept
cdef int _take_snapshot(Record builder, c.Index depth) except -1
cdef list _stale_below(Record root)
cdef Record _message(Record record, c.Index depth)
cdef _closed(Record builder, c.Index depth)
cdef frozen(Field field, opened)
cdef _copied(Record builder, c.Index depth)
cdef _settled_content(Field field, items, c.Index depth)
cpdef view(Record record)
cpdef value_of(Record record, Field field)
cpdef close(Record builder, Field field)
