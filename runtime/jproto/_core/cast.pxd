from jproto._core.record cimport Record

cdef inline Record record(value):
    return <Record>value
