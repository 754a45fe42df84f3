cdef class Ordered:
    pass
