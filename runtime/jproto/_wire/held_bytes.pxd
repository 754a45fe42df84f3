from jproto._native cimport c

cdef class HeldBytes:
    cdef readonly object _data

cpdef hold(cls, data)
cdef bytes flat(HeldBytes held)
