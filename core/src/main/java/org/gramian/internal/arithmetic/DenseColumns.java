package org.gramian.internal.arithmetic;

/** Dense vectors laid out feature by feature, as one back end's dot products read them fastest. */
public interface DenseColumns<A> {
  /** Sets a column. If the values change, it must be set again before the next product. */
  void put(int column, A values);

  /** Writes the dot products of each row with all columns to the same row of the tile. */
  void dots(A[] rows, A[] tile);
}
