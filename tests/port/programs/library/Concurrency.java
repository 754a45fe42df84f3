package library;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.util.concurrent.FutureCallback;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.SettableFuture;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

public class Concurrency {
  static void pool() throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(3);
    AtomicLong total = new AtomicLong();
    Map<Integer, Integer> counts = new ConcurrentHashMap<>();
    CountDownLatch done = new CountDownLatch(200);
    for (int i = 0; i < 200; i++) {
      int n = i;
      pool.execute(() -> { total.addAndGet(n); counts.merge(n % 3, 1, Integer::sum); done.countDown(); });
    }
    done.await();
    System.out.println(total + " " + new TreeMap<>(counts) + pool.submit(() -> "result").get());
    try {
      pool.submit(() -> { throw new IllegalStateException("boom"); }).get();
    } catch (ExecutionException e) {
      System.out.println(e.getMessage() + " " + e.getCause().getMessage());
    }
    CountDownLatch started = new CountDownLatch(1);
    Future<String> stuck = pool.submit(() -> {
      started.countDown();
      try {
        new CountDownLatch(1).await();
        return "released";
      } catch (InterruptedException e) {
        return "interrupted";
      }
    });
    started.await();
    try {
      stuck.get(1, MILLISECONDS);
    } catch (TimeoutException e) {
      System.out.println("still running " + pool.shutdownNow().size());
    }
    System.out.println(stuck.get() + pool.awaitTermination(1, HOURS) + pool.isTerminated());
    try {
      pool.execute(() -> {});
    } catch (RejectedExecutionException e) {
      System.out.println("rejected");
    }
  }

  static void schedule() throws Exception {
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    Future<?> late = timer.schedule(() -> System.out.println("never"), 1, HOURS);
    Semaphore ticks = new Semaphore(0);
    Future<?> repeating = timer.scheduleAtFixedRate(ticks::release, 0, 1, MILLISECONDS);
    ticks.acquire(3);
    System.out.println(timer.schedule(() -> 7, 2, MILLISECONDS).get() + " " + late.cancel(false) + late.isDone());
    timer.shutdown();
    System.out.println(timer.awaitTermination(1, HOURS) + " " + repeating.isCancelled());
  }

  static void handOver() throws Exception {
    BlockingQueue<Integer> queue = new ArrayBlockingQueue<>(1);
    Thread producer = new Thread(() -> {
      try {
        for (int i = 0; i < 3; i++) {
          queue.put(i);
        }
        Thread.sleep(3_600_000);
      } catch (InterruptedException e) {
        System.out.println(Thread.currentThread().getName() + " woke " + Thread.interrupted());
      }
    }, "producer");
    producer.start();
    System.out.println(queue.take() + " " + queue.take() + queue.take() + queue.poll(1, MILLISECONDS));
    producer.interrupt();
    producer.join();
    System.out.println(producer.isAlive() + " " + queue.offer(1) + queue.offer(2));
    ThreadLocal<String> local = ThreadLocal.withInitial(() -> Thread.currentThread().getName().isEmpty() ? "" : "first");
    System.out.println(local.get() + new CountDownLatch(1).await(1, MILLISECONDS));
  }

  static void futures() throws Exception {
    SettableFuture<Integer> source = SettableFuture.create();
    ListenableFuture<Integer> doubled = Futures.transform(source, n -> n * 2, MoreExecutors.directExecutor());
    ListenableFuture<List<Integer>> all = Futures.allAsList(doubled, Futures.immediateFuture(1));
    Futures.addCallback(all, new FutureCallback<List<Integer>>() {
      @Override public void onSuccess(List<Integer> values) { System.out.println(values); }
      @Override public void onFailure(Throwable error) { System.out.println(error); }
    }, MoreExecutors.directExecutor());
    System.out.println(all.isDone());
    boolean isFirst = source.set(4);
    System.out.println(isFirst + " " + source.set(5) + source.cancel(true) + all.get());
  }

  public static void main(String[] args) throws Exception {
    AtomicInteger counter = new AtomicInteger(Integer.MAX_VALUE);
    System.out.println(counter.incrementAndGet() + " " + counter.compareAndSet(Integer.MIN_VALUE, 1000) + counter.getAndDecrement());
    AtomicReference<String> cell = new AtomicReference<>();
    System.out.println(cell.compareAndSet(null, "a") + cell.updateAndGet(s -> s + "b") + new AtomicBoolean().getAndSet(true));
    pool();
    schedule();
    handOver();
    futures();
  }
}
