package org.gramian.internal.run;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.gramian.Resources;
import org.gramian.TimeLimitException;
import org.jspecify.annotations.Nullable;

/**
 * The time limit of all that a thread does for a job, and that {@link Workers} do for that thread.
 *
 * <p>Solvers stop by themselves at the limit, between two rounds. What still runs a short grace
 * later is cut off, as all work is at a signal to stop: {@link Interrupts#check} then throws a
 * {@link TimeLimitException}, even from within one kernel value. Code that has a result so far
 * keeps it by {@link #attempt}.
 */
public final class Deadline {
  private static final double LEAST_GRACE_SECONDS = 1;
  private static final double GRACE_SHARE = 0.05;
  private static final long POLL_MILLIS = 20;
  private static final ThreadLocal<Deadline> CURRENT = new ThreadLocal<>();

  private final long start = System.nanoTime();
  private final double seconds;
  private final Optional<CompletionStage<?>> stop;

  /** A timer sets this, since reading the clock would take too long in the inner loops. */
  private volatile boolean cutOff;

  private Deadline(double seconds, Optional<CompletionStage<?>> stop) {
    this.seconds = seconds;
    this.stop = stop;
  }

  /** Runs a job under its time limit. A part of a larger job is under the limit of the whole. */
  public static <V> V within(Resources resources, Supplier<V> job) {
    double seconds = secondsOf(resources);
    return isSet()
        ? job.get()
        : run(seconds, Math.max(LEAST_GRACE_SECONDS, GRACE_SHARE * seconds), resources.stop(), job);
  }

  /** Runs work that is worthless unless it is whole, and so cuts it off without any grace. */
  public static <V> Optional<V> attemptWithin(double seconds, Supplier<V> work) {
    double left = Math.min(seconds, secondsLeft());
    return left > 0
        ? attempt(
            () ->
                run(left, 0, Optional.ofNullable(CURRENT.get()).flatMap(outer -> outer.stop), work))
        : Optional.empty();
  }

  /** Returns the result of some work, unless it is cut off. */
  public static <V> Optional<V> attempt(Supplier<V> work) {
    try {
      return Optional.of(work.get());
    } catch (TimeLimitException e) {
      return Optional.empty();
    }
  }

  /**
   * Runs another library's computation, which never checks the time. Under a deadline it gets a
   * thread of its own, where it runs to its end unheard if it is cut off.
   */
  public static <V> V watching(Supplier<V> computation) {
    if (!isSet()) {
      return computation.get();
    }
    Interrupts.check();
    FutureTask<V> task = new FutureTask<>(computation::get);
    Workers.daemon(task, "gramian-worker").start();
    while (true) {
      try {
        return task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException e) {
        check();
      } catch (InterruptedException e) {
        throw Interrupts.cancelled();
      } catch (ExecutionException e) {
        throw Workers.unchecked(e.getCause() != null ? e.getCause() : e);
      }
    }
  }

  /** Returns the same resources, with no more time than this thread's job has left. */
  public static Resources rest(Resources resources) {
    double left = secondsLeft();
    return left < secondsOf(resources)
        ? resources.timeLimit(Duration.ofNanos((long) (1e9 * Math.max(0, left))))
        : resources;
  }

  /** Says whether this thread's work may be cut off. */
  public static boolean isSet() {
    return CURRENT.get() != null;
  }

  /** Returns the time limit in seconds, which is infinite without one. */
  static double secondsOf(Resources resources) {
    return resources
        .timeLimit()
        .map(limit -> limit.toSeconds() + limit.toNanosPart() / 1e9)
        .orElse(Double.POSITIVE_INFINITY);
  }

  /** Says whether the limit and its grace are over. */
  public static boolean isCutOff() {
    Deadline deadline = CURRENT.get();
    return deadline != null && deadline.cutOff;
  }

  static void check() {
    if (isCutOff()) {
      throw new TimeLimitException();
    }
  }

  /** Returns a task that is under this thread's deadline on whichever thread it runs. */
  static Runnable passedOn(Runnable task) {
    Deadline deadline = CURRENT.get();
    return () -> {
      Deadline outer = replace(deadline);
      try {
        task.run();
      } finally {
        replace(outer);
      }
    };
  }

  private static double secondsLeft() {
    Deadline deadline = CURRENT.get();
    return deadline == null
        ? Double.POSITIVE_INFINITY
        : deadline.seconds - (System.nanoTime() - deadline.start) / 1e9;
  }

  private static <V> V run(
      double seconds, double grace, Optional<CompletionStage<?>> stop, Supplier<V> job) {
    if (Double.isInfinite(seconds) && stop.isEmpty()) {
      return job.get();
    }
    Deadline deadline = new Deadline(seconds, stop);
    Optional<Future<?>> alarm =
        Double.isInfinite(seconds)
            ? Optional.empty()
            : Optional.of(
                Timer.SHARED.schedule(
                    () -> deadline.cutOff = true,
                    (long) Math.ceil(1e9 * (seconds + grace)),
                    TimeUnit.NANOSECONDS));
    stop.ifPresent(signal -> signal.thenRun(() -> deadline.cutOff = true));
    Deadline outer = replace(deadline);
    try {
      return job.get();
    } finally {
      replace(outer);
      alarm.ifPresent(own -> own.cancel(false));
    }
  }

  private static @Nullable Deadline replace(@Nullable Deadline next) {
    Deadline earlier = CURRENT.get();
    if (next == null) {
      CURRENT.remove();
    } else {
      CURRENT.set(next);
    }
    return earlier;
  }

  /** Its thread lives only while some job has a time limit. */
  private static final class Timer {
    static final ScheduledThreadPoolExecutor SHARED =
        new ScheduledThreadPoolExecutor(1, task -> Workers.daemon(task, "gramian-deadline"));

    static {
      SHARED.setRemoveOnCancelPolicy(true);
      SHARED.setKeepAliveTime(1, TimeUnit.SECONDS);
      SHARED.allowCoreThreadTimeOut(true);
    }

    private Timer() {}
  }
}
