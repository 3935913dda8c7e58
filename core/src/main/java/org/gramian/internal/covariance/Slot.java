package org.gramian.internal.covariance;

/**
 * One number in a kernel.
 *
 * @param index its place among the parameters, or negative if it is fixed
 * @param usual its value if it is fixed, and otherwise the size to expect
 */
public record Slot(int index, double usual) {
  public static Slot fixed(double value) {
    return new Slot(-1, value);
  }

  public boolean isOpen() {
    return index >= 0;
  }

  public double in(double[] parameters) {
    return isOpen() ? parameters[index] : usual;
  }
}
