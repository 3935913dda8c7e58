package org.gramian.internal.gram;

import java.util.List;

/** A group of packed columns of a Gram matrix. It may be used from many threads. */
@FunctionalInterface
public interface Panel<R, A> {
  /** Writes each row's kernel values with the panel's columns to the same row of the tile. */
  void fill(List<R> rows, A[] tile);
}
