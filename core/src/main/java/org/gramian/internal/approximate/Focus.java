package org.gramian.internal.approximate;

import java.io.Serializable;

/** Which rows of a problem a pass reads. */
public sealed interface Focus extends Serializable {
  Focus ALL = new Sample(1);

  /** A fixed random share of the rows, which cost so much more that they stand for all. */
  record Sample(double share) implements Focus {}

  /**
   * The rows whose residual under a machine is near a corner of their loss.
   *
   * @param number tells it from the earlier ones of its problem
   */
  record Near(int number, Probe machine, double distance) implements Focus {}
}
