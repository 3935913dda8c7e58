package org.gramian.data.internal.libsvm;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The probabilities of a one-class machine, after Que and Lin (2025): a half at the value zero, and
 * a tenth more or less for each fifth of the training rows on that side.
 */
final class DensityMarks {
  private static final int EACH_SIDE = 5;

  private DensityMarks() {}

  /** Returns the middles of the ten bins, or none if a side has too few values. */
  static double[] of(double[] values) {
    double[] below = Arrays.stream(values).filter(value -> value < 0).sorted().toArray();
    double[] above = Arrays.stream(values).filter(value -> value >= 0).sorted().toArray();
    if (Math.min(below.length, above.length) < EACH_SIDE) {
      return new double[0];
    }
    double[] edges = new double[2 * EACH_SIDE + 1];
    for (int k = 0; k < EACH_SIDE; k++) {
      edges[k] = below[(int) ((long) k * below.length / EACH_SIDE)];
      edges[EACH_SIDE + 1 + k] = above[(int) ((k + 1L) * above.length / EACH_SIDE) - 1];
    }
    return IntStream.range(0, 2 * EACH_SIDE)
        .mapToDouble(k -> (edges[k] + edges[k + 1]) / 2)
        .toArray();
  }

  /** Returns the probability that a row with this value is a usual one. */
  static double probability(double[] marks, double value) {
    long passed = Arrays.stream(marks).filter(mark -> value >= mark).count();
    return Math.max(0.001, Math.min((double) passed / marks.length, 0.999));
  }
}
