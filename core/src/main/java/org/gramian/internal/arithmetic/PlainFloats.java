package org.gramian.internal.arithmetic;

import java.util.Arrays;

/** The float loops in plain Java. */
class PlainFloats implements Arithmetic<float[]> {
  @Override
  public final int bytes() {
    return Float.BYTES;
  }

  @Override
  public final double epsilon() {
    return 0x1p-24;
  }

  @Override
  public final float[] row(int width) {
    return new float[Arithmetic.padded(width)];
  }

  @Override
  public final float[][] rows(int count, int width) {
    float[][] rows = new float[count][];
    for (int r = 0; r < count; r++) {
      rows[r] = row(width);
    }
    return rows;
  }

  @Override
  public final float[][] table(int count) {
    return new float[count][];
  }

  @Override
  public final float[] from(double[] values) {
    float[] rounded = new float[values.length];
    store(values, rounded, values.length);
    return rounded;
  }

  @Override
  public final double get(float[] row, int column) {
    return row[column];
  }

  @Override
  public final void set(float[] row, int column, double value) {
    row[column] = (float) value;
  }

  @Override
  public final void store(double[] values, float[] row, int width) {
    for (int k = 0; k < width; k++) {
      row[k] = (float) values[k];
    }
  }

  @Override
  public final void gather(float[] source, int[] positions, int from, float[] row, int width) {
    for (int k = 0; k < width; k++) {
      row[k] = source[positions[from + k]];
    }
  }

  @Override
  public final void move(float[] source, int[] from, float[] row, int[] to) {
    for (int k = 0; k < from.length; k++) {
      row[to[k]] = source[from[k]];
    }
  }

  @Override
  public final double squaredNorm(float[] values) {
    float sum = 0;
    for (float value : values) {
      sum = Hardware.fma(value, value, sum);
    }
    return sum;
  }

  @Override
  public DenseColumns<float[]> denseColumns(int features, int width) {
    return new PlainFloatColumns(features, width);
  }

  @Override
  public SparseColumns<float[]> sparseColumns(int features, int width) {
    return new PlainFloatColumns(features, width);
  }

  /** Loops without the conversions to bits are vectorised, so those have one of their own. */
  @Override
  public void negatedHalfSquares(float[][] rows, float[][] byFeature, float[][] tile, int width) {
    for (int r = 0; r < rows.length; r++) {
      negatedHalfSquares(rows[r], byFeature, tile[r], width);
    }
  }

  private static void negatedHalfSquares(
      float[] values, float[][] byFeature, float[] row, int width) {
    Arrays.fill(row, 0, width, 0);
    for (int f = 0; f < values.length; f++) {
      float value = values[f];
      float[] others = byFeature[f];
      for (int k = 0; k < width; k++) {
        row[k] = Hardware.fma(value - others[k], value - others[k], row[k]);
      }
    }
    for (int k = 0; k < width; k++) {
      row[k] *= -0.5f;
    }
  }

  @Override
  public void gaussian(float[] row, double self, float[] selves, double gamma, int width) {
    float scale = (float) (gamma * Exp2.LOG2_E);
    float own = (float) self;
    float[] exponents = new float[width];
    for (int k = 0; k < width; k++) {
      exponents[k] =
          Math.min(
              Math.max(Hardware.fma(row[k], -2, selves[k] + own) * scale, 0), Exp2.FLOAT_LIMIT);
    }
    for (int k = 0; k < width; k++) {
      row[k] = Exp2.fraction(exponents[k]);
    }
    for (int k = 0; k < width; k++) {
      row[k] *= Exp2.power(exponents[k]);
    }
  }

  @Override
  public final void distance(float[] row, double self, float[] selves, double scale, int width) {
    float own = (float) self;
    float factor = (float) scale;
    for (int k = 0; k < width; k++) {
      row[k] = (float) Math.sqrt(Math.max(0, Hardware.fma(row[k], -2, selves[k] + own))) * factor;
    }
  }

  @Override
  public final void polynomial(float[] row, double gamma, double offset, int degree, int width) {
    for (int k = 0; k < width; k++) {
      row[k] = Hardware.fma(row[k], (float) gamma, (float) offset);
    }
    // Squaring, one loop for each bit of the degree: loops this simple are vectorised.
    float[] base = Integer.bitCount(degree) > 1 ? Arrays.copyOf(row, width) : row;
    for (int bit = Integer.highestOneBit(degree) >> 1; bit > 0; bit >>= 1) {
      multiply(row, row, width);
      if ((degree & bit) != 0) {
        multiply(row, base, width);
      }
    }
  }

