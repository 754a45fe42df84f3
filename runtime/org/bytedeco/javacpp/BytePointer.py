"""`org.bytedeco.javacpp.BytePointer`."""

from jproto._cpp.arrays import BytePointer as BytePointer
