package org.gramian.internal.block;

import org.gramian.internal.arithmetic.Arithmetic;

/** All that a solver sees of a kernel. It belongs to one thread, though it puts others to work. */
public interface KernelMatrix<A> {
  Arithmetic<A> arithmetic();

  /** Writes the square block of these rows and the same columns. */
  void block(int[] rows, A[] block);

  /** Returns columns for many products: they stay packed, and dear rows over them are cached. */
  Columns lastingColumns(int[] columns);

  /** Returns columns for one product, which take no memory afterwards. */
  Columns passingColumns(int[] columns);

  /** Some columns of the matrix. */
  interface Columns {
    /** Subtracts Σₖ weights[k] K(rows[k], j) from {@code target[j]} for each column j. */
    void subtractProduct(int[] rows, double[] weights, double[] target);
  }
}
