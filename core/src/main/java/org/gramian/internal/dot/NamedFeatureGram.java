package org.gramian.internal.dot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.gramian.Vector;
import org.gramian.internal.gram.FieldGram;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.require.Require;

/**
 * The dot products of features that are known by any key, through their numbers in a vocabulary.
 */
public final class NamedFeatureGram {
  private NamedFeatureGram() {}

  /**
   * Numbers the keys in the order in which the examples first give them.
   *
   * @param features must give an example's features in the same order every time
   */
  public static <T> Gram<T> of(Function<T, Map<?, Double>> features, List<T> examples) {
    Map<Object, Integer> vocabulary = new HashMap<>();
    List<Vector> vectors = new ArrayList<>();
    for (T example : examples) {
      Map<?, Double> own = features.apply(example);
      own.keySet().forEach(key -> vocabulary.putIfAbsent(key, vocabulary.size()));
      vectors.add(numbered(own, vocabulary));
    }
    return new FieldGram<>(
        new VectorGram(vectors, Overlap.PRODUCT, Origin.FIXED),
        example -> numbered(features.apply(example), vocabulary));
  }

  /** Keys beyond the vocabulary get numbers beyond it too, so they count in the example's norm. */
  private static Vector numbered(Map<?, Double> features, Map<Object, Integer> vocabulary) {
    int[] indices = new int[features.size()];
    double[] values = new double[features.size()];
    int entry = 0;
    for (Map.Entry<?, Double> feature : features.entrySet()) {
      indices[entry] = vocabulary.getOrDefault(feature.getKey(), vocabulary.size() + entry);
      values[entry++] = Require.finite("every value of a feature map", feature.getValue());
    }
    return Vector.sparse(indices, values);
  }
}
