"""`com.google.protobuf.util`, apart from JsonFormat."""
