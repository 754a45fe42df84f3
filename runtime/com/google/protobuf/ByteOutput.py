"""`com.google.protobuf.ByteOutput`."""

from jproto._wire.byte_output import ByteOutput as ByteOutput
