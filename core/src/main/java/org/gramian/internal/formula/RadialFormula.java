package org.gramian.internal.formula;

/** A function of d² = k(x,x) + k(y,y) - 2 k(x,y) that is 1 at zero. */
public interface RadialFormula extends Unary {
  /** Returns 1 over the d² at which it has fallen markedly. */
  double gamma();

  @Override
  default double self(double[] selves) {
    return 1;
  }

  @Override
  default double roundingGrowth(Bases bases) {
    return 1 + 2 * gamma() * bases.largest(inner()) * inner().roundingGrowth(bases);
  }
}
