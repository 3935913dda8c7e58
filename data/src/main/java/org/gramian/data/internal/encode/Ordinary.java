package org.gramian.data.internal.encode;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gramian.data.Scaling;
import org.gramian.data.internal.schema.Rounding;

/**
 * The values of a feature or a target that may set its scale: all but the wild ones.
 *
 * <p>Wild values are few, and a gap parts them from all the others. Being far out is not enough,
 * since the values of a long tail are far out too, but follow each other.
 */
public final class Ordinary {
  /** Wild values are at least so many times as far from the median as any other. */
  private static final double LEAST_GAP = 10;

  /** Nothing is a tail after this gap, however poorly a few rows show their tail. */
  private static final double WIDEST_GAP = 1000;

  /** A tail whose index is ξ has a gap of over exp(6ξ) at its end about once in 400 times. */
  private static final double TAIL_GAPS = 6;

  /** Where training had nothing wild, a new value is more likely meant, and gets more room. */
  private static final double ROOM = 2.5;

  /** Fewer values beside the median show no spread to compare with. */
  private static final int LEAST_SPREAD = 4;

  private final double[] values;
  private final int zeros;
  private final Bounds bounds;
  private final boolean anyWild;

  private Ordinary(double[] values, int zeros, Bounds bounds, boolean anyWild) {
    this.values = values;
    this.zeros = zeros;
    this.bounds = bounds;
    this.anyWild = anyWild;
  }

  /** Takes every value for ordinary. There are so many further zeros, which the array lacks. */
  public static Ordinary all(double[] values, int zeros) {
    return new Ordinary(values, zeros, Bounds.NONE, false);
  }

  /** Leaves out the wild values, and makes one of those that differ only by rounding. */
  public static Ordinary among(double[] values, int zeros) {
    // More zeros than these would not move the median, and sparse vectors have very many.
    double[] sorted = Arrays.copyOf(values, values.length + Math.min(zeros, values.length + 1));
    Arrays.sort(sorted);
    if (sorted.length == 0 || sorted[0] == sorted[sorted.length - 1]) {
      return all(values, zeros);
    }
    double median = sorted[sorted.length / 2];
    if (Rounding.isConstant(sorted)) {
      return new Ordinary(new double[] {median}, 0, Bounds.constant(median), false);
    }
    double[] distances = fallingDistances(sorted, median);
    if (distances.length < LEAST_SPREAD) {
      return all(values, zeros);
    }
    for (int wild = mostWild(distances, values.length + zeros); wild > 0; wild--) {
      if (distances[wild - 1] > LEAST_GAP * distances[wild]
          && distances[wild - 1] > fence(distances, wild)) {
        double fence = fence(distances, wild);
        double[] rest = within(sorted, median, fence);
        // Beside a constant, the others are all that the column has to say.
        if (!Rounding.isConstant(rest)) {
          return new Ordinary(
              within(values, median, fence),
              Math.abs(median) <= fence ? zeros : 0,
              bounds(rest, median, fence),
              true);
        }
      }
    }
    return new Ordinary(values, zeros, bounds(sorted, median, ROOM * fence(distances, 0)), false);
  }

  /** Leaves out the median's own rows, so that a column of mostly zeros is judged by the rest. */
  private static double[] fallingDistances(double[] sorted, double median) {
    double[] distances = new double[sorted.length];
    int count = 0;
    int low = 0;
    int high = sorted.length - 1;
    while (sorted[low] < median || sorted[high] > median) {
      distances[count++] =
          median - sorted[low] > sorted[high] - median
              ? median - sorted[low++]
              : sorted[high--] - median;
    }
    return Arrays.copyOf(distances, count);
  }

  /**
   * Returns how many are still few. A code such as -9999 may fill a tenth of the rows, but many
   * different values are a population to learn from.
   */
  private static int mostWild(double[] distances, int rows) {
    int most =
        Math.min(
            Math.max(rows / 10, Math.min(3, rows / 5)),
            Math.min(distances.length / 3, distances.length - LEAST_SPREAD));
    return IntStream.range(0, most)
        .filter(k -> k == 0 || distances[k] != distances[k - 1])
        .skip((long) Math.sqrt(distances.length))
        .findFirst()
        .orElse(most);
  }

  /**
   * Returns the distance past which a value does not belong with those from this position on. Their
   * tail's index is Hill's estimate: the mean logarithm of the farthest over the next.
   */
  private static double fence(double[] distances, int first) {
    int tail = Math.max(LEAST_SPREAD - 1, (int) Math.sqrt((double) distances.length - first));
    double index =
        Arrays.stream(distances, first, first + tail)
                .map(distance -> StrictMath.log(distance / distances[first + tail]))
                .sum()
            / tail;
    double gap = StrictMath.exp(TAIL_GAPS * index);
    return distances[first] * (gap < WIDEST_GAP ? Math.max(LEAST_GAP, gap) : WIDEST_GAP);
  }

  private static double[] within(double[] values, double median, double fence) {
    return Arrays.stream(values)
        .filter(value -> value >= median - fence && value <= median + fence)
        .toArray();
  }

  private static Bounds bounds(double[] sorted, double median, double fence) {
    return new Bounds(
        Math.max(-Double.MAX_VALUE, median - fence),
        sorted[0],
        sorted[sorted.length - 1],
        Math.min(Double.MAX_VALUE, median + fence));
  }

  public Scale scale(Scaling scaling, String column) {
    return Scale.fit(scaling, values, zeros, column);
  }

  public Bounds bounds() {
    return bounds;
  }

  /** Says whether any value was left out. */
  public boolean anyWild() {
    return anyWild;
  }

  boolean areBits() {
    return Arrays.stream(values).allMatch(value -> value == 0 || value == 1);
  }
}
