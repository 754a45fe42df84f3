cdef object _item_of

cdef class TupleLike(list):
    pass
