package org.gramian.data;

/** How one column of a data set is read, and what it holds. */
public interface ColumnSummary {
  String name();

  Role role();

  ColumnType type();

  int missing();

  /** Returns the number of different values; for vectors, the number of features in use. */
  int distinct();

  /** Returns a few words for people: the range, or the commonest values. */
  String sketch();
}
