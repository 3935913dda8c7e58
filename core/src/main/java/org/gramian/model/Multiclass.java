package org.gramian.model;

/** How two-class machines combine to tell more classes apart. */
public enum Multiclass {
  /** A machine for every pair of classes, and a vote. */
  ONE_AGAINST_ONE,
  /** A machine for every class, and the highest score. */
  ONE_AGAINST_REST
}
