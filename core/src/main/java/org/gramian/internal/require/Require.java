package org.gramian.internal.require;

import org.gramian.InputException;
import org.gramian.internal.text.Numbers;

/** Checks on settings. Each returns the value, or throws an error that names it. */
public final class Require {
  private Require() {}

  public static double positive(String name, double value) {
    return that(value > 0 && Double.isFinite(value), name, "a positive number", value);
  }

  public static double positiveOrInfinite(String name, double value) {
    return that(value > 0, name, "a positive number or inf", value);
  }

  public static double notNegative(String name, double value) {
    return that(value >= 0 && Double.isFinite(value), name, "zero or a positive number", value);
  }

  public static double share(String name, double value) {
    return that(value > 0 && value <= 1, name, "above 0 and at most 1", value);
  }

  public static double finite(String name, double value) {
    return that(Double.isFinite(value), name, "a finite number", value);
  }

  public static void within(String name, int value, int least, int most) {
    that(value >= least && value <= most, name, "from " + least + " to " + most, value);
  }

  /** Checks that a list which runs beside the examples has one item for each. */
  public static void oneEach(int examples, int count, String items) {
    if (count != examples) {
      throw new InputException(
          "there are "
              + examples
              + " examples but "
              + count
              + " "
              + items
              + ". Give one for each.");
    }
  }

  private static double that(boolean holds, String name, String expected, double value) {
    if (!holds) {
      throw new InputException(
          name + " must be " + expected + ", but is " + Numbers.exact(value) + ".");
    }
    return value;
  }
}
