"""`com.google.protobuf.UnsafeByteOperations`."""

from jproto._wire.unsafe import UnsafeByteOperations as UnsafeByteOperations

unsafeWrap = UnsafeByteOperations.unsafeWrap
unsafeWriteTo = UnsafeByteOperations.unsafeWriteTo
