"""`org.bytedeco.javacpp.PointerScope`."""

from jproto._cpp.scope import PointerScope as PointerScope
