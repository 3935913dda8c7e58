package org.gramian.pipeline;

import java.time.Duration;
import org.gramian.Resources;
import org.gramian.internal.run.Deadline;

/** Shares what is left of a time limit among the folds that are still to come. */
final class FoldClock {
  private int foldsLeft;
  private long foldStart = System.nanoTime();
  private Duration lastShare = Duration.ZERO;

  FoldClock(int folds) {
    this.foldsLeft = folds;
  }

  /**
   * Returns the resources for the next fold's fit. It leaves as much time for settling widths and
   * for predicting as the last fold took beyond its share, up to half of its own.
   */
  Resources next(Resources resources) {
    long now = System.nanoTime();
    Duration overrun = Duration.ofNanos(now - foldStart).minus(lastShare);
    foldStart = now;
    int folds = foldsLeft--;
    return Deadline.rest(resources)
        .timeLimit()
        .map(
            left -> {
              Duration even = left.dividedBy(folds);
              Duration half = even.dividedBy(2);
              lastShare =
                  overrun.isNegative()
                      ? even
                      : overrun.compareTo(half) < 0 ? even.minus(overrun) : half;
              return resources.timeLimit(lastShare);
            })
        .orElse(resources);
  }
}
