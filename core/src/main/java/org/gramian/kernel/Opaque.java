package org.gramian.kernel;

import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.Origin;

/** A function of which nothing is known but its values. */
record Opaque<T>(Kernel<T> function) implements BuiltIn<T> {
  @Override
  public double apply(T x, T y) {
    return function.apply(x, y);
  }

  @Override
  public Formula lower(Lowering<T> lowering, Origin origin) {
    return lowering.pairwise(function);
  }

  @Override
  public String toString() {
    return "a user's function";
  }
}
