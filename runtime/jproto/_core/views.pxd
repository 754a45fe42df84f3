from jproto._core cimport building, storage
from jproto._core.record cimport Entries, Live, Record, Run
from jproto._layout.layout cimport Field
from jproto._native cimport c
from jproto._wire cimport codes

cpdef stored_list(Record record, Field field)
cdef get_list(Record record, Field field)
cdef get_or_builders(Record record, Field field)
cdef _view(items, convert)
cpdef stored_map(Record record, Field field)
cdef get_map(Record record, Field field)
cdef get_mutable(Record builder, Field field)
cdef _show(Field field, items)
cdef _copy(Field field, items)
cdef _adapted(items, convert)
