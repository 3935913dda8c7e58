package org.gramian.internal.dot;

import java.util.List;
import java.util.function.BiConsumer;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;

/**
 * Sums any overlap of sparse rows with columns, in double whatever the tile's precision. The
 * columns are either an inverted index or one array per feature.
 */
record OverlapTiler<A>(
    List<Vector> vectors,
    Coordinates coordinates,
    Overlap overlap,
    boolean indexed,
    Arithmetic<A> arithmetic)
    implements Tiler<Vector, Coordinates.Sparse, A> {
  @Override
  public Coordinates.Sparse row(int example) {
    return encode(vectors.get(example));
  }

  @Override
  public Coordinates.Sparse encode(Vector example) {
    return coordinates.sparse(example);
  }

  @Override
  public double self(Coordinates.Sparse row) {
    return coordinates.self(row);
  }

  @Override
  public Panel<Coordinates.Sparse, A> pack(List<Coordinates.Sparse> columns) {
    return Panel.ofSums(
        columns.size(), arithmetic, indexed ? byIndex(columns) : byFeature(columns));
  }

  private BiConsumer<Coordinates.Sparse, double[]> byIndex(List<Coordinates.Sparse> columns) {
    InvertedIndex<double[]> index =
        new InvertedIndex<>(
            columns.stream()
                .map(column -> new Entries<>(column.features(), column.values()))
                .toList(),
            0,
            coordinates.features(),
            Backend.PLAIN.doubles());
    return (row, sums) -> {
      for (int k = 0; k < row.features().length; k++) {
        int slot = index.slotOf(row.features()[k]);
        for (int entry = index.start(slot); entry < index.start(slot + 1); entry++) {
          sums[index.columns()[entry]] += overlap.of(row.values()[k], index.values()[entry]);
        }
      }
    };
  }

  private BiConsumer<Coordinates.Sparse, double[]> byFeature(List<Coordinates.Sparse> columns) {
    double[][] byFeature = new double[coordinates.features()][columns.size()];
    for (int c = 0; c < columns.size(); c++) {
      Coordinates.Sparse column = columns.get(c);
      for (int k = 0; k < column.features().length; k++) {
        byFeature[column.features()[k]][c] = column.values()[k];
      }
    }
    return (row, sums) -> {
      for (int k = 0; k < row.features().length; k++) {
        overlap.addTo(sums, row.values()[k], byFeature[row.features()[k]]);
      }
    };
  }
}
