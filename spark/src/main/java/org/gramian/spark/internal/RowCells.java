package org.gramian.spark.internal;

import java.util.Arrays;
import java.util.Objects;
import org.apache.spark.ml.linalg.SparseVector;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.Row;
import org.gramian.InputException;
import org.gramian.data.internal.cluster.Frame;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A row of a frame's columns.
 *
 * @param sizes of the vectors in its first columns, as far as they are known
 */
record RowCells(Row row, Frame frame, int[] sizes) implements Frame.Cells {
  @Override
  public String shown(int column) {
    return Objects.toString(row.get(column));
  }

  /** Spark's reader of LIBSVM files takes one from each index, and this gives it back. */
  @Override
  public @Nullable Object value(int column) {
    if (!(row.get(column) instanceof Vector vector)) {
      return row.get(column);
    }
    if (column < sizes.length && sizes[column] >= 0 && vector.size() != sizes[column]) {
      throw wrongSize(frame.inputs().get(column), vector.size(), sizes[column]);
    }
    SparseVector sparse = vector.toSparse();
    int[] indices = sparse.indices().clone();
    Arrays.setAll(indices, k -> indices[k] + 1);
    return org.gramian.Vector.sparse(indices, sparse.values());
  }

  static InputException wrongSize(String column, int size, int wanted) {
    return new InputException(
        "column "
            + Text.quoted(column)
            + " has a vector of size "
            + size
            + ", but those of training have "
            + wanted
            + ". Make all of them in the same way.");
  }
}
