package org.gramian.data.internal.expect;

import java.util.Arrays;
import java.util.Optional;
import org.gramian.internal.text.Numbers;

/**
 * The values other than zero that a feature had in training.
 *
 * @param least leaves out the lowest fiftieth, as the most does the highest
 * @param typical the geometric mean of their sizes
 */
public record Sizes(double least, double most, double typical) {
  /** Returns nothing unless there are different values. */
  static Optional<Sizes> of(double[] values) {
    double[] sorted = new double[values.length];
    int count = 0;
    for (double value : values) {
      if (value != 0) {
        sorted[count++] = value;
      }
    }
    sorted = Arrays.copyOf(sorted, count);
    Arrays.sort(sorted);
    if (sorted.length == 0
        || (sorted.length == values.length && sorted[0] == sorted[sorted.length - 1])) {
      return Optional.empty();
    }
    int tail = sorted.length / 50;
    double logarithm = meanLogarithm(sorted);
    return Optional.of(
            new Sizes(sorted[tail], sorted[sorted.length - 1 - tail], StrictMath.exp(logarithm)))
        .filter(sizes -> Double.isFinite(sizes.most - sizes.least + sizes.typical));
  }

  /** Takes one logarithm for each run of equal values. */
  private static double meanLogarithm(double[] sorted) {
    double sum = 0;
    double last = 0;
    for (int k = 0; k < sorted.length; k++) {
      last = k > 0 && sorted[k] == sorted[k - 1] ? last : StrictMath.log(Math.abs(sorted[k]));
      sum += last;
    }
    return sum / sorted.length;
  }

  /** Collects new values, to tell whether they are in another unit. */
  final class Tally {
    /** Percentages for shares are 100 times off, and drift is far less. */
    private static final double OTHER_UNIT = 50;

    /** So many ranges away, twice the size is enough. Later times are far, but hardly larger. */
    private static final double FAR_RANGES = 100;

    private static final double TAIL = 10;
    private static final double NEARLY_ALL = 0.9;
    private static final int LEAST_VALUES = 10;

    private long values;
    private long odd;
    private long outside;
    private long far;
    private double logarithms;

    void add(double value) {
      values += value != 0 ? 1 : 0;
      boolean beyond = value < least || value > most;
      // A long tail takes in some of the values of another unit.
      if (value != 0 && (beyond || Math.abs(value) > TAIL * typical)) {
        odd++;
        outside += beyond ? 1 : 0;
        far += Math.max(least - value, value - most) > FAR_RANGES * (most - least) ? 1 : 0;
        logarithms += Math.log(Math.abs(value));
      }
    }

    /** Says how the values differ from those of training, if that is more than data can drift. */
    Optional<String> fault() {
      if (values < LEAST_VALUES
          || (double) odd < NEARLY_ALL * (double) values
          || 2 * outside < values) {
        return Optional.empty();
      }
      double size = Math.exp(logarithms / (double) odd);
      return Math.max(size / typical, typical / size)
              >= (far == values && least < most ? 2 : OTHER_UNIT)
          ? Optional.of(
              "has values of about "
                  + Numbers.rounded(size, 3)
                  + " in size, but mostly ran from "
                  + Numbers.rounded(least, 3)
                  + " to "
                  + Numbers.rounded(most, 3)
                  + " in training. Give it in the same unit and scale.")
          : Optional.empty();
    }
  }
}
