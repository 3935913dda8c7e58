package org.gramian.internal.solver;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Shard}'s answer to a round. The examples of its candidates travel beside it.
 *
 * @param extremes among its active variables
 * @param noise an estimate of what float does to residuals; infinite if values are beyond its range
 * @param audit present if the round asked for it
 */
public record Offer(
    Candidates candidates, Extremes extremes, double noise, Offer.@Nullable Audited audit)
    implements Serializable {
  /** Variables for the next working set. */
  public record Candidates(
      long[] ids, double[] values, double[] residuals, double[] lower, double[] upper)
      implements Serializable {}

  /**
   * A shard's part of the result.
   *
   * @param error the largest that a sample of residuals showed
   * @param linearPart the objective is ½ βᵀKβ less this
   * @param freeRates for each side the sum over its free variables, whose mean is its level
   */
  public record Audited(
      double error, double objective, double linearPart, double[] freeRates, long[] free)
      implements Serializable {}
}
