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
  private static final int GRID_BITS = 32;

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
    double[] filter = new double[m + 1];
    Arrays.fill(filter, 1);
    return new WindowWeights(k, overlaps(k, filter, letters, (int) Math.min(k, 2L * m)));
  }

  /**
   * Gapped k-mers give a least-squares estimate of each l-mer's count, to which a window adds by
   * its distance. The truncated filter ends before the first distance at which that is negative.
   */
  public static WindowWeights estimated(
      int l, int k, int mismatches, int letters, boolean truncated) {
    double[] filter =
        IntStream.rangeClosed(0, l)
            .mapToDouble(
                m ->
                    IntStream.rangeClosed(0, k).mapToDouble(n -> krawtchouk(l, letters, n, m)).sum()
                        / StrictMath.pow(letters, l))
            .takeWhile(share -> !truncated || share > 0)
            .toArray();
    double[] weights = overlaps(l, filter, letters, Math.min(l, mismatches));
    // On a grid, the weights add up without rounding, and so to the same in any order.
    double step = Math.scalb(1.0, Math.getExponent(weights[0]) - GRID_BITS);
    return new WindowWeights(
        l, Arrays.stream(weights).map(weight -> step * Math.rint(weight / step)).toArray());
  }

  private static double krawtchouk(int length, int letters, int order, int distance) {
    return IntStream.rangeClosed(0, order)
        .mapToDouble(
            j ->
                (j % 2 == 0 ? 1 : -1)
                    * StrictMath.pow(letters - 1, order - j)
                    * Binomial.choose(distance, j)
                    * Binomial.choose(length - distance, order - j))
        .sum();
  }

  /**
   * Returns, by the distance of two windows, the sum over all words of the product of their
   * filters.
   */
  private static double[] overlaps(int length, double[] filter, int letters, int furthest) {
    int reach = filter.length - 1;
    double[] weights = new double[furthest + 1];
    for (int d = 0; d < weights.length; d++) {
      // Where the windows differ, the word follows the first, the second, or neither.
      for (int first = 0; first <= Math.min(d, reach); first++) {
        for (int second = 0; first + second <= d && second <= reach; second++) {
          int neither = d - first - second;
          double ways =
              Binomial.choose(d, first)
                  * Binomial.choose(d - first, second)
                  * StrictMath.pow(Math.max(0, letters - 2), neither);
          for (int changed = 0; changed + neither + Math.max(first, second) <= reach; changed++) {
            weights[d] +=
                ways
                    * Binomial.choose(length - d, changed)
                    * StrictMath.pow(letters - 1, changed)
                    * filter[changed + neither + first]
                    * filter[changed + neither + second];
          }
        }
      }
    }
    return weights;
  }

  /**
   * Says whether the kernel is valid over this many letters, as it is if no eigenvalue is negative.
   */
  public boolean isValid(int letters) {
    return IntStream.rangeClosed(0, length)
        .allMatch(
            places ->
                IntStream.range(0, byDistance.length)
                        .mapToDouble(d -> byDistance[d] * krawtchouk(length, letters, d, places))
                        .sum()
                    >= 0);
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
