"""Threads, latches, atomics, futures and executors."""

from __future__ import annotations

from protoc_gen_jproto._port.library.shorthand import GUAVA, each, nullable, ours
from protoc_gen_jproto._port.rows import Class

_JDK, _GUAVA = "java.util.concurrent", f"{GUAVA}.util.concurrent"
_ATOMIC = "set compareAndSet getAndUpdate updateAndGet accumulateAndGet toString"
_COUNTER = f"""
    new get getAndSet {_ATOMIC} getAndAdd addAndGet getAndIncrement getAndDecrement
    incrementAndGet decrementAndGet
    """
_FUTURE = ours("Future", "get cancel isDone isCancelled", parameters=1)
_SERVICE = ours(
    "ExecutorService",
    """
    submit/1 invokeAll/1 schedule/3 scheduleAtFixedRate/4 scheduleWithFixedDelay/4
    shutdown shutdownNow isShutdown isTerminated awaitTermination/2
    """,
)
_LOCK = Class(
    "@threading.RLock",
    "@typing:Any",
    members={
        "new/0": "@threading.RLock()",
        "lock": "$this.acquire()",
        "tryLock/0": "$this.acquire(blocking=False)",
        "unlock": "$this.release()",
    },
)

CLASSES: dict[str, Class] = {
    "java.lang.Thread": ours(
        "Thread",
        """
        new() new(Runnable) new(Runnable,String) currentThread sleep/1 interrupted run
        start join/0 join/1 interrupt isInterrupted isAlive getName setName isDaemon
        setDaemon
        """,
        {"new(String)": "@jproto:Thread(None, $0)", "yield": "@jproto:Thread.yield_()"},
        extendable=True,
    ),
    "java.lang.ThreadLocal": ours(
        "ThreadLocal", "new withInitial get set remove", parameters=1, extendable=True
    ),
    f"{_JDK}.TimeUnit": ours(
        "TimeUnit",
        """
        .NANOSECONDS .MICROSECONDS .MILLISECONDS .SECONDS .MINUTES .HOURS .DAYS convert/2
        toNanos toMicros toMillis toSeconds toMinutes toHours toDays valueOf values
        """,
        {
            "sleep": "@jproto:Thread.sleep(max($this.toMillis($0), 0))",
            "convert/1": "$this.convert($0.toNanos(), @jproto:TimeUnit.NANOSECONDS)",
        },
    ),
    f"{_JDK}.CountDownLatch": ours(
        "CountDownLatch", "new countDown getCount", {"await": "$this.await_($args)"}
    ),
    f"{_JDK}.Semaphore": ours(
        "Semaphore",
        "new/1 acquire release availablePermits tryAcquire/0 tryAcquire/2",
    ),
    f"{_JDK}.locks.Lock": _LOCK,
    f"{_JDK}.locks.ReentrantLock": _LOCK,
    f"{_JDK}.atomic.AtomicInteger": ours(
        "AtomicInteger", _COUNTER, each("intValue longValue", "$this.get()")
    ),
    f"{_JDK}.atomic.AtomicLong": ours(
        "AtomicLong",
        _COUNTER,
        {"longValue": "$this.get()", "intValue": "@jproto.lang:int32($this.get())"},
    ),
    f"{_JDK}.atomic.AtomicBoolean": ours(
        "AtomicBoolean", f"new get getAndSet {_ATOMIC}"
    ),
    f"{_JDK}.atomic.AtomicReference": ours(
        "AtomicReference", f"new {_ATOMIC}", nullable("get getAndSet"), parameters=1
    ),
    f"{_JDK}.Future": _FUTURE,
    f"{_JDK}.ScheduledFuture": _FUTURE,
    f"{_GUAVA}.ListenableFuture": ours("Future", "addListener", parameters=1),
    f"{_GUAVA}.SettableFuture": ours(
        "SettableFuture", "create set setException", parameters=1
    ),
    f"{_GUAVA}.FutureCallback": ours(
        "FutureCallback", "onSuccess onFailure", parameters=1, extendable=True
    ),
    f"{_GUAVA}.Futures": ours(
        "Futures",
        "immediateFuture immediateFailedFuture addCallback transform",
        {"allAsList": "@jproto:Futures.allAsList($0)"},
    ),
    f"{_JDK}.Executor": Class(annotation="@jproto:Executor", same="execute"),
    f"{_JDK}.ExecutorService": _SERVICE,
    f"{_JDK}.ScheduledExecutorService": _SERVICE,
    f"{_GUAVA}.ListeningExecutorService": _SERVICE,
    f"{_GUAVA}.ListeningScheduledExecutorService": _SERVICE,
    f"{_JDK}.Executors": ours(
        "Executors",
        """
        newFixedThreadPool/1 newScheduledThreadPool/1 newSingleThreadExecutor/0
        newSingleThreadScheduledExecutor/0 newCachedThreadPool/0
        """,
    ),
    f"{_GUAVA}.MoreExecutors": ours(
        "MoreExecutors", "directExecutor listeningDecorator"
    ),
}
