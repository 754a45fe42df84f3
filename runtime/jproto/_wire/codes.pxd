cdef enum:
    VARINT = 0
    I64 = 1
    DELIMITED = 2
    START_GROUP = 3
    END_GROUP = 4
    I32 = 5

    DOUBLE = 1
    FLOAT = 2
    INT64 = 3
    UINT64 = 4
    INT32 = 5
    FIXED64 = 6
    FIXED32 = 7
    BOOL = 8
    STRING = 9
    GROUP = 10
    MESSAGE = 11
    BYTES = 12
    UINT32 = 13
    ENUM = 14
    SFIXED32 = 15
    SFIXED64 = 16
    SINT32 = 17
    SINT64 = 18
    UNKNOWN = 19

    ITEM_START = 11
    ITEM_NUMBER = 16
    ITEM_MESSAGE = 26
    ITEM_END = 12

    MAX_SIZE = 0x7FFFFFFF
    RECURSION_LIMIT = 100
