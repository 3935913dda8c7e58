package org.gramian.data;

/** How numeric columns and a regression target are scaled, by the training rows alone. */
public enum Scaling {
  /** To a mean of 0 and a standard deviation of 1. */
  STANDARD,
  /** To run from 0 to 1. */
  RANGE,
  /** Not at all. */
  NONE
}
