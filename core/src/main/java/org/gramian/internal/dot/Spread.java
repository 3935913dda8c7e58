package org.gramian.internal.dot;

import java.util.List;
import org.gramian.Vector;
import org.gramian.internal.gram.Origin;

/** How far apart vectors lie. */
public final class Spread {
  private Spread() {}

  /** Returns the mean over all pairs of different rows, which is twice the total variance. */
  public static double meanSquaredDistance(List<Vector> vectors) {
    if (vectors.size() < 2) {
      return 0;
    }
    // Sums about the median do not cancel, however large the offsets.
    Coordinates coordinates = new Coordinates(vectors, Overlap.PRODUCT, Origin.FREE);
    double[] sums = new double[coordinates.features()];
    double squares = 0;
    for (Vector vector : vectors) {
      Coordinates.Sparse row = coordinates.sparse(vector);
      for (int k = 0; k < row.features().length; k++) {
        sums[row.features()[k]] += row.values()[k];
        squares += row.values()[k] * row.values()[k];
      }
    }
    for (double sum : sums) {
      squares -= sum * (sum / vectors.size());
    }
    return 2 * squares / (vectors.size() - 1);
  }
}
