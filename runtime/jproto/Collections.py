"""`Collections` and its static members."""

from jproto._jdk.collection_tools import Collections as Collections

binarySearch = Collections.binarySearch
disjoint = Collections.disjoint
frequency = Collections.frequency
max = Collections.max
min = Collections.min
reverse = Collections.reverse
reverseOrder = Collections.reverseOrder
shuffle = Collections.shuffle
sort = Collections.sort
swap = Collections.swap
unmodifiableCollection = Collections.unmodifiableCollection
unmodifiableList = Collections.unmodifiableList
unmodifiableMap = Collections.unmodifiableMap
unmodifiableSet = Collections.unmodifiableSet
