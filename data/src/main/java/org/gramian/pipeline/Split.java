package org.gramian.pipeline;

import java.util.OptionalLong;
import org.gramian.data.internal.validate.FoldRule;

/** How cross-validation divides rows into folds. */
public final class Split {
  final FoldRule rule;

  private Split(int folds, OptionalLong seed) {
    this.rule = new FoldRule(folds, seed);
  }

  /**
   * Shuffles the rows, and gives every fold its share of each class or range of the target. If a
   * column has the role of a group, each group's rows stay together.
   */
  public static Split stratified(int folds, long seed) {
    return new Split(folds, OptionalLong.of(seed));
  }

  /** Tests row i, from 0, in fold i mod {@code folds}. */
  public static Split interleaved(int folds) {
    return new Split(folds, OptionalLong.empty());
  }
}
