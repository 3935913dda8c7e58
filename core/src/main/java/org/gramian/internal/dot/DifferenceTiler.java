package org.gramian.internal.dot;

import java.util.List;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;

/**
 * Gives -½‖x - y‖² for dense rows. As a kernel it has the distances of the dot product, and nothing
 * cancels in them.
 */
record DifferenceTiler<A>(DenseTiler<A> dense) implements Tiler<Vector, DenseTiler.Row<A>, A> {
  @Override
  public DenseTiler.Row<A> row(int example) {
    return dense.row(example);
  }

  @Override
  public DenseTiler.Row<A> encode(Vector example) {
    return dense.encode(example);
  }

  /** The tiles leave out the features that no column has, so those enter the distance here. */
  @Override
  public double self(DenseTiler.Row<A> row) {
    return row.unseen();
  }

  @Override
  public Panel<DenseTiler.Row<A>, A> pack(List<DenseTiler.Row<A>> columns) {
    Arithmetic<A> arithmetic = dense.arithmetic();
    int width = columns.size();
    A[] byFeature = arithmetic.rows(dense.coordinates().features(), width);
    for (int c = 0; c < width; c++) {
      for (int f = 0; f < byFeature.length; f++) {
        arithmetic.set(byFeature[f], c, arithmetic.get(columns.get(c).values(), f));
      }
    }
    return (rows, tile) ->
        arithmetic.negatedHalfSquares(dense.values(rows), byFeature, tile, width);
  }
}
