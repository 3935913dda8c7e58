package org.gramian.data.internal.language;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Ordinary;
import org.gramian.data.internal.encode.Scale;
import org.gramian.internal.covariance.Covariance;
import org.gramian.internal.covariance.ScaledDots;
import org.gramian.internal.covariance.Slot;
import org.gramian.internal.dot.FeatureNumbers;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.process.Knob;
import org.gramian.internal.text.Numbers;

/**
 * The scales of a metric that a Gaussian process learns. The levels of a category share one.
 *
 * @param indices those of the features that vary in training
 * @param slots each feature's scale
 */
record ColumnScales(int[] indices, double[] means, List<Slot> slots) {
  private static final int MOST_SCALES = 1000;
  private static final int MOST_FEATURES = 10_000;

  /** Says whether a leaf is a metric that leaves everything open. */
  static boolean areOpen(Node node) {
    return node.name().equals(MetricType.NAME) && node.arguments().given().isEmpty();
  }

  /**
   * The usual scales give the columns equal shares of the distances, and leave their mean square as
   * it is.
   */
  static ColumnScales of(Field field, List<Vector> vectors, Function<Knob, Slot> opening) {
    FeatureNumbers numbers = new FeatureNumbers(vectors);
    double[][] stored = numbers.byFeature(vectors);
    List<Scale> spreads =
        Arrays.stream(stored)
            .map(
                values ->
                    Ordinary.among(values, vectors.size() - values.length)
                        .scale(Scaling.STANDARD, ""))
            .toList();
    IntUnaryOperator owner =
        field.bare() instanceof ColumnsField table ? table::firstOfKind : index -> index;
    Map<Integer, Double> variances = new TreeMap<>();
    List<Integer> varying = new ArrayList<>();
    for (int f = 0; f < stored.length; f++) {
      if (stored[f].length < vectors.size() || Arrays.stream(stored[f]).distinct().count() > 1) {
        varying.add(f);
        variances.merge(
            owner.applyAsInt(numbers.index(f)),
            spreads.get(f).unit() * spreads.get(f).unit(),
            Double::sum);
      }
    }
    if (variances.size() > MOST_SCALES || varying.size() > MOST_FEATURES) {
      throw new InputException(
          "gp learns up to "
              + Numbers.grouped(MOST_SCALES)
              + " scales, for "
              + Numbers.grouped(MOST_FEATURES)
              + " features. Take one width for all, as matern() has.");
    }
    double typical =
        variances.values().stream().mapToDouble(variance -> variance).average().orElse(1);
    Map<Integer, Slot> slots = new HashMap<>();
    variances.forEach(
        (column, variance) ->
            slots.put(
                column,
                opening.apply(Knob.scale(variance > 0 ? Math.sqrt(typical / variance) : 1))));
    int[] indices = varying.stream().mapToInt(numbers::index).toArray();
    return new ColumnScales(
        indices,
        varying.stream().mapToDouble(f -> spreads.get(f).shift()).toArray(),
        Arrays.stream(indices)
            .mapToObj(index -> Objects.requireNonNull(slots.get(owner.applyAsInt(index))))
            .toList());
  }

  Covariance over(List<Vector> vectors, Origin origin) {
    return new ScaledDots(
        vectors.stream()
            .map(
                vector ->
                    IntStream.range(0, indices.length)
                        .mapToDouble(
                            f -> vector.get(indices[f]) - (origin == Origin.FREE ? means[f] : 0))
                        .toArray())
            .toArray(double[][]::new),
        slots);
  }

  /** Returns the value of the parameter {@code scales}. */
  String text(double[] parameters) {
    return IntStream.range(0, indices.length)
        .mapToObj(f -> indices[f] + ":" + Numbers.exact(Math.abs(slots.get(f).in(parameters))))
        .collect(Collectors.joining(" "));
  }
}
