package org.gramian.pipeline;

import java.util.function.IntToDoubleFunction;
import org.gramian.data.internal.language.OpenWidths;

/**
 * The automatic search. It walks out from the defaults by factors of four until the score stops
 * rising, with the width outside and C inside so that kernel values are shared, and then looks
 * around the best point by factors of two.
 */
record Climb(
    Trials trials, Candidate start, OpenWidths widths, boolean variesC, boolean variesEpsilon) {
  private static final int FURTHEST = 12;

  /** A smaller share of the score is no reason to go on to slower fits. */
  private static final double LEAST_GAIN = 1e-3;

  void run() {
    int width =
        peak(
            !widths.isEmpty(),
            2,
            2,
            power -> {
              Candidate candidate = start.withKernel(widths.scaled(power));
              return trials.merit(
                  withC(candidate, peak(variesC, 2, 1, c -> trials.merit(withC(candidate, c)))));
            });
    if (variesEpsilon) {
      Candidate best = best();
      peak(
          true,
          1,
          1,
          power ->
              trials.merit(best.withEpsilon(Math.scalb(start.epsilon().orElseThrow(), power))));
    }
    Candidate centre = best();
    for (int step : widths.isEmpty() ? new int[] {0} : new int[] {0, -1, 1}) {
      for (int c = -1; c <= 1; c++) {
        trials.merit(withC(centre.withKernel(widths.scaled(width + step)), c));
      }
    }
  }

  private Candidate best() {
    return trials.best().map(trial -> trial.candidate).orElse(start);
  }

  private Candidate withC(Candidate candidate, int power) {
    return variesC ? candidate.withC(Math.scalb(candidate.c().orElseThrow(), power)) : candidate;
  }

  /**
   * Returns the best power of two that a walk up and then down from zero finds. The walk up ends
   * after two steps without a gain, and the walk down after {@code patience}.
   */
  private static int peak(boolean varies, int step, int patience, IntToDoubleFunction merit) {
    int best = 0;
    double highest = merit.applyAsDouble(0);
    for (int direction : varies ? new int[] {step, -step} : new int[0]) {
      int allowed = direction > 0 ? 2 : best > 0 ? 0 : patience;
      int misses = 0;
      for (int power = direction;
          misses < allowed && Math.abs(power) <= FURTHEST;
          power += direction) {
        double value = merit.applyAsDouble(power);
        misses = value > highest + LEAST_GAIN * Math.abs(highest) ? 0 : misses + 1;
        if (value > highest) {
          highest = value;
          best = power;
        }
      }
    }
    return best;
  }
}
