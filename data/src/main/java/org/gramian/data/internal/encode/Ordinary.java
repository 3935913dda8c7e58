package org.gramian.data.internal.encode;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gramian.data.Scaling;
import org.gramian.data.internal.schema.Rounding;
import org.gramian.internal.arithmetic.Dense;

/**
 * The values of a feature or a target that may set its scale: all but the wild ones.
 *
 * <p>Wild values are few, and a gap parts them from all the others, or they climb far faster than
 * the tail below them. Being far out is not enough, since the values of a long tail are far out
 * too, but follow each other.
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

  /** Squared, this many times the others' spread leaves them nothing of the variance. */
  private static final double DROWNING = 50;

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
    for (double fence : fences(distances, values.length + zeros, endsInNines(sorted, median))) {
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
    return new Ordinary(values, zeros, bounds(sorted, median, ROOM * fence(distances, 0)), false);
  }

  /** Returns the distances that part wild values from the others, the nearest first. */
  private static double[] fences(double[] distances, int rows, boolean nines) {
    DoubleStream.Builder fences = DoubleStream.builder();
    int most = mostWild(distances, rows);
    for (int wild = most; wild > 0; wild--) {
      if (distances[wild - 1] > LEAST_GAP * distances[wild]) {
        double fence =
            isCode(distances, wild, nines) ? LEAST_GAP * distances[wild] : fence(distances, wild);
        if (distances[wild - 1] > fence) {
          fences.add(fence);
        }
      }
    }
    // Values such as 60, 400, 999 and 9999 leave no gap, but no tail of the others reaches them.
    double reach = fence(distances, most) * StrictMath.pow(most, tailIndex(distances, most));
    if (most >= LEAST_SPREAD && distances[0] > LEAST_GAP * reach) {
      fences.add(reach);
    }
    return fences.build().sorted().toArray();
  }

  /** A tail of values that all differ does not repeat its farthest, nor end in 9999. */
  private static boolean isCode(double[] distances, int wild, boolean nines) {
    return distances[0] == distances[wild - 1]
        && (nines || (wild > 1 && distances[wild] > distances[wild + 1]));
  }

  private static boolean endsInNines(double[] sorted, double median) {
    double last = sorted[sorted.length - 1];
    double farthest = Math.abs(last - median > median - sorted[0] ? last : sorted[0]);
    return farthest >= 999
        && farthest < 1e15
        && farthest + 1 == StrictMath.pow(10, Math.rint(StrictMath.log10(farthest)));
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
   * Returns how many are still few. One code such as -9999 may fill a third of the rows, but many
   * different values are a population to learn from.
   */
  private static int mostWild(double[] distances, int rows) {
    int third = Math.min(distances.length / 3, distances.length - LEAST_SPREAD);
    int ofCode =
        (int) Arrays.stream(distances).takeWhile(distance -> distance == distances[0]).count();
    int few = Math.max(rows / 10, Math.min(3, rows / 5));
    int most = Math.min(third, ofCode > 3 && ofCode <= third ? Math.max(few, ofCode) : few);
    return IntStream.range(0, most)
        .filter(k -> k == 0 || distances[k] != distances[k - 1])
        .skip((long) Math.sqrt(distances.length))
        .findFirst()
        .orElse(most);
  }

  /** Returns the distance past which a value does not belong with those from this position on. */
  private static double fence(double[] distances, int first) {
    double gap = StrictMath.exp(TAIL_GAPS * tailIndex(distances, first));
    return distances[first] * (gap < WIDEST_GAP ? Math.max(LEAST_GAP, gap) : WIDEST_GAP);
  }

  /** Returns Hill's estimate: the mean logarithm of the farthest over the next. */
  private static double tailIndex(double[] distances, int first) {
    int tail = Math.max(LEAST_SPREAD - 1, (int) Math.sqrt((double) distances.length - first));
    return Arrays.stream(distances, first, first + tail)
            .map(distance -> StrictMath.log(distance / distances[first + tail]))
            .sum()
        / tail;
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

  /** Says whether a few values, though not wild, would squeeze all the others into one point. */
  public boolean isDrowned() {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    double[] distances =
        sorted.length == 0 ? sorted : fallingDistances(sorted, sorted[sorted.length / 2]);
    return distances.length >= 10 * LEAST_SPREAD
        && Math.sqrt(Dense.dot(distances, distances) / distances.length)
            > DROWNING * distances[distances.length / 5];
  }

  boolean areBits() {
    return Arrays.stream(values).allMatch(value -> value == 0 || value == 1);
  }
}
