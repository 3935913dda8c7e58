package org.gramian.internal.train;

import java.util.Arrays;
import java.util.List;
import org.gramian.Listener;
import org.gramian.internal.solver.Solver;

/** Adds up the progress of a model's problems, by their sizes, and passes it on now and then. */
public final class Progress {
  private static final long INTERVAL_NANOS = 100_000_000;

  private final Listener listener;
  private final double[] sizes;
  private final double[] fractions;
  private final double total;
  private double done;
  private long lastReport = System.nanoTime() - INTERVAL_NANOS;

  public Progress(Listener listener, List<Task> tasks) {
    this(listener, tasks.stream().mapToDouble(Task::size).toArray());
  }

  public Progress(Listener listener, double[] sizes) {
    this.listener = listener;
    this.sizes = sizes;
    this.fractions = new double[sizes.length];
    this.total = Arrays.stream(sizes).sum();
  }

  public Solver.Observer of(int problem) {
    return (fraction, gap) -> report(problem, fraction, gap);
  }

  public synchronized void finish(int problem) {
    advance(problem, 1);
  }

  private synchronized void report(int problem, double fraction, double gap) {
    advance(problem, Math.max(fraction, fractions[problem]));
    long now = System.nanoTime();
    if (now - lastReport >= INTERVAL_NANOS) {
      lastReport = now;
      listener.progress(Math.min(1, done / total), gap);
    }
  }

  private void advance(int problem, double fraction) {
    done += (fraction - fractions[problem]) * sizes[problem];
    fractions[problem] = fraction;
  }
}
