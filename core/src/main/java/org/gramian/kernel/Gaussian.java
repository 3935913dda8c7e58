package org.gramian.kernel;

import java.util.List;
import org.gramian.internal.gram.GaussianGram;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.gram.PairwiseGram;
import org.gramian.internal.gram.Preparable;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Require;

/** exp(-γ d²), where d is the distance in an inner kernel's feature space. */
record Gaussian<T>(Preparable<T> inner, double gamma) implements Kernel<T>, Preparable<T> {
  Gaussian {
    Require.positive("gamma", gamma);
  }

  @Override
  public double apply(T x, T y) {
    return StrictMath.exp(-gamma * inner.squaredDistance(x, y));
  }

  @Override
  public Gram<T> prepare(List<T> examples, Origin origin) {
    GaussianGram<T> tiled = new GaussianGram<>(inner.prepare(examples, Origin.FREE), gamma);
    return tiled.cancels() ? new PairwiseGram<>(this, examples) : tiled;
  }

  @Override
  public String toString() {
    return "gaussian(gamma=" + Numbers.exact(gamma) + ")";
  }
}
