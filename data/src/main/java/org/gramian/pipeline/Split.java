package org.gramian.pipeline;

import org.gramian.data.internal.validate.FoldRule;

/**
 * How cross-validation divides rows into folds. Except in an interleaved split, rows that belong
 * together stay together: those of one group, those with one id, and copies.
 */
public final class Split {
  final FoldRule rule;

  private Split(FoldRule.Kind kind, int folds, long seed) {
    this.rule = new FoldRule(kind, folds, seed);
  }

  /**
   * Goes {@link #forward} if the rows are in the order of a column of dates, and is else {@link
   * #stratified}.
   */
  public static Split usual(int folds, long seed) {
    return new Split(FoldRule.Kind.USUAL, folds, seed);
  }

  /** Shuffles the rows, and gives every fold its share of each class or range of the target. */
  public static Split stratified(int folds, long seed) {
    return new Split(FoldRule.Kind.STRATIFIED, folds, seed);
  }

  /**
   * Tests each fold on the block of rows after those it trains on: by their dates if they are in
   * such an order, and else as they stand.
   */
  public static Split forward(int folds) {
    return new Split(FoldRule.Kind.FORWARD, folds, 0);
  }

  /**
   * Keeps the molecules with one Bemis-Murcko scaffold in one fold. Those without rings all share
   * one.
   */
  public static Split scaffold(int folds, long seed) {
    return new Split(FoldRule.Kind.SCAFFOLD, folds, seed);
  }

  /** Tests row i, from 0, in fold i mod {@code folds}. */
  public static Split interleaved(int folds) {
    return new Split(FoldRule.Kind.INTERLEAVED, folds, 0);
  }
}
