package org.gramian.data.internal.validate;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.gramian.InputException;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;

/**
 * The automatic search. It walks out from the defaults by factors of four until the score stops
 * rising, with the widths outside and C inside so that kernel values are shared. It walks along any
 * other option by factors of two, and then looks around the best point.
 *
 * @param widths gives the kernel whose open parameters are 2 to some power times the usual ones
 * @param open the options to vary
 */
record Climb(
    Trials trials,
    Options start,
    Optional<IntFunction<KernelPlan>> widths,
    List<Option<Double>> open) {
  private static final int FURTHEST = 12;

  /** A smaller share of the score is no reason to go on to slower fits. */
  private static final double LEAST_GAIN = 1e-3;

  /** Returns those of a candidate's numbers that the user left to the search. */
  static List<Option<Double>> open(Fitting fitting, Options candidate) {
    return Learners.numbers(candidate.get(Learners.LEARNER)).stream()
        .filter(option -> option.isSearched() && !fitting.wasGiven(option))
        .toList();
  }

  /** Walks along C alone, and no further than the score rises. */
  void alongC() {
    alongC(start, 1);
  }

  private Options alongC(Options from, int patience) {
    return scaled(
        from,
        Option.C,
        peak(
            open.contains(Option.C), 2, patience, 1, c -> trials.merit(scaled(from, Option.C, c))));
  }

  void run() {
    int width =
        peak(
            widths.isPresent(), 2, 2, 2, power -> trials.merit(alongC(withWidth(start, power), 2)));
    Options best = alongC(withWidth(start, width), 2);
    for (Option<Double> option : open) {
      Options from = best;
      int power =
          peak(!option.equals(Option.C), 1, 2, 1, step -> meritIfPossible(from, option, step));
      best = scaled(from, option, power);
    }
    for (int step : widths.isEmpty() ? new int[] {0} : new int[] {0, -1, 1}) {
      for (int c = -1; c <= 1; c++) {
        trials.merit(scaled(withWidth(best, width + step), Option.C, c));
      }
    }
  }

  /** A walk may go past what an option or the classes allow, as that of ν does. */
  private double meritIfPossible(Options from, Option<Double> option, int power) {
    try {
      return trials.merit(scaled(from, option, power));
    } catch (InputException impossible) {
      return Double.NEGATIVE_INFINITY;
    }
  }

  private Options withWidth(Options candidate, int power) {
    return widths
        .map(kernel -> candidate.with(Recipe.KERNEL, kernel.apply(power)))
        .orElse(candidate);
  }

  private Options scaled(Options candidate, Option<Double> option, int power) {
    return open.contains(option)
        ? candidate.with(option, Math.scalb(candidate.get(option), power))
        : candidate;
  }

  /**
   * Returns the best power of two that a walk up and then down from zero finds. The walk up ends
   * after {@code up} steps without a gain, and the walk down after {@code down}.
   */
  private static int peak(boolean varies, int step, int up, int down, IntToDoubleFunction merit) {
    int best = 0;
    double highest = merit.applyAsDouble(0);
    for (int direction : varies ? new int[] {step, -step} : new int[0]) {
      int allowed = direction > 0 ? up : best > 0 ? 0 : down;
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