  @Override
  public final void cosine(float[] row, double length, float[] lengths, int width) {
    float own = (float) length;
    for (int k = 0; k < width; k++) {
      row[k] /= own * lengths[k];
    }
  }

  @Override
  public final void tanimoto(float[] row, double self, float[] selves, int width) {
    float own = (float) self;
    for (int k = 0; k < width; k++) {
      row[k] /= (own + selves[k]) - row[k] + Float.MIN_VALUE;
    }
  }

  @Override
  public final void addMultiple(double factor, float[] row, float[] sums, int width) {
    addTimes((float) factor, row, sums, width);
  }

  @Override
  public void addToLanes(float[] row, float[] factors, float[] lanes, int width) {
    for (int first = 0; first < width; first += PADDING) {
      for (int lane = 0; lane < PADDING; lane++) {
        lanes[lane] = Hardware.fma(row[first + lane], factors[first + lane], lanes[lane]);
      }
    }
  }

  @Override
  public final double dot(float[] row, float[] factors, float[] lanes, int width) {
    addToLanes(row, factors, lanes, width);
    double sum = 0;
    for (int lane = 0; lane < PADDING; lane += 4) {
      sum += (lanes[lane] + lanes[lane + 1]) + (lanes[lane + 2] + lanes[lane + 3]);
    }
    Arrays.fill(lanes, 0);
    return sum;
  }

  @Override
  public final void addProducts(float[] row, float[] factors, float[] sums, int width) {
    for (int k = 0; k < width; k++) {
      sums[k] += row[k] * factors[k];
    }
  }

  @Override
  public final void multiply(float[] row, float[] factors, int width) {
    for (int k = 0; k < width; k++) {
      row[k] *= factors[k];
    }
  }

  /** Sums the tile in float, which costs no more accuracy than its values have already lost. */
  @Override
  public final void addWeighted(
      float[][] tile, int count, double[] weights, int from, double[] sums, int width) {
    sumIntoFirstRow(tile, count, weights, from, width);
    float[] first = tile[0];
    for (int k = 0; k < width; k++) {
      sums[k] += first[k];
    }
  }

  /** A few rows at a time, from end to end, is the order that memory streams fastest. */
  private static void sumIntoFirstRow(
      float[][] tile, int count, double[] weights, int from, int width) {
    float[] first = tile[0];
    float weight = (float) weights[from];
    for (int k = 0; k < width; k++) {
      first[k] *= weight;
    }
    int r = 1;
    for (; r + 4 <= count; r += 4) {
      addFour(tile, r, weights, from + r, width);
    }
    for (; r < count; r++) {
      addTimes((float) weights[from + r], tile[r], first, width);
    }
  }

  private static void addFour(float[][] tile, int row, double[] weights, int from, int width) {
    float[] sums = tile[0];
    float[] as = tile[row];
    float[] bs = tile[row + 1];
    float[] cs = tile[row + 2];
    float[] ds = tile[row + 3];
    float a = (float) weights[from];
    float b = (float) weights[from + 1];
    float c = (float) weights[from + 2];
    float d = (float) weights[from + 3];
    for (int k = 0; k < width; k++) {
      float half = Hardware.fma(b, bs[k], Hardware.fma(a, as[k], sums[k]));
      sums[k] = Hardware.fma(d, ds[k], Hardware.fma(c, cs[k], half));
    }
  }

  static void addTimes(float factor, float[] row, float[] sums, int width) {
    for (int k = 0; k < width; k++) {
      sums[k] = Hardware.fma(factor, row[k], sums[k]);
    }
  }

  @Override
  public PairSearch<float[]> pairSearch() {
    return new PlainFloatSearch();
  }

  @Override
  public final double rounded(double value) {
    return (float) value;
  }

  @Override
  public final void scatter(
      double factor, int[] columns, float[] values, int from, int to, float[] row) {
    for (int k = from; k < to; k++) {
      row[columns[k]] = Hardware.fma((float) factor, values[k], row[columns[k]]);
    }
  }

  @Override
  public final void addSparse(double factor, int[] features, float[] values, double[] sums) {
    for (int k = 0; k < features.length; k++) {
      sums[features[k]] += factor * values[k];
    }
  }

  @Override
  public final double sparseDot(int[] features, float[] values, double[] weights) {
    double sum = 0;
    for (int k = 0; k < features.length; k++) {
      sum += weights[features[k]] * values[k];
    }
    return sum;
  }
}
