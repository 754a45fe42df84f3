from jproto._core.record cimport Record
from jproto._layout.layout cimport Field

cdef inline Record record(value):
    return <Record>value

cdef inline Field field(value):
    return <Field>value
