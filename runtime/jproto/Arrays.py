"""`Arrays` and its static members."""

from jproto._jdk.arrays import Arrays as Arrays

arraycopy = Arrays.arraycopy
binarySearch = Arrays.binarySearch
copyOf = Arrays.copyOf
copyOfRange = Arrays.copyOfRange
equals = Arrays.equals
fill = Arrays.fill
hashCode = Arrays.hashCode
sort = Arrays.sort
toString = Arrays.toString
