package org.gramian.data.internal.libsvm;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.train.WeightedRows;

/**
 * Rows with their targets.
 *
 * @param weights factors on C, all above zero
 */
public record LibsvmData(List<Vector> rows, double[] targets, double[] weights) {
  public LibsvmData(List<Vector> rows, double[] targets) {
    this(rows, targets, WeightedRows.equalWeights(rows.size()));
  }

  LibsvmData select(List<Integer> positions) {
    return new LibsvmData(
        positions.stream().map(rows::get).toList(),
        positions.stream().mapToDouble(row -> targets[row]).toArray(),
        positions.stream().mapToDouble(row -> weights[row]).toArray());
  }

  /** Returns the classes in the order in which they first appear, except that 1 comes before -1. */
  int[] labels() {
    int[] labels = Arrays.stream(targets).mapToInt(LibsvmData::label).distinct().toArray();
    return Arrays.equals(labels, new int[] {-1, 1}) ? new int[] {1, -1} : labels;
  }

  private static int label(double target) {
    if (!(Math.abs(target) <= Integer.MAX_VALUE)) {
      throw new InputException(
          "the class "
              + Numbers.exact(target)
              + " does not fit in 32 bits. Number the classes anew.");
    }
    return (int) target;
  }

  public int largestIndex() {
    return rows.stream()
        .filter(row -> row.entries() > 0)
        .mapToInt(row -> row.index(row.entries() - 1))
        .max()
        .orElse(0);
  }

  /** Refuses what LIBSVM would train on to no purpose. */
  void check(LibsvmKernel kernel) {
    if (rows.isEmpty()) {
      throw new InputException("there are no rows to train on. Give at least one.");
    }
    Arrays.stream(targets).forEach(target -> Require.finite("a target", target));
    if (kernel.type() == LibsvmKernel.Type.PRECOMPUTED) {
      checkMatrix();
    }
  }

  private void checkMatrix() {
    if (!rows.stream().allMatch(row -> row.entries() > 0 && row.index(0) == 0)) {
      throw new InputException("Wrong input format: first column must be 0:sample_serial_number");
    }
    DoubleSummaryStatistics numbers =
        rows.stream().mapToDouble(row -> row.value(0)).summaryStatistics();
    if (numbers.getMin() < 1
        || rows.stream().anyMatch(row -> row.value(0) != Math.rint(row.value(0)))
        || numbers.getMax() > largestIndex()) {
      throw new InputException("Wrong input format: sample_serial_number out of range");
    }
    int last = (int) numbers.getMax();
    for (Vector row : rows) {
      if (row.entries() <= last || row.index(last) != last) {
        throw new InputException(
            "Wrong input format: the row 0:"
                + Numbers.exact(row.value(0))
                + " lacks some of the columns from 1 to "
                + last
                + ". Write its zeros too.");
      }
    }
  }
}
