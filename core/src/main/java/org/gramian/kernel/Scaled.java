package org.gramian.kernel;

import java.util.List;
import java.util.function.IntFunction;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.formula.SumFormula;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;

/** A kernel times a positive weight. */
record Scaled<T>(BuiltIn<T> inner, double weight) implements Wrapping<T> {
  Scaled {
    Require.positive("a kernel's weight", weight);
  }

  @Override
  public double apply(T x, T y) {
    return weight * inner.apply(x, y);
  }

  @Override
  public double squaredDistance(T x, T y) {
    return weight * inner.squaredDistance(x, y);
  }

  @Override
  public boolean hasExactDistance() {
    return inner.hasExactDistance();
  }

  @Override
  public double withItself(T x) {
    return weight * inner.withItself(x);
  }

  @Override
  public Formula lower(Lowering<T> lowering, Origin origin) {
    return new SumFormula(List.of(inner.lower(lowering, origin)), new double[] {weight});
  }

  @Override
  public Derivation derive() {
    return sound("positive weight", "stretches the features");
  }

  @Override
  public ExplicitMap<T> explicit(List<T> examples, IntFunction<String> names) {
    return inner.explicit(examples, names).scaled(features -> Math.sqrt(weight));
  }

  @Override
  public String toString() {
    return Numbers.exact(weight) + " * " + inner.enclosed(true);
  }
}
