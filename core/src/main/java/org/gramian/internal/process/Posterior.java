package org.gramian.internal.process;

import java.util.List;
import java.util.Optional;
import org.gramian.Resources;
import org.gramian.TimeLimitException;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.linear.Bands;
import org.gramian.internal.linear.Cholesky;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Workers;
import org.gramian.kernel.Kernel;

/**
 * A Gaussian process's variances. It factorises its matrix when it is first asked, and is safe for
 * many threads.
 */
public final class Posterior<T> {
  /** So many strips of rows share the packing of the factor. */
  static final int STRIPS = 4;

  private final Belief belief;
  private final Kernel<T> kernel;
  private final List<T> support;
  private Optional<Factors<T>> factors = Optional.empty();

  private record Factors<T>(Bands<T, ?> bands, Cholesky whole, Optional<Cholesky> precision) {}

  public Posterior(Kernel<T> kernel, List<T> support, Belief belief) {
    this.belief = belief;
    this.kernel = kernel;
    this.support = support;
  }

  public Belief belief() {
    return belief;
  }

  private synchronized Factors<T> factors(int threads) {
    if (factors.isEmpty()) {
      factors = Optional.of(factorise(threads));
    }
    return factors.get();
  }

  private Factors<T> factorise(int threads) {
    try (Run run = new Run(Resources.defaults().threads(threads))) {
      Bands<T, ?> bands = Bands.of(kernel, support, Origin.FIXED, new Tiles());
      return new Factors<>(
          bands,
          whole(support.size(), bands.plus(row -> belief.diagonal()[row]), run),
          Optional.of(belief.precision())
              .filter(rows -> !rows.isEmpty())
              .map(rows -> whole(rows.size(), Belief.lower(rows), run)));
    }
  }

  static Cholesky whole(int order, Cholesky.Matrix matrix, Run run) {
    Cholesky factor = Cholesky.of(order, matrix, run).orElseThrow(Conditioning::invalid);
    if (factor.size() < order) {
      throw new TimeLimitException();
    }
    return factor;
  }

  /** Returns the variance of a new observation of each example, noise included. */
  public double[] variances(List<? extends T> examples, Workers workers) {
    Factors<T> own = factors(workers.threads());
    double[] variances = new double[examples.size()];
    int strips = Math.min(STRIPS, Math.max(1, Tiles.bands(variances.length) / workers.threads()));
    workers.forEachRange(
        variances.length,
        strips * Tiles.SIDE,
        (from, to) -> {
          Whitened rows = Whitened.of(own.bands, own.whole, examples.subList(from, to));
          double[] unknown = rows.unexplained();
          own.precision.ifPresent(
              precision -> {
                precision.whiten(rows.strips());
                Dense.addMultiple(1, rows.squares(), unknown);
              });
          for (int row = from; row < to; row++) {
            variances[row] = unknown[row - from] + belief.noise();
          }
          rows.strips().forEach(own.bands::giveBack);
        });
    return variances;
  }
}
