"""`Futures` and its static members."""

from jproto._jdk.futures import Futures as Futures

addCallback = Futures.addCallback
allAsList = Futures.allAsList
immediateFailedFuture = Futures.immediateFailedFuture
immediateFuture = Futures.immediateFuture
transform = Futures.transform
