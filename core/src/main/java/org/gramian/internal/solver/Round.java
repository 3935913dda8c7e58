package org.gramian.internal.solver;

import java.io.Serializable;

/**
 * What the {@link Coordinator} tells every {@link Shard}. The examples of the variables travel
 * beside it.
 *
 * @param number counts from zero
 * @param ids of the variables that moved, each its shard's number times 2³² plus its place there
 * @param values their new coefficients
 * @param complete whether they are all that are not zero, so that a new shard can start from them
 * @param extremes the last round's, over all shards
 * @param joined the share of the variables that take part so far
 * @param offered how many variables each shard is to offer
 */
public record Round(
    int number,
    long[] ids,
    double[] values,
    boolean complete,
    Extremes extremes,
    double joined,
    Scope scope,
    boolean inDouble,
    int offered)
    implements Serializable {
  /** What becomes of the variables whose residuals are kept current. */
  public enum Scope {
    /** The settled ones leave. */
    SHRINKS,
    /** None leaves, since the sums are not yet reached and any may be needed. */
    STAYS,
    /** All come back, and the error of their residuals is measured. */
    AUDITS
  }

  static long id(int shard, int variable) {
    return (long) shard << Integer.SIZE | variable;
  }
}
