"""`Preconditions` and its static members."""

from jproto._jdk.preconditions import Preconditions as Preconditions

checkArgument = Preconditions.checkArgument
checkElementIndex = Preconditions.checkElementIndex
checkNotNull = Preconditions.checkNotNull
checkPositionIndex = Preconditions.checkPositionIndex
checkState = Preconditions.checkState
