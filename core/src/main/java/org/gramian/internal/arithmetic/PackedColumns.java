package org.gramian.internal.arithmetic;

import java.util.List;

/** Vectors laid out feature by feature, as one back end's dot products read them fastest. */
public interface PackedColumns<A> {
  /** Stores a dense vector as a column. */
  void put(int column, A values);

  /** Stores a sparse vector as a column. */
  void put(int column, int[] features, A values);

  /** Writes the dot products of each dense row with all columns to the same row of the tile. */
  void dots(List<A> rows, A[] tile);

  /** Writes the dot products of one sparse row with all columns. */
  void dots(int[] features, A values, A out);
}
