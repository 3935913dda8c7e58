package org.gramian.data.internal.encode;

import org.gramian.data.Scaling;

/**
 * How the numbers of one field become features.
 *
 * @param keepsBits whether a column of 0 and 1 stays as it is
 * @param keepsUnits whether a column is only shifted
 */
public record NumberRule(Scaling scaling, Wild wild, boolean keepsBits, boolean keepsUnits) {
  /** What becomes of values that are not {@link Ordinary}. */
  public enum Wild {
    /** They are values like any other. */
    COUNTED,
    /** They set no scale, and stay as far out as they are. */
    KEPT,
    /** They set no scale, and the nearest ordinary value stands in. */
    REPLACED
  }

  Ordinary ordinary(double[] values, int zeros) {
    return wild == Wild.COUNTED ? Ordinary.all(values, zeros) : Ordinary.among(values, zeros);
  }

  Scale scale(Ordinary ordinary, String column) {
    return kept(keepsBits && ordinary.areBits() ? Scale.NONE : ordinary.scale(scaling, column));
  }

  Scale scale(Moments all, String column) {
    return kept(keepsBits && all.areBits() ? Scale.NONE : all.scale(scaling, column));
  }

  private Scale kept(Scale scale) {
    return keepsUnits ? new Scale(scale.shift(), 1) : scale;
  }

  Bounds bounds(Moments all) {
    return wild == Wild.REPLACED ? all.bounds() : Bounds.NONE;
  }

  Bounds bounds(Ordinary ordinary) {
    return wild == Wild.REPLACED ? ordinary.bounds() : Bounds.NONE;
  }
}
