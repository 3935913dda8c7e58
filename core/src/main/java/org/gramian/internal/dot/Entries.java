package org.gramian.internal.dot;

import java.util.function.Function;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.WeightTables;

/** Some entries of a vector, in one precision. */
record Entries<A>(int[] features, A values) {
  /** The time of one entry in a loop that is not vectorised, in vectorised multiply-adds. */
  private static final double SCALAR_COST = 60;

  /** Returns the folder of rows that are such entries, with about {@code perRow} of them each. */
  static <R, A> WeightTables<R> folder(
      int features, double perRow, Function<R, Entries<A>> entriesOf, Arithmetic<A> arithmetic) {
    return new WeightTables<>(
        features,
        8.0 * features,
        SCALAR_COST * (4 + perRow),
        (rows, coefficients) -> {
          double[] weights = new double[features];
          for (int r = 0; r < rows.size(); r++) {
            Entries<A> row = entriesOf.apply(rows.get(r));
            arithmetic.addSparse(coefficients[r], row.features, row.values, weights);
          }
          return other -> {
            Entries<A> row = entriesOf.apply(other);
            return arithmetic.sparseDot(row.features, row.values, weights);
          };
        });
  }
}
