"""The numbers of the binary format. `codes.pxd` repeats them as C constants."""

from typing import Final

# Wire types.
VARINT: Final = 0
I64: Final = 1
DELIMITED: Final = 2
START_GROUP: Final = 3
END_GROUP: Final = 4
I32: Final = 5

# Field types, numbered as in descriptor.proto; the last stands for unknown fields.
DOUBLE: Final = 1
FLOAT: Final = 2
INT64: Final = 3
UINT64: Final = 4
INT32: Final = 5
FIXED64: Final = 6
FIXED32: Final = 7
BOOL: Final = 8
STRING: Final = 9
GROUP: Final = 10
MESSAGE: Final = 11
BYTES: Final = 12
UINT32: Final = 13
ENUM: Final = 14
SFIXED32: Final = 15
SFIXED64: Final = 16
SINT32: Final = 17
SINT64: Final = 18
UNKNOWN: Final = 19

# The tags of a MessageSet's item: a group with an extension's number and its bytes.
ITEM_START: Final = 11
ITEM_NUMBER: Final = 16
ITEM_MESSAGE: Final = 26
ITEM_END: Final = 12

MAX_SIZE: Final = 0x7FFFFFFF
RECURSION_LIMIT: Final = 100
