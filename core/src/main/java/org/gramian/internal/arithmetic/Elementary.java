package org.gramian.internal.arithmetic;

/**
 * Functions of a row that are many times faster than StrictMath's, and as sure of their bits. Their
 * loops are short, so that the compiler vectorises them.
 */
public final class Elementary {
  private static final double LOG_2 = 0.6931471805599453;
  private static final double ROOT_2 = 1.4142135623730951;

  private Elementary() {}

  /** Replaces each u by sin(πu), to within 1e-15. */
  public static void sinPi(double[] row, double[] scratch, int width) {
    for (int k = 0; k < width; k++) {
      double turn = row[k] - 2 * Math.rint(0.5 * row[k]);
      // This mirrors the outer quarters of the turn onto the inner ones.
      row[k] = Math.PI * (Math.abs(turn + 0.5) - Math.abs(turn - 0.5) - turn);
    }
    for (int k = 0; k < width; k++) {
      double s = row[k] * row[k];
      scratch[k] =
          1
              - s
                  * (1.0 / 156)
                  * (1 - s * (1.0 / 210) * (1 - s * (1.0 / 272) * (1 - s * (1.0 / 342))));
    }
    for (int k = 0; k < width; k++) {
      double s = row[k] * row[k];
      scratch[k] = 1 - s * (1.0 / 42) * (1 - s * (1.0 / 72) * (1 - s * (1.0 / 110) * scratch[k]));
    }
    for (int k = 0; k < width; k++) {
      double s = row[k] * row[k];
      row[k] *= 1 - s * (1.0 / 6) * (1 - s * (1.0 / 20) * scratch[k]);
    }
  }

  /** Replaces each x from 0 up by log(1 + x), with a relative error of about 1e-15. */
  public static void log1p(double[] row, double[] scratch, int width) {
    for (int k = 0; k < width; k++) {
      double x = row[k] < 1e300 ? row[k] : 1e300;
      long bits = Double.doubleToRawLongBits(ROOT_2 * (1 + x)) >> 52;
      double power = Double.longBitsToDouble(bits << 52);
      // What the power of two leaves of 1 + x is (1 + t) / (1 - t), whose logarithm is 2 artanh t.
      row[k] = (x + (1 - power)) / (x + (1 + power));
      scratch[k] = ((int) bits - 1023) * LOG_2;
    }
    for (int k = 0; k < width; k++) {
      double s = row[k] * row[k];
      double fourth = s * s;
      scratch[k] +=
          row[k]
              * s
              * (fourth * fourth)
              * (2.0 / 11 + s * (2.0 / 13 + s * (2.0 / 15 + s * (2.0 / 17 + s * (2.0 / 19)))));
    }
    for (int k = 0; k < width; k++) {
      double s = row[k] * row[k];
      row[k] =
          scratch[k] + row[k] * (2 + s * (2.0 / 3 + s * (0.4 + s * (2.0 / 7 + s * (2.0 / 9)))));
    }
  }

  /** One of the functions above. */
  @FunctionalInterface
  public interface OfRow {
    void apply(double[] row, double[] scratch, int width);
  }

  /** Applies one to a row of either precision. */
  public static <A> void apply(OfRow function, Arithmetic<A> arithmetic, A row, int width) {
    double[] values = new double[width];
    for (int k = 0; k < width; k++) {
      values[k] = arithmetic.get(row, k);
    }
    function.apply(values, new double[width], width);
    arithmetic.store(values, row, width);
  }
}
