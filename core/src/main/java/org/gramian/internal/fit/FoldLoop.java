package org.gramian.internal.fit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Stage;
import org.gramian.internal.run.Workers;

/** The one loop over folds: for cv, for each trial of a search, and for LIBSVM's tools. */
public final class FoldLoop {
  private final int folds;
  private final Resources resources;
  private final Set<String> notes = ConcurrentHashMap.newKeySet();
  private long foldStart = System.nanoTime();
  private Duration lastShare = Duration.ZERO;

  /** Fits one fold with these resources, and predicts the rows that it holds out. */
  @FunctionalInterface
  public interface Work<R> {
    R of(int fold, Resources share);
  }

  private FoldLoop(int folds, Resources resources) {
    this.folds = folds;
    this.resources = resources;
  }

  /**
   * Returns each fold's result. Errors name their fold, and each kind of note is heard once.
   *
   * @param together runs the folds at once; without it they take turns, and share out the time
   */
  public static <R> List<R> run(
      int folds, Resources resources, Optional<Workers> together, Work<R> work) {
    FoldLoop loop = new FoldLoop(folds, resources);
    List<R> results = new ArrayList<>(Collections.nCopies(folds, null));
    IntConsumer turn =
        fold -> {
          Resources share = together.isPresent() ? resources : loop.next(fold);
          results.set(fold, naming(fold, () -> work.of(fold, share)));
        };
    together.ifPresentOrElse(
        workers -> workers.forEach(folds, turn), () -> IntStream.range(0, folds).forEach(turn));
    return results;
  }

  /**
   * Names the fold in a complaint about its training rows. A subclass has named what is at fault.
   */
  public static <V> V naming(int fold, Supplier<V> work) {
    try {
      return work.get();
    } catch (InputException e) {
      throw e.getClass() != InputException.class
          ? e
          : new InputException(
              Message.of("while training without fold ", fold + 1, ": ", e.message()), e);
    }
  }

  /**
   * Of an even share of the time, it leaves as much for settling widths and for predicting as the
   * last fold took beyond its own, up to a half.
   */
  private Resources next(int fold) {
    long now = System.nanoTime();
    Duration overrun = Duration.ofNanos(now - foldStart).minus(lastShare);
    foldStart = now;
    Resources share =
        resources.listener(
            new Stage(
                resources.listener(),
                (double) fold / folds,
                (fold + 1.0) / folds,
                note -> notes.add(note.toString().replaceAll("[\\d,]+( rows?)?", ""))));
    Optional<Duration> even =
        Deadline.rest(resources).timeLimit().map(left -> left.dividedBy(folds - fold));
    if (even.isEmpty()) {
      return share;
    }
    Duration half = even.get().dividedBy(2);
    lastShare =
        overrun.isNegative()
            ? even.get()
            : overrun.compareTo(half) < 0 ? even.get().minus(overrun) : half;
    return share.timeLimit(lastShare);
  }
}
