package org.gramian;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletionStage;

/**
 * What a job may use, and whom it reports to. None of this changes the result of an exact fit that
 * converges. A job also stops when its thread is interrupted: it throws {@link
 * java.util.concurrent.CancellationException} and leaves the interrupt flag set.
 */
public final class Resources {
  private final int threads;
  private final OptionalLong memory;
  private final Optional<Duration> timeLimit;
  private final Listener listener;

  private final Path spillFolder;
  private final Optional<CompletionStage<?>> stop;

  private Resources(
      int threads,
      OptionalLong memory,
      Optional<Duration> timeLimit,
      Listener listener,
      Path spillFolder,
      Optional<CompletionStage<?>> stop) {
    this.threads = threads;
    this.memory = memory;
    this.timeLimit = timeLimit;
    this.listener = listener;
    this.spillFolder = spillFolder;
    this.stop = stop;
  }

  /** Returns all cores, half of the free heap, no time limit and no listener. */
  public static Resources defaults() {
    return new Resources(
        Runtime.getRuntime().availableProcessors(),
        OptionalLong.empty(),
        Optional.empty(),
        Listener.SILENT,
        Path.of(System.getProperty("java.io.tmpdir")),
        Optional.empty());
  }

  /** Sets the most threads that work at once. */
  public Resources threads(int threads) {
    if (threads < 1) {
      throw new InputException("threads must be at least 1, but is " + threads + ".");
    }
    return new Resources(threads, memory, timeLimit, listener, spillFolder, stop);
  }

  /** Returns that number. */
  public int threads() {
    return threads;
  }

  /** Limits the bytes of cached kernel values. A budget that the heap cannot hold is lowered. */
  public Resources memory(long bytes) {
    if (bytes < 0) {
      throw new InputException("memory must not be negative, but is " + bytes + ".");
    }
    return new Resources(threads, OptionalLong.of(bytes), timeLimit, listener, spillFolder, stop);
  }

  /** Returns the budget in bytes, if one was set. */
  public OptionalLong memory() {
    return memory;
  }

  /**
   * Makes a fit return the model it has after this time, marked as not converged. That model has no
   * support vectors if the solver had not yet moved.
   *
   * <p>The time covers the whole fit, with the preparation of its kernel. Work that still runs a
   * second after the limit, or a twentieth of the limit if that is more, is cut off; only a call of
   * your own function always runs to its end. If the solver has not started by then, the fit throws
   * a {@link TimeLimitException}.
   */
  public Resources timeLimit(Duration limit) {
    if (limit.isNegative()) {
      throw new InputException("the time limit must not be negative, but is " + limit + ".");
    }
    return new Resources(threads, memory, Optional.of(limit), listener, spillFolder, stop);
  }

  /** Returns the time limit, if one was set. */
  public Optional<Duration> timeLimit() {
    return timeLimit;
  }

  /**
   * Ends a fit when this completes, as a time limit without any grace would. Unlike an interrupt,
   * that keeps the model so far.
   */
  public Resources stopOn(CompletionStage<?> signal) {
    return new Resources(threads, memory, timeLimit, listener, spillFolder, Optional.of(signal));
  }

  /** Returns that signal, if one was set. */
  public Optional<CompletionStage<?>> stop() {
    return stop;
  }

  /**
   * Sets where an approximate fit keeps the rows of a large file. The default is Java's temporary
   * folder.
   */
  public Resources spillFolder(Path folder) {
    return new Resources(threads, memory, timeLimit, listener, folder, stop);
  }

  /** Returns that folder. */
  public Path spillFolder() {
    return spillFolder;
  }

  /** Sets who hears of progress, choices and warnings. */
  public Resources listener(Listener listener) {
    return new Resources(threads, memory, timeLimit, listener, spillFolder, stop);
  }

  /** Returns that listener. */
  public Listener listener() {
    return listener;
  }
}
