package org.gramian.internal.arithmetic;

/**
 * The loops over rows of numbers in one precision. Everything above this interface is written once
 * for both precisions.
 *
 * <p>A loop may run past its {@code width} up to the {@link #padded} length, so its rows must come
 * from {@link #row} or {@link #rows}.
 *
 * @param <A> {@code float[]} or {@code double[]}
 */
public interface Arithmetic<A> {
  /** Four of the widest float vectors. */
  int PADDING = 64;

  /** The parts of a dot product that are summed side by side: the widest vector of doubles. */
  int LANES = 8;

  static int padded(int length) {
    return (length + PADDING - 1) / PADDING * PADDING;
  }

  /** Returns the size of one number. */
  int bytes();

  /** Returns the largest relative error of one rounding. */
  double epsilon();

  A row(int width);

  A[] rows(int count, int width);

  /** Returns places for rows, all still empty. */
  A[] table(int count);

  /** Returns the values in this precision, without padding and possibly in the same array. */
  A from(double[] values);

  /** Returns the nearest number of this precision. */
  double rounded(double value);

  double get(A row, int column);

  void set(A row, int column, double value);

  /** Rounds the first {@code width} values into a row. */
  void store(double[] values, A row, int width);

  /** Sets {@code row[k] = source[positions[from + k]]} for the first {@code width} places. */
  void gather(A source, int[] positions, int from, A row, int width);

  /** Sets {@code row[to[k]] = source[from[k]]} for each k. */
  void move(A source, int[] from, A row, int[] to);

  /** Returns the squared length, rounded exactly as {@link DenseColumns} rounds a dot product. */
  double squaredNorm(A values);

  /** Returns room for {@code width} columns of {@code features} values, all zero. */
  DenseColumns<A> denseColumns(int features, int width);

  SparseColumns<A> sparseColumns(int features, int width);

  /** Sets {@code tile[r][k]} to -½ Σ (rows[r][f] - byFeature[f][k])², summed over all f. */
  void negatedHalfSquares(A[] rows, A[] byFeature, A[] tile, int width);

  /** Replaces each inner product by exp(-γ d²), where d² = self + selves[k] - 2 row[k]. */
  void gaussian(A row, double self, A selves, double gamma, int width);

  /** Replaces each inner product by that d, times a scale. */
  void distance(A row, double self, A selves, double scale, int width);

  /** Replaces each inner product by (γ row[k] + offset) to the power of {@code degree}. */
  void polynomial(A row, double gamma, double offset, int degree, int width);

  /** Replaces each inner product by row[k] / (length × lengths[k]). */
  void cosine(A row, double length, A lengths, int width);

  /** Replaces each inner product by row[k] / (self + selves[k] - row[k]), and 0/0 by zero. */
  void tanimoto(A row, double self, A selves, int width);

  /** Multiplies each value by the factor in its place. */
  void multiply(A row, A factors, int width);

  /** Adds each value times the factor in its place to the sum in its place. */
  void addProducts(A row, A factors, A sums, int width);

  /**
   * Adds the product in place k to the sum in place k modulo the lanes: {@link #LANES} in double,
   * and {@link #PADDING} in float. Both rows must be zero past the width.
   */
  void addToLanes(A row, A factors, A lanes, int width);

  /** Returns the dot product of two such rows. It takes lanes of zeros, and leaves them so. */
  double dot(A row, A factors, A lanes, int width);

  /** Adds a multiple of each value to the sum in its place. */
  void addMultiple(double factor, A row, A sums, int width);

  /**
   * Adds the sum over the first {@code count} rows of {@code weights[from + r] * tile[r]} to {@code
   * sums}. It may overwrite the tile.
   */
  void addWeighted(A[] tile, int count, double[] weights, int from, double[] sums, int width);

  /** Adds {@code factor * values[k]} to {@code row[columns[k]]}, rounding as a dot product does. */
  void scatter(double factor, int[] columns, A values, int from, int to, A row);

  /** Adds a multiple of a sparse vector to a dense one. */
  void addSparse(double factor, int[] features, A values, double[] sums);

  /** Returns the dot product of a sparse vector with a dense one, in double. */
  double sparseDot(int[] features, A values, double[] weights);

  PairSearch<A> pairSearch();
}
