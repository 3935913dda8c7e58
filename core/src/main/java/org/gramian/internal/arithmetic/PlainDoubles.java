package org.gramian.internal.arithmetic;

import java.util.Arrays;

/** The double loops in plain Java. */
class PlainDoubles implements Arithmetic<double[]> {
  @Override
  public final int bytes() {
    return Double.BYTES;
  }

  @Override
  public final double epsilon() {
    return 0x1p-53;
  }

  @Override
  public final double[] row(int width) {
    return new double[Arithmetic.padded(width)];
  }

  @Override
  public final double[][] rows(int count, int width) {
    double[][] rows = new double[count][];
    for (int r = 0; r < count; r++) {
      rows[r] = row(width);
    }
    return rows;
  }

  @Override
  public final double[][] table(int count) {
    return new double[count][];
  }

  @Override
  public final double[] from(double[] values) {
    return values;
  }

  @Override
  public final double get(double[] row, int column) {
    return row[column];
  }

  @Override
  public final void set(double[] row, int column, double value) {
    row[column] = value;
  }

  @Override
  public final void store(double[] values, double[] row, int width) {
    System.arraycopy(values, 0, row, 0, width);
  }

  @Override
  public final void gather(double[] source, int[] positions, int from, double[] row, int width) {
    for (int k = 0; k < width; k++) {
      row[k] = source[positions[from + k]];
    }
  }

  @Override
  public final void move(double[] source, int[] from, double[] row, int[] to) {
    for (int k = 0; k < from.length; k++) {
      row[to[k]] = source[from[k]];
    }
  }

  @Override
  public final double squaredNorm(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum = Hardware.fma(value, value, sum);
    }
    return sum;
  }

  @Override
  public DenseColumns<double[]> denseColumns(int features, int width) {
    return new PlainDoubleColumns(features, width);
  }

  @Override
  public SparseColumns<double[]> sparseColumns(int features, int width) {
    return new PlainDoubleColumns(features, width);
  }

  @Override
  public final void negatedHalfSquares(
      double[][] rows, double[][] byFeature, double[][] tile, int width) {
    for (int r = 0; r < rows.length; r++) {
      Arrays.fill(tile[r], 0, width, 0);
      for (int f = 0; f < byFeature.length; f++) {
        for (int k = 0; k < width; k++) {
          double difference = rows[r][f] - byFeature[f][k];
          tile[r][k] -= 0.5 * difference * difference;
        }
      }
    }
  }

  @Override
  public void gaussian(double[] row, double self, double[] selves, double gamma, int width) {
    double scale = gamma * Exp2.LOG2_E;
    for (int k = 0; k < width; k++) {
      row[k] = Exp2.ofNegated(Hardware.fma(row[k], -2, selves[k] + self) * scale);
    }
  }

  @Override
  public final void distance(double[] row, double self, double[] selves, double scale, int width) {
    for (int k = 0; k < width; k++) {
      row[k] = Math.sqrt(Math.max(0, Hardware.fma(row[k], -2, selves[k] + self))) * scale;
    }
  }

  @Override
  public final void polynomial(double[] row, double gamma, double offset, int degree, int width) {
    for (int k = 0; k < width; k++) {
      row[k] = Hardware.fma(row[k], gamma, offset);
    }
    // Squaring, one loop for each bit of the degree: loops this simple are vectorised.
    double[] base = Integer.bitCount(degree) > 1 ? Arrays.copyOf(row, width) : row;
    for (int bit = Integer.highestOneBit(degree) >> 1; bit > 0; bit >>= 1) {
      multiply(row, row, width);
      if ((degree & bit) != 0) {
        multiply(row, base, width);
      }
    }
  }

  @Override
  public final void cosine(double[] row, double length, double[] lengths, int width) {
    double own = length;
    for (int k = 0; k < width; k++) {
      row[k] /= own * lengths[k];
    }
  }

  @Override
  public final void tanimoto(double[] row, double self, double[] selves, int width) {
    double own = self;
    for (int k = 0; k < width; k++) {
      row[k] /= (own + selves[k]) - row[k] + Double.MIN_VALUE;
    }
  }

  @Override
  public void addMultiple(double factor, double[] row, double[] sums, int width) {
    addTimes(factor, row, sums, width);
  }

  @Override
  public void addToLanes(double[] row, double[] factors, double[] lanes, int width) {
    for (int k = 0; k < width; k++) {
      lanes[k % LANES] = Hardware.fma(row[k], factors[k], lanes[k % LANES]);
    }
  }

  @Override
  public final void addProducts(double[] row, double[] factors, double[] sums, int width) {
    for (int k = 0; k < width; k++) {
      sums[k] += row[k] * factors[k];
    }
  }

  @Override
  public final void multiply(double[] row, double[] factors, int width) {
    for (int k = 0; k < width; k++) {
      row[k] *= factors[k];
    }
  }

  @Override
  public final void addWeighted(
      double[][] tile, int count, double[] weights, int from, double[] sums, int width) {
    for (int r = 0; r < count; r++) {
      addTimes(weights[from + r], tile[r], sums, width);
    }
  }

  static void addTimes(double factor, double[] row, double[] sums, int width) {
    for (int k = 0; k < width; k++) {
      sums[k] = Hardware.fma(factor, row[k], sums[k]);
    }
  }

  @Override
  public PairSearch<double[]> pairSearch() {
    return new DoubleSearch();
  }

  @Override
  public final double rounded(double value) {
    return value;
  }

  @Override
  public final void scatter(
      double factor, int[] columns, double[] values, int from, int to, double[] row) {
    for (int k = from; k < to; k++) {
      row[columns[k]] = Hardware.fma(factor, values[k], row[columns[k]]);
    }
  }

  @Override
  public final void addSparse(double factor, int[] features, double[] values, double[] sums) {
    for (int k = 0; k < features.length; k++) {
      sums[features[k]] += factor * values[k];
    }
  }

  @Override
  public final double sparseDot(int[] features, double[] values, double[] weights) {
    double sum = 0;
    for (int k = 0; k < features.length; k++) {
      sum += weights[features[k]] * values[k];
    }
    return sum;
  }

  @Override
  public final double dot(double[] row, double[] factors, double[] lanes, int width) {
    addToLanes(row, factors, lanes, width);
    double sum = 0;
    for (int lane = 0; lane < LANES; lane++) {
      sum += lanes[lane];
      lanes[lane] = 0;
    }
    return sum;
  }
}
