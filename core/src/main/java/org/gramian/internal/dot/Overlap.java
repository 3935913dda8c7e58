package org.gramian.internal.dot;

import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.internal.text.Numbers;

/**
 * What two vectors share in one feature. Each is zero if either value is, so its sum over the
 * features is a kernel that costs only what the vectors store.
 */
public enum Overlap {
  PRODUCT,
  /** The histogram intersection. */
  MINIMUM,
  /** Its squared distance in feature space is Σ |x - y|. */
  MANHATTAN,
  /** Its squared distance in feature space is Σ (x - y)² / (x + y). */
  HARMONIC;

  public double of(double x, double y) {
    if (this == PRODUCT) {
      return x * y;
    }
    if (this == MINIMUM) {
      return Math.min(x, y);
    }
    return this == MANHATTAN ? manhattan(x, y) : x == 0 ? 0 : harmonic(x, y);
  }

  /** Returns of(x, x) + of(y, y) - 2 of(x, y), without the cancellation. */
  public double squaredDistance(double x, double y) {
    if (this == MINIMUM || this == MANHATTAN) {
      return Math.abs(x - y);
    }
    return this == PRODUCT || x == y ? (x - y) * (x - y) : (x - y) * (x - y) / (x + y);
  }

  /** Adds the overlap of x, which is not zero, with each of the values. */
  void addTo(double[] sums, double x, double[] values) {
    // One plain loop for each, which the JIT compiler can vectorise.
    if (this == MANHATTAN) {
      for (int k = 0; k < values.length; k++) {
        sums[k] += manhattan(x, values[k]);
      }
    } else if (this == HARMONIC) {
      for (int k = 0; k < values.length; k++) {
        sums[k] += harmonic(x, values[k]);
      }
    } else {
      for (int k = 0; k < values.length; k++) {
        sums[k] += of(x, values[k]);
      }
    }
  }

  private static double manhattan(double x, double y) {
    return 0.5 * (Math.abs(x) + Math.abs(y) - Math.abs(x - y));
  }

  private static double harmonic(double x, double y) {
    return 2 * (x * y) / (x + y);
  }

  /** Returns the vector if this overlap is defined for it. */
  public Vector checked(Vector vector) {
    if (this == MINIMUM || this == HARMONIC) {
      for (int entry = 0; entry < vector.entries(); entry++) {
        if (vector.value(entry) < 0) {
          throw new InputException(
              "chi2 and intersection take no negative values, but feature "
                  + vector.index(entry)
                  + " is "
                  + Numbers.rounded(vector.value(entry), 6)
                  + ". Scale the data to run from 0.");
        }
      }
    }
    return vector;
  }
}
