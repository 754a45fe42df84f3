"""`org.bytedeco.javacpp.PointerScope`."""

from jproto._cpp.scope import PointerScope as PointerScope

getInnerScope = PointerScope.getInnerScope
getScopeIterator = PointerScope.getScopeIterator
