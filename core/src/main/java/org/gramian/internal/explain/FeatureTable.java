package org.gramian.internal.explain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Lazy;

/**
 * The named features of the support vectors, numbered once so that any coefficients fold quickly.
 */
public final class FeatureTable {
  private final Map<String, Integer> numbers = new LinkedHashMap<>();
  private final List<int[]> features = new ArrayList<>();
  private final List<double[]> values = new ArrayList<>();

  public <T> FeatureTable(List<T> support, Function<T, Map<String, Double>> map) {
    for (T example : support) {
      Interrupts.check();
      Map<String, Double> own = map.apply(example);
      features.add(
          own.keySet().stream()
              .mapToInt(name -> numbers.computeIfAbsent(name, unused -> numbers.size()))
              .toArray());
      values.add(own.values().stream().mapToDouble(Double::doubleValue).toArray());
    }
  }

  /** Returns w = Σ βᵢ Φ(xᵢ), by name. */
  public Map<String, Double> weights(double[] beta) {
    double[] sums = new double[numbers.size()];
    for (int i = 0; i < beta.length; i++) {
      for (int k = 0; beta[i] != 0 && k < features.get(i).length; k++) {
        sums[features.get(i)[k]] += beta[i] * values.get(i)[k];
      }
    }
    Map<String, Double> weights = new LinkedHashMap<>();
    numbers.forEach((name, number) -> weights.put(name, sums[number]));
    return weights;
  }

  public static List<Attribution.Share> listed(String part, Map<String, Double> values) {
    return values.entrySet().stream()
        .filter(feature -> feature.getValue() != 0)
        .map(feature -> new Attribution.Share(part, feature.getKey(), feature.getValue()))
        .toList();
  }

  /**
   * Returns the attribution of a kernel with these features.
   *
   * @param shares deals out an example's sum, given the weights
   */
  public static <T> Attribution<T> attribution(
      String part,
      List<T> support,
      Function<T, Map<String, Double>> features,
      BiFunction<T, Map<String, Double>, List<Attribution.Share>> shares) {
    Lazy<FeatureTable> table = new Lazy<>(() -> new FeatureTable(support, features));
    return new Attribution<>(
        true,
        beta -> {
          Lazy<Map<String, Double>> weights = new Lazy<>(() -> table.get().weights(beta));
          return new Attribution.Sum<>(
              x -> shares.apply(x, weights.get()), () -> listed(part, weights.get()));
        });
  }
}
