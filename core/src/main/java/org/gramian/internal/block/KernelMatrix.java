package org.gramian.internal.block;

import java.util.Deque;
import java.util.Queue;
import org.gramian.internal.arithmetic.Arithmetic;

/** All that a solver sees of a kernel. It belongs to one thread, though it puts others to work. */
public interface KernelMatrix<A> {
  Arithmetic<A> arithmetic();

  /** Returns the size from which a block takes longer than a product over all the columns. */
  int mostBlockRows();

  /** Writes the square block of these rows and the same columns. */
  void block(int[] rows, A[] block);

  /** Writes the values of these rows with these columns, and keeps none. */
  void block(int[] rows, int[] columns, A[] block);

  /** Returns the multiply-adds of a product of this size, if none of its values were cached. */
  double productCost(int rows, int columns);

  /** Returns columns for many products: they stay packed, and dear rows over them are cached. */
  Columns lastingColumns(int[] columns);

  /** Returns columns for one product, which take no memory afterwards. */
  Columns passingColumns(int[] columns);

  /** Says whether one row is computed about as quickly alone as in a tile. */
  boolean hasCheapRows();

  /** Returns the way to single rows over some columns. */
  Rows<A> rowsOver(int[] columns);

  /** Returns where the problems over this Gram matrix leave scratch rows for each other. */
  Queue<Deque<A>> spareRows();

  /** Single rows of the matrix, each written into a row that is padded to the columns. */
  @FunctionalInterface
  interface Rows<A> {
    void write(int row, A into);
  }

  /** Some columns of the matrix. */
  interface Columns {
    /** Subtracts Σₖ weights[k] K(rows[k], j) from {@code target[j]} for each column j. */
    void subtractProduct(int[] rows, double[] weights, double[] target);
  }
}
