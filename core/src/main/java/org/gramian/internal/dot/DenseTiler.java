package org.gramian.internal.dot;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.DenseColumns;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.gram.WeightTables;

/** Multiplies dense rows with packed columns. */
record DenseTiler<A>(List<Vector> vectors, Coordinates coordinates, Arithmetic<A> arithmetic)
    implements Tiler<Vector, DenseTiler.Row<A>, A> {
  record Row<A>(A values, double unseen) {}

  @Override
  public Row<A> row(int example) {
    return encode(vectors.get(example));
  }

  @Override
  public Row<A> encode(Vector example) {
    Coordinates.Dense dense = coordinates.dense(example);
    return new Row<>(arithmetic.from(dense.values()), dense.unseen());
  }

  @Override
  public double self(Row<A> row) {
    return arithmetic.squaredNorm(row.values()) + row.unseen();
  }

  @Override
  public Panel<Row<A>, A> pack(List<Row<A>> columns) {
    DenseColumns<A> packed = arithmetic.denseColumns(coordinates.features(), columns.size());
    for (int c = 0; c < columns.size(); c++) {
      packed.put(c, columns.get(c).values());
    }
    return (rows, tile) -> packed.dots(values(rows), tile);
  }

  A[] values(List<Row<A>> rows) {
    A[] values = arithmetic.table(rows.size());
    for (int r = 0; r < values.length; r++) {
      values[r] = rows.get(r).values();
    }
    return values;
  }

  @Override
  public Optional<WeightTables<Row<A>>> weightTables() {
    int[] all = IntStream.range(0, coordinates.features()).toArray();
    return Optional.of(
        Entries.folder(
            all.length, all.length, row -> new Entries<>(all, row.values()), arithmetic));
  }
}
