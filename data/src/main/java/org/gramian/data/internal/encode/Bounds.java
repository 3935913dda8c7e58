package org.gramian.data.internal.encode;

/**
 * Where a feature's wild values begin, and what stands in for them.
 *
 * @param floor a value below it counts as the least
 * @param least the lowest ordinary value of training, as the most is the highest
 * @param ceiling a value above it counts as the most
 */
public record Bounds(double floor, double least, double most, double ceiling) {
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

  public double apply(double value) {
    return value < floor ? least : value > ceiling ? most : value;
  }

  /** Returns none, unless they make a constant. */
  Bounds lifted() {
    return least < most ? NONE : this;
  }
}
