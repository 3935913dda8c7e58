package org.gramian.internal.dot;

import java.util.List;
import java.util.Optional;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.SparseColumns;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.gram.WeightTables;

/** Multiplies sparse rows with packed columns, reading only the features that a row has. */
record SparseRowTiler<A>(
    List<Vector> vectors,
    Coordinates coordinates,
    Frequencies frequencies,
    Arithmetic<A> arithmetic)
    implements Tiler<Vector, SparseRowTiler.Row<A>, A> {
  record Row<A>(int[] features, A values, double unseen) {}

  @Override
  public Row<A> row(int example) {
    return encode(vectors.get(example));
  }

  @Override
  public Row<A> encode(Vector example) {
    Coordinates.Sparse sparse = coordinates.sparse(example);
    return new Row<>(sparse.features(), arithmetic.from(sparse.values()), sparse.unseen());
  }

  @Override
  public double self(Row<A> row) {
    return arithmetic.squaredNorm(row.values()) + row.unseen();
  }

  @Override
  public Panel<Row<A>, A> pack(List<Row<A>> columns) {
    SparseColumns<A> packed = arithmetic.sparseColumns(coordinates.features(), columns.size());
    for (int c = 0; c < columns.size(); c++) {
      packed.put(c, columns.get(c).features(), columns.get(c).values());
    }
    return (rows, tile) -> {
      int[][] features = new int[rows.size()][];
      A[] values = arithmetic.table(features.length);
      for (int r = 0; r < features.length; r++) {
        features[r] = rows.get(r).features();
        values[r] = rows.get(r).values();
      }
      packed.dots(features, values, tile);
    };
  }

  @Override
  public Optional<WeightTables<Row<A>>> weightTables() {
    return Optional.of(
        Entries.folder(
            coordinates.features(),
            frequencies.perRow(),
            row -> new Entries<>(row.features(), row.values()),
            arithmetic));
  }
}
