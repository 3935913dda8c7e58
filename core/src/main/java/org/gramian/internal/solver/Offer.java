package org.gramian.internal.solver;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Shard}'s answer to a round. The examples of its candidates travel beside it.
 *
 * @param top the best rate of a rise among its active variables
 * @param bottom the cheapest rate of a fall
 * @param noise an estimate of what float does to residuals; infinite if values are beyond its range
 * @param audit present if the round asked for it
 */
public record Offer(
    Candidates candidates, double top, double bottom, double noise, Offer.@Nullable Audited audit)
    implements Serializable {

  /** Variables for the next working set. */
  public record Candidates(
      long[] ids, double[] values, double[] residuals, double[] lower, double[] upper)
      implements Serializable {}

  /**
   * A shard's part of the result.
   *
   * @param error the largest that a sample of residuals showed
   * @param freeRates the sum over its free variables, whose mean is the bias
   */
  public record Audited(double error, double objective, double freeRates, long free)
      implements Serializable {}
}
