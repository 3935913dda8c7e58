package org.gramian.internal.run;

import java.time.Duration;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.internal.text.Numbers;

/** One job's {@link Resources} made real: its threads, its deadline and its cache budget. */
public final class Run implements AutoCloseable {
  private static final double SHARED_TIME = 0.2;
  private static final long MEGABYTE = 1 << 20;

  private final long start = System.nanoTime();
  private final Resources resources;
  private final Workers workers;

  public Run(Resources resources) {
    this.resources = Deadline.rest(resources);
    this.workers = new Workers(resources.threads());
  }

  /** Runs a fit under its {@link Deadline}. */
  public static <V> V timed(Resources resources, Function<Run, V> fit) {
    return Deadline.within(
        resources,
        () -> {
          try (Run run = new Run(resources)) {
            return fit.apply(run);
          }
        });
  }

  /** Starts a silent run with a share of the time that is left. */
  public Run part(double share) {
    Resources silent = resources.listener(Listener.SILENT);
    return new Run(
        Double.isInfinite(secondsInAll())
            ? silent
            : silent.timeLimit(
                Duration.ofNanos((long) (1e9 * share * Math.max(0, secondsLeft())))));
  }

  public Workers workers() {
    return workers;
  }

  public Listener listener() {
    return resources.listener();
  }

  /** Returns the seconds until the time limit: negative past it, and infinite without one. */
  public double secondsLeft() {
    return secondsInAll() - (System.nanoTime() - start) / 1e9;
  }

  /** Returns the time limit in seconds, which is infinite without one. */
  public double secondsInAll() {
    return Deadline.secondsOf(resources);
  }

  /**
   * Returns the bytes that caches may take: at most half of the free heap, which leaves room for
   * the packed data and the garbage collector. Tells the listener if that is less than was asked.
   */
  public long cacheBudget() {
    Runtime heap = Runtime.getRuntime();
    long available = (heap.maxMemory() - heap.totalMemory() + heap.freeMemory()) / 2;
    long wanted = resources.memory().orElse(available);
    if (wanted > available) {
      listener()
          .note(
              "The memory budget was lowered from "
                  + Numbers.grouped(wanted / MEGABYTE)
                  + " MB to "
                  + Numbers.grouped(available / MEGABYTE)
                  + " MB, half of the free heap. Raise the JVM's -Xmx to use more.");
    }
    return Math.min(wanted, available);
  }

  @Override
  public void close() {
    workers.close();
  }

  /**
   * Returns the seconds that a task has left, if so many are yet to be solved, some of them at
   * once.
   */
  public DoubleSupplier clock(int tasksLeft, int together) {
    double reserve = secondsToLeave(tasksLeft, together);
    return () -> secondsLeft() - reserve;
  }

  /** Machines that never start spoil a vote, so the last part of the time is shared out evenly. */
  private double secondsToLeave(int tasksLeft, int together) {
    if (tasksLeft <= together || !Double.isFinite(secondsInAll())) {
      return 0;
    }
    double forLaterTasks = Math.max(0, secondsLeft()) * (tasksLeft - together) / tasksLeft;
    return Math.min(SHARED_TIME * secondsInAll(), forLaterTasks);
  }
}
