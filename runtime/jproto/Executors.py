"""`Executors` and its static members."""

from jproto._jdk.executors import Executors as Executors

newCachedThreadPool = Executors.newCachedThreadPool
newFixedThreadPool = Executors.newFixedThreadPool
newScheduledThreadPool = Executors.newScheduledThreadPool
newSingleThreadExecutor = Executors.newSingleThreadExecutor
newSingleThreadScheduledExecutor = Executors.newSingleThreadScheduledExecutor
