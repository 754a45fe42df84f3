"""`ByteBuffer` and its static members."""

from jproto._jdk.buffers import ByteBuffer as ByteBuffer

allocate = ByteBuffer.allocate
wrap = ByteBuffer.wrap
