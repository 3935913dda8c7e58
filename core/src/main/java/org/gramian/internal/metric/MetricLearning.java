package org.gramian.internal.metric;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.dot.FeatureNumbers;
import org.gramian.internal.dot.Spread;
import org.gramian.internal.linear.Eigen;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.text.Numbers;

/**
 * Learns a metric as recursive feature machines do (Radhakrishnan, Beaglehole, Pandit and Belkin,
 * 2024). Each round fits a ridge under the metric so far, and takes a power of the mean outer
 * product of its gradients for the next. Under each, the mean squared distance between rows is 1.
 */
public final class MetricLearning {
  public static final int MOST_FEATURES = 1000;
  public static final int MOST_IN_FULL = 300;

  /**
   * A direction is stretched by this power of its mean squared slope. The usual 1/2 overshoots: the
   * held-out error then rises again after a round or two.
   */
  private static final double POWER = 1.0 / 3;

  /** A smaller share of the strongest direction's squared slope is rounding error. */
  private static final double NEGLIGIBLE = 1e-12;

  private final boolean full;

  /** What evens out each feature's spread. */
  private final Vector evenScales;

  /** The rows with even spreads, and about the first, so that no offset costs digits. */
  private final List<Vector> even;

  /** The metric of the even rows after each round so far, from none on. */
  private final List<Projection> path = new ArrayList<>();

  public MetricLearning(List<Vector> vectors, boolean full) {
    this.full = full;
    FeatureNumbers numbers = new FeatureNumbers(vectors);
    int most = full ? MOST_IN_FULL : MOST_FEATURES;
    if (numbers.count() > most) {
      throw new InputException(
          (full ? "a full metric" : "a metric")
              + " is learned for up to "
              + Numbers.grouped(most)
              + " features or steps, and here are "
              + Numbers.grouped(numbers.count())
              + ". Give it fewer steps, or fewer columns in brackets"
              + (full ? ", or leave out full." : "."));
    }
    int[] indices = IntStream.range(0, numbers.count()).map(numbers::index).toArray();
    double[] scales =
        Arrays.stream(numbers.byFeature(vectors))
            .mapToDouble(stored -> evenScale(Arrays.copyOf(stored, vectors.size())))
            .toArray();
    this.evenScales = Vector.sparse(indices, scales);
    Vector first = vectors.get(0);
    this.even =
        vectors.stream()
            .map(
                row ->
                    dense(
                        scales.length,
                        f -> scales[f] * (row.get(indices[f]) - first.get(indices[f]))))
            .toList();
    path.add(normalised(new Projection.Diagonal(dense(scales.length, f -> 1))));
  }

  /** A feature of two values is no measurement, and a rare one is not to outweigh the others. */
  private static double evenScale(double[] values) {
    double least = Arrays.stream(values).min().orElseThrow();
    double range = Arrays.stream(values).max().orElseThrow() - least;
    if (!(range > Double.MIN_NORMAL)) {
      return 0;
    }
    double[] shares = Arrays.stream(values).map(value -> (value - least) / range).toArray();
    if (Arrays.stream(shares).allMatch(share -> share == 0 || share == 1)) {
      return 1 / range;
    }
    double mean = Arrays.stream(shares).average().orElseThrow();
    double variance =
        Arrays.stream(shares).map(share -> (share - mean) * (share - mean)).average().orElseThrow();
    return 1 / range / Math.sqrt(variance);
  }

  public int rounds() {
    return path.size() - 1;
  }

  public Projection after(int rounds) {
    return path.get(rounds)
        .map(
            own ->
                evenScales.withValues(
                    values(evenScales.entries(), f -> evenScales.value(f) * own.get(f))));
  }

