package org.gramian.internal.run;

import java.lang.reflect.UndeclaredThrowableException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the turns of a loop on the calling thread and on whichever of a job's threads are free.
 * Loops may nest: an inner loop runs alone while the outer one keeps all threads busy, and gets
 * help as the outer one runs out of turns.
 */
public final class Workers implements AutoCloseable {
  /** The last turns of a loop usually end sooner than a sleeping thread would wake. */
  private static final long SPIN_NANOS = 100_000;

  private final int threads;
  private final AtomicInteger free;
  private final ExecutorService pool;

  public Workers(int threads) {
    this.threads = threads;
    this.free = new AtomicInteger(threads - 1);
    this.pool = Executors.newCachedThreadPool(task -> daemon(task, "gramian-worker"));
  }

  static Thread daemon(Runnable task, String name) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }

  /** Returns another thread's failure for this one to throw, or throws it if it is an error. */
  static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error e) {
      throw e;
    }
    return failure instanceof RuntimeException e ? e : new UndeclaredThrowableException(failure);
  }

  public int threads() {
    return threads;
  }

  /** Runs turns 0 to {@code count - 1}, and rethrows the failure of the earliest that failed. */
  public void forEach(int count, IntConsumer turn) {
    Loop loop = new Loop(count, turn);
    for (int helpers = 1; helpers < count && takeFreeThread(); helpers++) {
      pool.execute(Deadline.passedOn(() -> loop.work(free::incrementAndGet)));
    }
    loop.work(() -> {});
    await(loop.unfinished);
    loop.rethrowFailure();
  }

  /** Work on the items from {@code from} up to {@code to}. */
  @FunctionalInterface
  public interface Range {
    void run(int from, int to);
  }

  /** Gives each turn the next {@code most} of so many items. */
  public void forEachRange(int items, int most, Range range) {
    forEach((items + most - 1) / most, k -> range.run(k * most, Math.min(items, (k + 1) * most)));
  }

  private boolean takeFreeThread() {
    return free.getAndUpdate(count -> count > 0 ? count - 1 : count) > 0;
  }

  private void await(CountDownLatch unfinished) {
    long start = System.nanoTime();
    while (unfinished.getCount() > 0 && System.nanoTime() - start < SPIN_NANOS) {
      Thread.onSpinWait();
    }
    free.incrementAndGet();
    try {
      unfinished.await();
    } catch (InterruptedException e) {
      throw Interrupts.cancelled();
    } finally {
      free.decrementAndGet();
    }
  }

  /** Interrupts whatever still runs. */
  @Override
  public void close() {
    pool.shutdownNow();
  }

  private static final class Loop {
    private final int count;
    private final IntConsumer turn;
    private final AtomicInteger next = new AtomicInteger();
    private final CountDownLatch unfinished;
    private volatile int failedTurn = Integer.MAX_VALUE;
    private @Nullable Throwable failure;

    Loop(int count, IntConsumer turn) {
      this.count = count;
      this.turn = turn;
      this.unfinished = new CountDownLatch(count);
    }

    /**
     * Takes turns while there are any. It leaves before its last one counts as finished, or a loop
     * that follows at once would find no free thread.
     */
    void work(Runnable leave) {
      for (int index = take(leave); index < count; unfinished.countDown()) {
        try {
          if (index < failedTurn) {
            // Past a deadline every turn still starts, since it may have a result so far to give.
            Interrupts.checkInterrupt();
            turn.accept(index);
          }
        } catch (Throwable e) { // A kernel in another JVM language may throw checked exceptions.
          fail(index, e);
        }
        index = take(leave);
      }
    }

    private int take(Runnable leave) {
      int index = next.getAndIncrement();
      if (index >= count) {
        leave.run();
      }
      return index;
    }

    private synchronized void fail(int index, Throwable cause) {
      if (index < failedTurn) {
        failedTurn = index;
        failure = cause;
      }
    }

    synchronized void rethrowFailure() {
      if (failure != null) {
        throw unchecked(failure);
      }
    }
  }
}
