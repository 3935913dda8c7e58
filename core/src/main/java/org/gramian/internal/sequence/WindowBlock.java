package org.gramian.internal.sequence;

import java.util.Arrays;

/** The kernel's values between two sets of sequences, as passes over their windows add them up. */
final class WindowBlock {
  static final int GROUP = 64;

  final WindowSet rows;
  final WindowSet columns;
  private final boolean triangular;

  /** For each group of rows, one column's values after another. */
  private final double[][] sums;

  /** Finds a part of every value. It may keep room for its work, and is for one thread. */
  interface Passes {
    void run(int pass);
  }

  /**
   * Takes whether both are the same sequences, so that the values above the diagonal are not
   * needed.
   */
  WindowBlock(WindowSet rows, WindowSet columns, boolean triangular) {
    this.rows = rows;
    this.columns = columns;
    this.triangular = triangular;
    this.sums = new double[(rows.size() + GROUP - 1) / GROUP][];
    Arrays.setAll(sums, group -> new double[GROUP * width((group + 1) * GROUP)]);
  }

  /** Returns the number of columns that the rows before this one need. */
  int width(int endRow) {
    return triangular ? Math.min(endRow, columns.size()) : columns.size();
  }

  /** Returns the array that has a row's values. */
  double[] sums(int row) {
    return sums[row / GROUP];
  }

  /** Returns where a value is in that array. The next rows of the group follow it. */
  static int place(int row, int column) {
    return column * GROUP + row % GROUP;
  }

  double value(int row, int column) {
    return triangular && column > row ? value(column, row) : sums(row)[place(row, column)];
  }

  void add(WindowBlock other) {
    for (int group = 0; group < sums.length; group++) {
      double[] own = sums[group];
      double[] more = other.sums[group];
      for (int k = 0; k < own.length; k++) {
        own[k] += more[k];
      }
    }
  }
}
