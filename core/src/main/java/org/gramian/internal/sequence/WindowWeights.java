package org.gramian.internal.sequence;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.internal.count.Binomial;
import org.gramian.internal.run.Interrupts;

/**
 * A kernel that sums, over all pairs of one window from each sequence, a weight that depends only
 * on the number of places in which the two differ. The mismatch and gapped k-mer kernels are such.
 *
 * @param length the windows' length
 * @param byDistance the weights; beyond its end they are zero
 */
public record WindowWeights(int length, double[] byDistance) {
  public WindowWeights {
    if (!Arrays.stream(byDistance).allMatch(Double::isFinite)) {
      throw new InputException(
          "the kernel's values are beyond what a double can hold. Allow fewer gaps or mismatches.");
    }
  }

  /** Two windows share a gapped k-mer for each choice of k of the places in which they agree. */
  public static WindowWeights gapped(int l, int k, int mismatches) {
    return new WindowWeights(
        l,
        IntStream.rangeClosed(0, Math.min(mismatches, l - k))
            .mapToDouble(d -> Binomial.choose(l - d, k))
            .toArray());
  }

  /** The weight is the number of words over the alphabet that are within m of both windows. */
  public static WindowWeights mismatch(int k, int m, int letters) {
    double[] weights = new double[(int) Math.min(k, 2L * m) + 1];
    for (int d = 0; d < weights.length; d++) {
      // Where the windows differ, the word follows the first, the second, or neither.
      for (int first = 0; first <= Math.min(d, m); first++) {
        for (int second = 0; first + second <= d && second <= m; second++) {
          int neither = d - first - second;
          double ways =
              Binomial.choose(d, first)
                  * Binomial.choose(d - first, second)
                  * StrictMath.pow(Math.max(0, letters - 2), neither);
          for (int changed = 0; changed + neither + Math.max(first, second) <= m; changed++) {
            weights[d] +=
                ways * Binomial.choose(k - d, changed) * StrictMath.pow(letters - 1, changed);
          }
        }
      }
    }
    return new WindowWeights(k, weights);
  }

  /**
   * Returns the same kernel as a weight for each number of gaps: it is the sum, over all ways to
   * leave that many places out, of the pairs of windows that agree in the others.
   */
  double[] byGaps() {
    double[] weights = byDistance.clone();
    for (int d = weights.length - 1; d >= 0; d--) {
      for (int gaps = d + 1; gaps < weights.length; gaps++) {
        weights[d] -= weights[gaps] * Binomial.choose(length - d, gaps - d);
      }
    }
    return weights;
  }

  /** Returns the kernel's value for one pair, in the fastest way for their lengths and letters. */
  public double between(int[] x, int[] y) {
    LetterCodes codes = new LetterCodes(List.of(x, y));
    if (!Packing.isPossible(length, codes.bits())) {
      return alongDiagonals(x, y);
    }
    Packing packing = new Packing(length, codes.bits());
    long[] first = packing.windows(codes.of(x));
    long[] second = packing.windows(codes.of(y));
    double pairsPerWindow =
        (double) first.length * second.length / (1.0 + first.length + second.length);
    if (pairsPerWindow > 16 * GapPattern.count(this)) {
      return GapPattern.all(this, packing).stream()
          .mapToDouble(pattern -> pattern.between(first, second))
          .sum();
    }
    double[] weights = Arrays.copyOf(byDistance, length + 1);
    double sum = 0;
    for (long window : first) {
      Interrupts.check();
      sum += packing.sumByDistance(window, second, weights);
    }
    return sum;
  }

  /** Slides a pair of windows along each diagonal, which works for any length and any letters. */
  private double alongDiagonals(int[] x, int[] y) {
    double sum = 0;
    for (int offset = length - y.length; offset <= x.length - length; offset++) {
      Interrupts.check();
      int distance = 0;
      int run = 0;
      for (int i = Math.max(0, offset), j = i - offset; i < x.length && j < y.length; i++, j++) {
        if (x[i] < 0 || y[j] < 0) {
          distance = 0;
          run = 0;
          continue;
        }
        distance += x[i] != y[j] ? 1 : 0;
        if (++run > length) {
          distance -= x[i - length] != y[j - length] ? 1 : 0;
        }
        if (run >= length && distance < byDistance.length) {
          sum += byDistance[distance];
        }
      }
    }
    return sum;
  }
}
