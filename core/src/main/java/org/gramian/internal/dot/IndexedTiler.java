package org.gramian.internal.dot;

import java.util.Arrays;
import java.util.List;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;

/**
 * Multiplies sparse rows with an inverted index of the columns. The sums are scattered and gain
 * nothing from float, so they are in double whatever the tile's precision.
 */
record IndexedTiler<A>(List<Vector> vectors, Coordinates coordinates, Arithmetic<A> arithmetic)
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
    double sum = 0;
    for (double value : row.values()) {
      sum += value * value;
    }
    return sum + row.unseen();
  }

  @Override
  public Panel<Coordinates.Sparse, A> pack(List<Coordinates.Sparse> columns) {
    InvertedIndex index = new InvertedIndex(columns, coordinates.features());
    int width = columns.size();
    return (rows, tile) -> {
      double[] sums = new double[width];
      for (int r = 0; r < rows.size(); r++) {
        Arrays.fill(sums, 0);
        index.addDots(rows.get(r), sums);
        arithmetic.store(sums, tile[r], width);
      }
    };
  }
}
