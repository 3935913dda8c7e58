package org.gramian.data.internal.encode;

import java.io.Serializable;

/**
 * Where a feature's wild values begin, and what stands in for them.
 *
 * @param floor a value below it counts as the least
 * @param least the lowest ordinary value of training, as the most is the highest
 * @param ceiling a value above it counts as the most
 */
public record Bounds(double floor, double least, double most, double ceiling)
    implements Serializable {
  public static final Bounds NONE =
      new Bounds(-Double.MAX_VALUE, -Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE);

  /** Returns those that make every value this one. */
  static Bounds constant(double value) {
    return new Bounds(value, value, value, value);
  }

  /** Says whether a value is wild. No value of a constant is, and neither is NaN. */
  public boolean isWild(double value) {
    return least < most && (value < floor || value > ceiling);
  }

  /** Returns a wild value as the nearest that is not, and any other as it is. */
  public double drawnIn(double value) {
    return Math.max(floor, Math.min(ceiling, value));
  }

  public double apply(double value) {
    return value < floor ? least : value > ceiling ? most : value;
  }

  /** Returns those that also take in the ordinary values of more rows. */
  Bounds widened(Moments ordinary) {
    return least < most
        ? new Bounds(
            floor, Math.min(least, ordinary.least()), Math.max(most, ordinary.most()), ceiling)
        : this;
  }

  /** Returns none, unless they make a constant. */
  Bounds lifted() {
    return least < most ? NONE : this;
  }
}
