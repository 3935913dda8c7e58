package org.gramian.kernel;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.gramian.internal.formula.ConstantFormula;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;

/** The same positive value for every pair. */
record Constant<T>(double value) implements BuiltIn<T> {
  Constant {
    Require.positive("value", value);
  }

  @Override
  public double apply(T x, T y) {
    return value;
  }

  @Override
  public Formula lower(Lowering<T> lowering, Origin origin) {
    return new ConstantFormula(value);
  }

  @Override
  public Derivation derive() {
    return sound("constant", "a dot product of one fixed feature");
  }

  @Override
  public ExplicitMap<T> explicit(List<T> examples, IntFunction<String> names) {
    return new ExplicitMap<>(example -> Map.of(ExplicitMap.ONE, Math.sqrt(value)), () -> 1);
  }

  @Override
  public String toString() {
    return "constant(value=" + Numbers.exact(value) + ")";
  }
}
