"""The names of the types that have a JSON form of their own."""

ANY = "google.protobuf.Any"
DURATION = "google.protobuf.Duration"
FIELD_MASK = "google.protobuf.FieldMask"
LIST_VALUE = "google.protobuf.ListValue"
NULL_VALUE = "google.protobuf.NullValue"
STRUCT = "google.protobuf.Struct"
TIMESTAMP = "google.protobuf.Timestamp"
VALUE = "google.protobuf.Value"
WRAPPERS = [
    f"google.protobuf.{kind}Value"
    for kind in "Bool Int32 UInt32 Int64 UInt64 String Bytes Float Double".split()
]
