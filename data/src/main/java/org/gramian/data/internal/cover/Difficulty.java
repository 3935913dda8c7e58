package org.gramian.data.internal.cover;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import org.gramian.internal.arithmetic.Dense;

/**
 * How large a regression's error is likely to be at a row: a blend of a constant, the held-out
 * errors of the training rows around it, and its distance from them.
 *
 * @param errors the size of each known row's, or negative if it was never held out
 * @param typical their mean
 * @param neighbours how many rows count as around one
 * @param blend the factors on the three signs
 */
public record Difficulty(double[] errors, double typical, int neighbours, double[] blend) {
  public static final int SIGNS = 3;

  /** Fewer neighbours would follow the noise of single errors. */
  private static final int LEAST_NEIGHBOURS = 15;

  /** The typical error counts as so many more neighbours. */
  private static final int PRIOR = 2;

  /**
   * The errors of the nearest one in so many are passed over. A training row had a part in those,
   * as no new row will have.
   */
  private static final int SKIPPED = 5;

  /** The distance is the mean over so many. */
  private static final int CLOSEST = 3;

  /**
   * The share of a typical row's difficulty that the constant and the distance have at least. The
   * held-out rows say little of rows far from them all.
   */
  private static final double LEAST_SHARE = 0.05;

  private static final int ROUNDS = 200;

  /**
   * Caps the errors, so that one wild target does not widen the intervals all around it. Rows that
   * belong together err alike, and so count as one neighbour.
   */
  static Difficulty unblended(double[] errors, double rowsOfUnit) {
    int neighbours =
        (int)
            Math.min(
                errors.length,
                rowsOfUnit * Math.max(LEAST_NEIGHBOURS, Math.sqrt(errors.length / rowsOfUnit)));
    double[] sorted = Arrays.stream(errors).filter(error -> error >= 0).sorted().toArray();
    double cap = 2 * sorted[(int) (0.98 * (sorted.length - 1))];
    double typical =
        Arrays.stream(sorted).map(error -> Math.min(cap, error)).average().orElseThrow();
    return new Difficulty(
        Arrays.stream(errors).map(error -> Math.min(cap, error)).toArray(),
        typical,
        neighbours,
        new double[] {1, 0, 0});
  }

  /** Takes a row's squared distances to the known ones, and which of those count. */
  double[] signs(double[] squares, IntPredicate allowed) {
    int[] near = Neighbours.nearest(squares, neighbours, allowed);
    DoubleSummaryStatistics around =
        Arrays.stream(near)
            .skip(neighbours / SKIPPED)
            .mapToDouble(row -> errors[row])
            .filter(error -> error >= 0)
            .summaryStatistics();
    return new double[] {
      1,
      (around.getSum() + PRIOR * typical) / (double) (around.getCount() + PRIOR),
      Arrays.stream(near)
          .limit(CLOSEST)
          .mapToDouble(row -> Math.sqrt(squares[row]))
          .average()
          .orElse(0)
    };
  }

  double of(double[] signs) {
    return Dense.dot(blend, signs);
  }

  /**
   * Returns the blend under which the errors are likeliest, if they follow Laplace's law. Each
   * round raises that likelihood.
   *
   * @param rows those that were held out, each with its signs
   */
  Difficulty blended(int[] rows, List<double[]> signs) {
    double[] even = new double[SIGNS];
    for (int s = 0; s < SIGNS; s++) {
      int sign = s;
      double mean = signs.stream().mapToDouble(own -> own[sign]).average().orElseThrow();
      even[s] = mean > 0 ? typical / mean : 0;
    }
    double[] factors = Dense.times(1.0 / SIGNS, even);
    for (int round = 0; round < ROUNDS && typical > 0; round++) {
      double[] wanted = new double[SIGNS];
      double[] given = new double[SIGNS];
      for (int k = 0; k < rows.length; k++) {
        double scale = Dense.dot(factors, signs.get(k));
        Dense.addMultiple(errors[rows[k]] / scale / scale, signs.get(k), wanted);
        Dense.addMultiple(1 / scale, signs.get(k), given);
      }
      Arrays.setAll(
          factors,
          s ->
              given[s] > 0
                  ? Math.max(
                      s == 1 ? 0 : LEAST_SHARE * even[s],
                      factors[s] * Math.sqrt(wanted[s] / given[s]))
                  : 0);
    }
    return typical > 0 ? new Difficulty(errors, typical, neighbours, factors) : this;
  }
}
