package org.gramian.kernel;

import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.formula.TanimotoFormula;
import org.gramian.internal.gram.Origin;

/** What two examples share over what either has: k(x,y) / (k(x,x) + k(y,y) - k(x,y)). */
record Tanimoto<T>(BuiltIn<T> inner) implements Wrapping<T> {
  @Override
  public double apply(T x, T y) {
    double shared = inner.apply(x, y);
    return shared == 0 ? 0 : shared / (inner.withItself(x) + inner.withItself(y) - shared);
  }

  @Override
  public double withItself(T x) {
    double self = inner.withItself(x);
    return self == 0 ? 0 : self / (self + self - self);
  }

  @Override
  public Formula lower(Lowering<T> lowering, Origin origin) {
    return new TanimotoFormula(inner.lower(lowering, Origin.FIXED));
  }

  @Override
  public Derivation derive() {
    return sound("tanimoto", "a convergent sum of products of valid kernels");
  }

  @Override
  public String toString() {
    return "tanimoto(" + inner + ")";
  }
}
