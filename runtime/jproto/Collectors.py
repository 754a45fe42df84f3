"""`Collectors` and its static members."""

from jproto._java.collectors import Collectors as Collectors

averagingDouble = Collectors.averagingDouble
averagingInt = Collectors.averagingInt
averagingLong = Collectors.averagingLong
collectingAndThen = Collectors.collectingAndThen
counting = Collectors.counting
filtering = Collectors.filtering
flatMapping = Collectors.flatMapping
groupingBy = Collectors.groupingBy
joining = Collectors.joining
mapping = Collectors.mapping
maxBy = Collectors.maxBy
minBy = Collectors.minBy
onlyElement = Collectors.onlyElement
partitioningBy = Collectors.partitioningBy
reducing = Collectors.reducing
summarizingDouble = Collectors.summarizingDouble
summarizingInt = Collectors.summarizingInt
summarizingLong = Collectors.summarizingLong
summingDouble = Collectors.summingDouble
summingInt = Collectors.summingInt
summingLong = Collectors.summingLong
teeing = Collectors.teeing
toCollection = Collectors.toCollection
toImmutableList = Collectors.toImmutableList
toImmutableMap = Collectors.toImmutableMap
toImmutableSet = Collectors.toImmutableSet
toList = Collectors.toList
toMap = Collectors.toMap
toOptional = Collectors.toOptional
toSet = Collectors.toSet
toUnmodifiableList = Collectors.toUnmodifiableList
toUnmodifiableMap = Collectors.toUnmodifiableMap
toUnmodifiableSet = Collectors.toUnmodifiableSet
