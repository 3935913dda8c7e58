package org.gramian.internal.sequence;

import java.util.List;
import org.gramian.internal.count.Binomial;

/**
 * Weighted sequences folded into one weight for every possible window, so that a new sequence costs
 * one look-up a window. The kernel depends only on the exclusive or of two windows, so spreading
 * each window over its neighbours is a product between two Walsh-Hadamard transforms.
 */
final class WindowTable {
  /** Enough for eleven letters of DNA, in 32 MB. */
  static final int MOST_BITS = 22;

  private final double[] weights;

  WindowTable(
      WindowWeights kernel, Packing packing, List<long[]> sequences, double[] coefficients) {
    this(eigenvalues(kernel, packing), packing, sequences, coefficients);
  }

  /**
   * Takes the factor for the terms of the transform, by the number of places that they depend on.
   */
  WindowTable(
      double[] eigenvalues, Packing packing, List<long[]> sequences, double[] coefficients) {
    weights = new double[1 << (packing.length() * packing.bits())];
    for (int s = 0; s < sequences.size(); s++) {
      for (long window : sequences.get(s)) {
        weights[(int) window] += coefficients[s];
      }
    }
    transform(0, weights.length);
    long highBits = packing.highBits();
    for (int index = 0; index < weights.length; index++) {
      weights[index] *= eigenvalues[Packing.nonZeroPlaces(index, highBits)];
    }
    transform(0, weights.length);
  }

  /** Returns the kernel's transform, over the table's size, by an index's non-zero places. */
  static double[] eigenvalues(WindowWeights kernel, Packing packing) {
    double[] byGaps = kernel.byGaps();
    double[] eigenvalues = new double[packing.length() + 1];
    for (int places = 0; places < eigenvalues.length; places++) {
      for (int gaps = 0; gaps < byGaps.length; gaps++) {
        eigenvalues[places] +=
            Math.scalb(
                byGaps[gaps] * Binomial.choose(packing.length() - places, gaps),
                packing.bits() * (gaps - packing.length()));
      }
    }
    return eigenvalues;
  }

  /** Works by quarters, so that most of the passes stay within a cache. */
  private void transform(int from, int size) {
    double[] values = weights;
    if (size == 2) {
      double first = values[from];
      values[from] = first + values[from + 1];
      values[from + 1] = first - values[from + 1];
      return;
    }
    int quarter = size / 4;
    for (int part = 0; quarter > 1 && part < 4; part++) {
      transform(from + part * quarter, quarter);
    }
    for (int k = from; k < from + quarter; k++) {
      double lowSum = values[k] + values[k + quarter];
      double lowDifference = values[k] - values[k + quarter];
      double highSum = values[k + 2 * quarter] + values[k + 3 * quarter];
      double highDifference = values[k + 2 * quarter] - values[k + 3 * quarter];
      values[k] = lowSum + highSum;
      values[k + quarter] = lowDifference + highDifference;
      values[k + 2 * quarter] = lowSum - highSum;
      values[k + 3 * quarter] = lowDifference - highDifference;
    }
  }

  double value(long window) {
    return weights[(int) window];
  }

  double value(long[] windows) {
    double sum = 0;
    for (long window : windows) {
      sum += weights[(int) window];
    }
    return sum;
  }
}
