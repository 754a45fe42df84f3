"""`Thread` and its static members."""

from jproto._jdk.threads import Thread as Thread

currentThread = Thread.currentThread
interrupted = Thread.interrupted
sleep = Thread.sleep
yield_ = Thread.yield_
