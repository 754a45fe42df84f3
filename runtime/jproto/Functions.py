"""`Functions` and its static members."""

from jproto._jdk.functions import Functions as Functions

allOf = Functions.allOf
andThen = Functions.andThen
anyOf = Functions.anyOf
constant = Functions.constant
identity = Functions.identity
isEqual = Functions.isEqual
memoize = Functions.memoize
negate = Functions.negate
