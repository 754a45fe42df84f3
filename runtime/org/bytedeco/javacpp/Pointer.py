"""`org.bytedeco.javacpp.Pointer`."""

from jproto._cpp.pointer import Pointer as Pointer
