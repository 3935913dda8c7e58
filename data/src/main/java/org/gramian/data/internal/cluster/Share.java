package org.gramian.data.internal.cluster;

import java.io.Serializable;

/** One machine of a model, over all rows or without one inner fold. */
record Share(int machine, int heldOut) implements Serializable {
  /** Stands for no fold. */
  static final int WHOLE = -1;
}
