from jproto._core cimport building, cast, storage
from jproto._core.record cimport Record
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

cpdef int merge(Record builder, Record message) except -1
cpdef int merge_child(Record builder, Field field, Record message) except -1
cdef bint _has_content(Record builder, Field field) except -1
cdef int _merge_level(Record builder, Record message, list pending) except -1
cdef _merge_item(Record builder, Field field, item)
cpdef Record converted(Layout layout, Record message)
cdef int _convert_level(Record builder, Record message, list pending) except -1
cdef _item(Record parent, Field field, message, list pending)
cdef _child(Record parent, Field field, message, list pending)
