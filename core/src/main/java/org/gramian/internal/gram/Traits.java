package org.gramian.internal.gram;

import org.gramian.internal.arithmetic.Arithmetic;

/**
 * What the engine needs to know to use a Gram matrix well.
 *
 * @param cost the time of one entry, in vectorised multiply-adds
 * @param panelWidth the most columns to pack together, a multiple of {@link Arithmetic#PADDING}
 * @param roundingGrowth an entry's typical error, in roundings of √(Kᵢᵢ Kⱼⱼ)
 * @param fitsFloat whether every number on the way to an entry is well within the range of float
 */
public record Traits(double cost, int panelWidth, double roundingGrowth, boolean fitsFloat) {
  /** Says whether an entry is read from main memory much faster than it is computed. */
  public boolean isCostly() {
    return cost >= 96;
  }

  /** Says whether values up to this size, their squares and their sums are safe in float. */
  public static boolean inFloatRange(double magnitude) {
    return magnitude > 1e-12 && magnitude < 1e12;
  }
}
