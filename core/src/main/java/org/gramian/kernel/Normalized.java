package org.gramian.kernel;

import java.util.List;
import java.util.function.IntFunction;
import org.gramian.internal.formula.CosineFormula;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.Origin;

/** The cosine of the angle between two examples' features, and 0 if either has none. */
record Normalized<T>(BuiltIn<T> inner) implements Wrapping<T> {
  @Override
  public double apply(T x, T y) {
    double first = inner.withItself(x);
    double second = inner.withItself(y);
    return first > 0 && second > 0 ? inner.apply(x, y) / (Math.sqrt(first) * Math.sqrt(second)) : 0;
  }

  @Override
  public double withItself(T x) {
    double self = inner.withItself(x);
    return self > 0 ? self / (Math.sqrt(self) * Math.sqrt(self)) : 0;
  }

  @Override
  public Formula lower(Lowering<T> lowering, Origin origin) {
    return new CosineFormula(inner.lower(lowering, Origin.FIXED));
  }

  @Override
  public Derivation derive() {
    return sound("normalize", "scales the features to unit length");
  }

  @Override
  public ExplicitMap<T> explicit(List<T> examples, IntFunction<String> names) {
    return inner
        .explicit(examples, names)
        .scaled(
            features -> {
              double self = features.values().stream().mapToDouble(value -> value * value).sum();
              return self > 0 ? 1 / Math.sqrt(self) : 0;
            });
  }

  @Override
  public String toString() {
    return "normalize(" + inner + ")";
  }
}
