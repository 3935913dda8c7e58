package org.gramian.internal.approximate;

import java.io.Serializable;
import java.util.List;

/** All that the primal solver sees of a problem's rows, wherever they are. */
public interface Passes<T> {
  /** A row of a sample, with its curvature over its chance of being drawn. */
  record Curved<T>(T example, int side, double weight) {}

  /**
   * What the rows outside a focus add up to, with each β at the bound that its residual asks for.
   *
   * @param loss that of all rows, inside the focus too
   */
  record Rest(Totals totals, double loss) implements Serializable {
    public Rest add(Rest other) {
      return new Rest(totals.add(other.totals), loss + other.loss);
    }
  }

  Totals totals(Focus focus, Probe probe);

  /** Reads all rows, and finds those of the focus on the way. */
  Rest rest(Focus.Near focus);

  /**
   * Draws rows for an estimate of the loss's Hessian. A row's chance is {@code rate} times its
   * {@link Loss#curve}.
   */
  List<Curved<T>> curved(Focus focus, Probe probe, double rate);
}
