"""`org.bytedeco.javacpp.IntPointer`."""

from jproto._cpp.arrays import IntPointer as IntPointer
