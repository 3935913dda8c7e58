package org.gramian.data;

/** How one column of a data set is read, and what it holds. */
public interface ColumnSummary {
  /** Returns its name. */
  String name();

  /** Returns what it is used for. */
  Role role();

  /** Returns its type, as given or guessed. */
  ColumnType type();

  /** Returns the number of rows without a value. */
  int missing();

  /** Returns the number of different values; for vectors, the number of features in use. */
  int distinct();

  /** Returns a few words for people: the range, or the commonest values. */
  String sketch();
}
