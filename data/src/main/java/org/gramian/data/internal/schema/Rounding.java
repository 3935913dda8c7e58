package org.gramian.data.internal.schema;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** Tells numbers that differ only by the errors of the arithmetic that made them. */
public final class Rounding {
  /** Long sums lose a few of a double's sixteen digits. */
  private static final double RELATIVE = 1e-11;

  private static final double EXACT_WHOLES = 0x1p53;
  private static final int FLOAT_STEPS = 4;
  private static final double LARGEST_RESIDUE = 1e-9;
  private static final int RESIDUE_BITS = 10;

  /** A residue may be written with only six digits. */
  private static final double PRINTED = 5e-6;

  private Rounding() {}

  /** Says whether some finite values, at least one, are all the same number but for rounding. */
  public static boolean isConstant(double[] values) {
    DoubleSummaryStatistics all = Arrays.stream(values).summaryStatistics();
    double range = all.getMax() - all.getMin();
    double size = Math.max(all.getMax(), -all.getMin());
    if (range >= 1 && size < EXACT_WHOLES) {
      return false;
    }
    return range <= RELATIVE * size
        || (range <= FLOAT_STEPS * Math.ulp((float) size)
            && Arrays.stream(values).allMatch(Rounding::isFloat))
        || Arrays.stream(values).allMatch(Rounding::isResidue);
  }

  /** A float is written either in full or with just the digits that tell it from the next. */
  private static boolean isFloat(double value) {
    float single = (float) value;
    return Math.abs(single - value) <= RELATIVE * Math.abs(value)
        || Double.parseDouble(Float.toString(single)) == value;
  }

  /**
   * What is left of a difference that should be zero has only a few bits, as 0.1 + 0.2 - 0.3 has.
   * That tells it from a small measurement.
   */
  private static boolean isResidue(double value) {
    double steps = Math.scalb(Math.abs(value), RESIDUE_BITS - 1 - Math.getExponent(value));
    return Math.abs(value) < LARGEST_RESIDUE
        && Math.abs(steps - Math.rint(steps)) <= PRINTED * steps;
  }
}
