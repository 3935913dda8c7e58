package org.gramian.internal.gram;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;

/**
 * Sums rows of a kernel with explicit features into one table w, so that Σ βᵢ k(xᵢ, x) = w · Φ(x)
 * costs the same however many rows there were. Costs are in vectorised multiply-adds.
 *
 * @param size the memory of one table, in doubles
 * @param tableCost the time of a table, apart from its rows
 * @param rowCost the time to add one row to a table, or to evaluate one
 * @param fold makes the function from rows and their coefficients; any thread may then call it
 */
public record WeightTables<R>(
    double size,
    double tableCost,
    double rowCost,
    BiFunction<List<R>, double[], ToDoubleFunction<R>> fold) {
  /** Tables may take 256 MB. The limit is fixed, because a fold rounds differently than tiles. */
  private static final double MOST_DOUBLES = 1 << 25;

  /** Says whether this many tables are small enough to hold at once. */
  public boolean fits(int tables) {
    return size * tables <= MOST_DOUBLES;
  }

  /** Returns the time to fold some rows and then to evaluate some columns. */
  public double cost(int rows, int columns) {
    return tableCost + rowCost * ((double) rows + columns);
  }
}
