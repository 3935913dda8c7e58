package org.gramian.data;

/** How a column's values are read. */
public enum ColumnType {
  NUMBER,
  /** One of a set of names, each of which becomes a feature that is 0 or 1. */
  CATEGORY,
  /** All the features of a LIBSVM row. */
  VECTOR
}
