package org.gramian.kernel;

import java.util.Map;
import java.util.TreeMap;

/**
 * The features Φ(x) of an example, by name. {@link Kernels#of} makes a kernel of them that is valid
 * as it stands, and as fast as the linear one.
 */
@FunctionalInterface
public interface FeatureMap<T> {
  /** Returns the features, the same for the same example every time. Absent ones are zero. */
  Map<String, Double> features(T example);

  /** Returns Φ(x) · Φ(y). */
  default double dot(T x, T y) {
    Map<String, Double> other = features(y);
    double sum = 0;
    for (Map.Entry<String, Double> feature : new TreeMap<>(features(x)).entrySet()) {
      sum += feature.getValue() * other.getOrDefault(feature.getKey(), 0.0);
    }
    return sum;
  }
}
