package org.gramian.kernel;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjDoubleConsumer;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.require.Require;

/** The dot product of a user's features. */
record Mapped<T>(FeatureMap<T> map) implements Counted<T> {
  @Override
  public double apply(T x, T y) {
    return map.dot(x, y);
  }

  @Override
  public void count(T example, Lexicon lexicon, Tally tally) {
    // Sorted, because the order of a user's map may differ from run to run, and so would the sums.
    Map<String, Double> sorted = new TreeMap<>(map.features(example));
    sorted.forEach(
        (name, value) ->
            tally.add(lexicon.number(name), Require.finite("every value of a feature map", value)));
  }

  @Override
  public void name(T example, ObjDoubleConsumer<String> features) {
    map.features(example).forEach(features::accept);
  }

  @Override
  public String toString() {
    return "a user's feature map";
  }
}
