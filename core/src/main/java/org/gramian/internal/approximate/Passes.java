package org.gramian.internal.approximate;

/** All that the primal solver sees of a problem's rows, wherever they are. */
public interface Passes {
  Totals totals(Probe probe);

  /**
   * Estimates the Hessian of the loss from a sample, in which a row's chance is {@code rate} times
   * its {@link Loss#curve}. It is over the features and then the biases, and only its lower
   * triangle is given.
   */
  double[][] curvature(Probe probe, double rate);
}
