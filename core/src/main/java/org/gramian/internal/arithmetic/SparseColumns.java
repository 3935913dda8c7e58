package org.gramian.internal.arithmetic;

/**
 * Sparse vectors laid out feature by feature with their zeros, for rows that skip most features.
 */
public interface SparseColumns<A> {
  /** Sets a column. If the values change, it must be set again before the next product. */
  void put(int column, int[] features, A values);

  /** Writes the dot products of each row with all columns to the same row of the tile. */
  void dots(int[][] features, A[] values, A[] tile);
}
