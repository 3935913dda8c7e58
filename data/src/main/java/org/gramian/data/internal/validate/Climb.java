package org.gramian.data.internal.validate;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.gramian.InputException;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.language.KernelPlan;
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

  void run() {
    int width =
        peak(
            widths.isPresent(),
            2,
            2,
            power -> {
              Options candidate = withWidth(start, power);
              return trials.merit(
                  scaled(
                      candidate,
                      Option.C,
                      peak(
                          open.contains(Option.C),
                          2,
                          1,
                          c -> trials.merit(scaled(candidate, Option.C, c)))));
            });
    for (Option<Double> option : open) {
      Options best = best();
      peak(
          !option.equals(Option.C),
          1,
          1,
          power -> power == 0 ? trials.merit(best) : meritIfPossible(best, option, power));
    }
    Options centre = best();
    for (int step : widths.isEmpty() ? new int[] {0} : new int[] {0, -1, 1}) {
      for (int c = -1; c <= 1; c++) {
        trials.merit(scaled(withWidth(centre, width + step), Option.C, c));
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

  private Options best() {
    return trials.best().map(Trials.Tried::options).orElse(start);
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
