package org.gramian.kernel;

import java.util.List;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.gramian.internal.dot.NamedFeatureGram;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.Origin;

/** The dot product of a user's features. */
record Mapped<T>(FeatureMap<T> map) implements BuiltIn<T> {
  @Override
  public double apply(T x, T y) {
    return map.dot(x, y);
  }

  @Override
  public Formula lower(Lowering<T> lowering, Origin origin) {
    // Sorted, because the order of a user's map may differ from run to run, and so would the sums.
    return lowering.base(
        this,
        Origin.FIXED,
        examples -> NamedFeatureGram.of(x -> new TreeMap<>(map.features(x)), examples));
  }

  @Override
  public Derivation derive() {
    return Derivation.sound(toString(), "a dot product of features", List.of());
  }

  @Override
  public ExplicitMap<T> explicit(List<T> examples, IntFunction<String> names) {
    return ExplicitMap.named(
        examples, (example, features) -> map.features(example).forEach(features::accept));
  }

  @Override
  public String toString() {
    return "a user's feature map";
  }
}
