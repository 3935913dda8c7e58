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
 * @param top the last round's best rate of a rise over all shards
 * @param bottom likewise, the cheapest rate of a fall
 * @param audits whether to make all residuals current, and to measure their error
 * @param offered how many variables each shard is to offer
 */
public record Round(
    int number,
    long[] ids,
    double[] values,
    boolean complete,
    double top,
    double bottom,
    boolean audits,
    boolean inDouble,
    int offered)
    implements Serializable {

  static long id(int shard, int variable) {
    return (long) shard << Integer.SIZE | variable;
  }
}
