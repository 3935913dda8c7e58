package org.gramian.internal.metric;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.internal.dot.FeatureNumbers;
import org.gramian.internal.text.Numbers;

/**
 * Cuts each feature into steps, so that a metric can stretch one part of its range and shrink
 * another. A step rises from 0 at one knot to 1 at the next. Steps are numbered from 0, and a
 * feature without a flight of them is dropped.
 */
public record Steps(List<Flight> flights) {
  /**
   * One feature's steps.
   *
   * @param knots two or more, rising
   */
  public record Flight(int index, double[] knots) {
    public int count() {
      return knots.length - 1;
    }
  }

  /** Puts the knots at quantiles, or at every value if a feature has few enough. */
  public static Steps fit(int most, List<Vector> vectors) {
    FeatureNumbers numbers = new FeatureNumbers(vectors);
    double[][] stored = numbers.byFeature(vectors);
    List<Flight> flights = new ArrayList<>();
    for (int feature = 0; feature < stored.length; feature++) {
      double[] knots = knots(most, Arrays.copyOf(stored[feature], vectors.size()));
      if (knots.length > 1) {
        flights.add(new Flight(numbers.index(feature), knots));
      }
    }
    return new Steps(flights);
  }

  /** Returns a bound on the steps that any sample of these vectors can make. */
  public static int mostAmong(int most, List<Vector> vectors) {
    int count = 0;
    for (double[] stored : new FeatureNumbers(vectors).byFeature(vectors)) {
      double[] withZero = Arrays.copyOf(stored, Math.min(stored.length + 1, vectors.size()));
      count += (int) Arrays.stream(withZero).distinct().limit(most + 1L).count() - 1;
    }
    return count;
  }

  private static double[] knots(int most, double[] values) {
    // Adding zero makes -0.0 the same value as 0.0.
    double[] sorted = Arrays.stream(values).map(value -> value + 0.0).sorted().toArray();
    double[] levels = Arrays.stream(sorted).distinct().limit(most + 2L).toArray();
    return levels.length <= most + 1
        ? levels
        : IntStream.rangeClosed(0, most)
            .mapToDouble(k -> sorted[(int) ((long) k * (sorted.length - 1) / most)])
            .distinct()
            .toArray();
  }

  public int count() {
    int count = 0;
    for (Flight flight : flights) {
      count += flight.count();
    }
    return count;
  }

  public Vector apply(Vector vector) {
    double[] heights = new double[count()];
    int step = 0;
    for (Flight flight : flights) {
      double value = vector.get(flight.index);
      double[] knots = flight.knots;
      for (int k = 0; k < flight.count(); k++) {
        heights[step++] = Math.max(0, Math.min(1, (value - knots[k]) / (knots[k + 1] - knots[k])));
      }
    }
    return Vector.of(heights);
  }

  String name(int step, IntFunction<String> inputs) {
    int within = step;
    for (Flight flight : flights) {
      if (within < flight.count()) {
        return inputs.apply(flight.index) + ">" + Numbers.exact(flight.knots[within]);
      }
      within -= flight.count();
    }
    throw new IndexOutOfBoundsException(step);
  }
}