  /**
   * Goes on until it has done so many rounds, or the time runs out.
   *
   * @param targets one list or more, each about a mean of zero
   * @param weights about 1 on average
   */
  public void learn(int rounds, List<double[]> targets, double[] weights, Run run) {
    while (rounds() < rounds) {
      Optional<Projection> next =
          Deadline.attemptWithin(
                  run.secondsLeft(), () -> next(path.get(rounds()), targets, weights, run))
              .flatMap(found -> found);
      if (next.isEmpty()) {
        return;
      }
      path.add(next.get());
    }
  }

  private Optional<Projection> next(
      Projection last, List<double[]> targets, double[] weights, Run run) {
    double[][] points = points(last);
    if (points[0].length == 0) {
      return Optional.of(last);
    }
    return new Slopes(points, run)
        .of(targets, weights)
        .map(gradients -> outerProducts(gradients, points[0].length, weights))
        .map(
            products ->
                // Targets that are all alike have no slope.
                Arrays.stream(products).allMatch(row -> Dense.largest(row) == 0)
                    ? last
                    : normalised(
                        full
                            ? turned(last, products)
                            : stretched((Projection.Diagonal) last, products[0])));
  }

  private double[][] points(Projection metric) {
    int width = metric instanceof Projection.Full own ? own.axes().size() : evenScales.entries();
    return even.stream().map(row -> values(width, metric.apply(row)::get)).toArray(double[][]::new);
  }

  /** Returns their weighted sum, or for a diagonal metric one row with its diagonal. */
  private double[][] outerProducts(double[][] gradients, int features, double[] weights) {
    double[][] sums = new double[full ? features : 1][features];
    for (int row = 0; row < gradients.length; row++) {
      for (int first = 0; first < gradients[row].length; first += features) {
        double[] gradient = Arrays.copyOfRange(gradients[row], first, first + features);
        for (int f = 0; f < features; f++) {
          if (full) {
            Dense.addMultiple(weights[row] * gradient[f], gradient, sums[f]);
          } else {
            sums[0][f] += weights[row] * gradient[f] * gradient[f];
          }
        }
      }
    }
    return sums;
  }

  private static Projection stretched(Projection.Diagonal last, double[] products) {
    double[] squares =
        values(products.length, f -> products[f] * last.scales().get(f) * last.scales().get(f));
    double largest = Dense.largest(squares);
    return new Projection.Diagonal(
        dense(squares.length, f -> StrictMath.pow(squares[f] / largest, POWER)));
  }

  /** Products P among the points of a map A are AᵀPA among the even rows. */
  private Projection turned(Projection last, double[][] products) {
    int features = evenScales.entries();
    List<double[]> columns =
        IntStream.range(0, features)
            .mapToObj(f -> last.apply(dense(features, other -> other == f ? 1 : 0)))
            .map(column -> values(products.length, column::get))
            .toList();
    double[][] squares = new double[features][];
    for (int f = 0; f < features; f++) {
      double[] left = Dense.combination(columns.get(f), List.of(products));
      squares[f] = values(features, other -> Dense.dot(left, columns.get(other)));
    }
    Eigen eigen = Eigen.of(squares);
    double largest = eigen.values()[0];
    return new Projection.Full(
        IntStream.range(0, features)
            .filter(k -> eigen.values()[k] > NEGLIGIBLE * largest)
            .mapToObj(
                k ->
                    Vector.of(
                        Dense.times(
                            StrictMath.pow(eigen.values()[k] / largest, POWER),
                            eigen.vectors()[k])))
            .toList());
  }

  private Projection normalised(Projection metric) {
    double mean = Spread.meanSquaredDistance(even.stream().map(metric::apply).toList());
    double factor = mean > Double.MIN_NORMAL ? 1 / Math.sqrt(mean) : 1;
    return metric.map(own -> dense(evenScales.entries(), f -> factor * own.get(f)));
  }

  private static Vector dense(int length, IntToDoubleFunction value) {
    return Vector.of(values(length, value));
  }

  private static double[] values(int length, IntToDoubleFunction value) {
    double[] values = new double[length];
    Arrays.setAll(values, value);
    return values;
  }
}
