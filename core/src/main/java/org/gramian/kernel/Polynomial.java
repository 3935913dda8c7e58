package org.gramian.kernel;

import java.util.List;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.gram.PolynomialGram;
import org.gramian.internal.gram.Preparable;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Require;

/** (γ k + offset)<sup>degree</sup> over an inner kernel k. Costs one inner evaluation. */
record Polynomial<T>(Preparable<T> inner, int degree, double gamma, double offset)
    implements Kernel<T>, Preparable<T> {
  Polynomial {
    Require.positive("degree", degree);
    Require.positive("gamma", gamma);
    Require.finite("offset", offset);
  }

  @Override
  public double apply(T x, T y) {
    return StrictMath.pow(gamma * inner.applyAsDouble(x, y) + offset, degree);
  }

  @Override
  public Gram<T> prepare(List<T> examples, Origin origin) {
    return new PolynomialGram<>(inner.prepare(examples, Origin.FIXED), degree, gamma, offset);
  }

  @Override
  public String toString() {
    return "polynomial(degree="
        + degree
        + ", gamma="
        + Numbers.exact(gamma)
        + ", offset="
        + Numbers.exact(offset)
        + ")";
  }
}
