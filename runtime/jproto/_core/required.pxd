from jproto._core cimport cast, storage, tree
from jproto._core.record cimport Record, Run
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c

cpdef bint is_complete(Record root) except -1
cdef bint _has_required(Record message, list unchecked) except -1
cdef int _mark_complete(Record root) except -1
