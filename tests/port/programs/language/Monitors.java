package language;

import java.util.ArrayList;
import java.util.List;

public class Monitors {
  private static int shared;
  private final List<Integer> slot = new ArrayList<>();
  private int count;

  synchronized void add() {
    int before = count;
    Thread.yield();
    count = before + one();
  }

  synchronized int one() {
    return 1;
  }

  static synchronized void addShared() {
    int before = shared;
    Thread.yield();
    shared = before + 1;
  }

  void put(int value) throws InterruptedException {
    synchronized (slot) {
      while (!slot.isEmpty()) {
        slot.wait();
      }
      slot.add(value);
      slot.notifyAll();
    }
  }

  int take() throws InterruptedException {
    synchronized (slot) {
      while (slot.isEmpty()) {
        slot.wait();
      }
      slot.notifyAll();
      return slot.remove(0);
    }
  }

  public static void main(String[] args) throws InterruptedException {
    Monitors monitors = new Monitors();
    List<Thread> threads = new ArrayList<>();
    for (int t = 1; t <= 3; t++) {
      int value = t;
      threads.add(
          new Thread(
              () -> {
                for (int i = 0; i < 50; i++) {
                  monitors.add();
                  addShared();
                  synchronized (Monitors.class) {
                    shared++;
                  }
                }
                try {
                  monitors.put(value);
                } catch (InterruptedException e) {
                  throw new IllegalStateException(e);
                }
              }));
    }
    threads.forEach(Thread::start);
    int sum = monitors.take() + monitors.take() + monitors.take();
    for (Thread thread : threads) {
      thread.join();
    }
    System.out.println(monitors.count + " " + shared + " " + sum);
  }
}
