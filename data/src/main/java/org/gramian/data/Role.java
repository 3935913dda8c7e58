package org.gramian.data;

/** What a column is used for. */
public enum Role {
  /** May be read by the kernel. */
  FEATURE,
  /** Is to be predicted. */
  TARGET,
  /** Names each row in the predictions. */
  ID,
  /** Multiplies each row's C. */
  WEIGHT,
  /** Rows with the same value stay in the same fold. */
  GROUP,
  /** Is left out. */
  IGNORED
}
