package org.gramian.internal.dot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.SparseColumns;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.gram.WeightTables;

/**
 * Multiplies rows over a large vocabulary. The few features that many rows have go through packed
 * columns, where a vector instruction serves many columns; the others through an inverted index,
 * where only shared features cost anything.
 */
record IndexedTiler<A>(
    List<Vector> vectors,
    Coordinates coordinates,
    Frequencies frequencies,
    Arithmetic<A> arithmetic)
    implements Tiler<Vector, IndexedTiler.Row<A>, A> {
  /**
   * A row whose features are numbered by {@link Frequencies#place}.
   *
   * @param all starts with the common entries
   */
  record Row<A>(Entries<A> all, int[] common, double self) {}

  @Override
  public Row<A> row(int example) {
    return encode(vectors.get(example));
  }

  @Override
  public Row<A> encode(Vector example) {
    Coordinates.Sparse sparse = coordinates.sparse(example);
    int common = 0;
    for (int feature : sparse.features()) {
      common += frequencies.place(feature) < frequencies.common() ? 1 : 0;
    }
    int[] places = new int[sparse.features().length];
    double[] values = new double[places.length];
    int nextCommon = 0;
    int nextRare = common;
    for (int k = 0; k < places.length; k++) {
      int place = frequencies.place(sparse.features()[k]);
      int entry = place < frequencies.common() ? nextCommon++ : nextRare++;
      places[entry] = place;
      values[entry] = sparse.values()[k];
    }
    A rounded = arithmetic.from(values);
    return new Row<>(
        new Entries<>(places, rounded),
        Arrays.copyOf(places, common),
        arithmetic.squaredNorm(rounded) + sparse.unseen());
  }

  @Override
  public double self(Row<A> row) {
    return row.self();
  }

  @Override
  public Panel<Row<A>, A> pack(List<Row<A>> columns) {
    SparseColumns<A> packed = arithmetic.sparseColumns(frequencies.common(), columns.size());
    List<Entries<A>> entries = new ArrayList<>(columns.size());
    for (Row<A> column : columns) {
      packed.put(entries.size(), column.common(), column.all().values());
      entries.add(column.all());
    }
    InvertedIndex<A> index =
        new InvertedIndex<>(entries, frequencies.common(), coordinates.features(), arithmetic);
    return (rows, tile) -> {
      int[][] features = new int[rows.size()][];
      A[] values = arithmetic.table(features.length);
      for (int r = 0; r < features.length; r++) {
        features[r] = rows.get(r).common();
        values[r] = rows.get(r).all().values();
      }
      packed.dots(features, values, tile);
      for (int r = 0; r < rows.size(); r++) {
        addRare(rows.get(r), index, tile[r]);
      }
    };
  }

  private void addRare(Row<A> row, InvertedIndex<A> index, A sums) {
    int[] features = row.all().features();
    for (int k = row.common().length; k < features.length; k++) {
      int slot = index.slotOf(features[k]);
      arithmetic.scatter(
          arithmetic.get(row.all().values(), k),
          index.columns(),
          index.values(),
          index.start(slot),
          index.start(slot + 1),
          sums);
    }
  }

  @Override
  public Optional<WeightTables<Row<A>>> weightTables() {
    return Optional.of(
        Entries.folder(coordinates.features(), frequencies.perRow(), Row::all, arithmetic));
  }
}
