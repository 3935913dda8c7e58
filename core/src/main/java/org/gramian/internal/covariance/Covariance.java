package org.gramian.internal.covariance;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * A kernel over fixed examples, as a function of its parameters. Slopes are found backwards: each
 * part hands its operands the weights of their values in the sum that is differentiated.
 */
@FunctionalInterface
public interface Covariance {
  Matrix at(double[] parameters);

  /** It may be used from many threads. */
  @FunctionalInterface
  interface Matrix {
    Patch over(Block block);
  }

  /**
   * The kernel over a block.
   *
   * @param values are not to be changed
   * @param pull adds the slopes of Σ weights × values to the block's, and may overwrite the
   *     weights. It is absent if the values depend on no parameter
   */
  record Patch(double[][] values, Optional<Consumer<double[][]>> pull) {
    Patch(double[][] values, Consumer<double[][]> pull) {
      this(values, Optional.of(pull));
    }

    public void pull(double[][] weights) {
      pull.ifPresent(own -> own.accept(weights));
    }
  }
}
