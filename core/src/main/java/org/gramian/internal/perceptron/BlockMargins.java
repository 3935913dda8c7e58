package org.gramian.internal.perceptron;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gramian.internal.block.KernelMatrix;

/**
 * A kernel perceptron's values on the block engine. Mistakes reach the rows of the same stretch at
 * once, through that stretch's own block, and all the rows in one product when the stretch ends.
 */
final class BlockMargins implements Margins {
  private static final int STRETCH = 256;

  private final KernelMatrix<double[]> matrix;
  private final KernelMatrix.Columns columns;
  private final double[] negatedValues;
  private final double[][] block;
  private final double[] recent = new double[STRETCH];
  private final int[] pendingRows = new int[STRETCH];
  private final double[] pendingAmounts = new double[STRETCH];
  private int pending;
  private int first;

  BlockMargins(KernelMatrix<double[]> matrix, int size) {
    this.matrix = matrix;
    this.columns = matrix.lastingColumns(IntStream.range(0, size).toArray());
    this.negatedValues = new double[size];
    this.block = matrix.arithmetic().rows(Math.min(size, STRETCH), Math.min(size, STRETCH));
  }

  @Override
  public double value(int row) {
    if (row % STRETCH == 0) {
      columns.subtractProduct(Arrays.copyOf(pendingRows, pending), pendingAmounts, negatedValues);
      Arrays.fill(recent, 0);
      pending = 0;
      first = row;
    }
    return recent[row - first] - negatedValues[row];
  }

  @Override
  public void add(int row, double amount) {
    int size = Math.min(STRETCH, negatedValues.length - first);
    if (pending == 0) {
      matrix.block(IntStream.range(first, first + size).toArray(), block);
    }
    matrix.arithmetic().addMultiple(amount, block[row - first], recent, size);
    pendingRows[pending] = row;
    pendingAmounts[pending++] = amount;
  }
}
