package org.gramian.internal.approximate;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.linear.Cholesky;
import org.gramian.internal.linear.Strip;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Workers;

/**
 * The map from an example's kernel values with the landmarks to its Nyström features (Williams and
 * Seeger, 2001). It is the inverse of the Cholesky factor of the landmarks' own matrix.
 */
public final class Whitening<T> {
  /** Shares of the diagonal that are added to it, so that dependent landmarks can be factorised. */
  private static final double[] JITTERS = {1e-9, 1e-7, 1e-5, 1e-3};

  private static final int PROBES = 4;

  private final Landmarks<T> landmarks;
  private final Tiles pool = new Tiles();
  private final Cholesky factor;
  private final double[] centre;
  private final double gain;

  public Whitening(Landmarks<T> landmarks, Run run) {
    int size = landmarks.size();
    double[][] matrix =
        PackedExamples.of(landmarks.gram(), Backends.chosen()).ownValues(0, size, run.workers());
    this.landmarks = landmarks;
    this.factor = factor(matrix, run);
    this.centre =
        features(
            Arrays.stream(matrix).mapToDouble(row -> Arrays.stream(row).sum() / size).toArray());
    SplittableRandom random = new SplittableRandom(0);
    this.gain =
        Math.sqrt(
            IntStream.range(0, PROBES)
                .mapToObj(
                    k ->
                        features(random.ints(size, 0, 2).mapToDouble(bit -> 2 * bit - 1).toArray()))
                .mapToDouble(noise -> Dense.dot(noise, noise))
                .average()
                .orElseThrow());
  }

  private Cholesky factor(double[][] matrix, Run run) {
    double[] diagonal = IntStream.range(0, matrix.length).mapToDouble(k -> matrix[k][k]).toArray();
    for (double jitter : JITTERS) {
      for (int k = 0; k < matrix.length; k++) {
        matrix[k][k] = diagonal[k] == 0 ? 1 : (1 + jitter) * diagonal[k];
      }
      Optional<Cholesky> found =
          Cholesky.whole(matrix.length, Cholesky.Matrix.within(matrix, 0), pool, run);
      if (found.isPresent()) {
        return found.get();
      }
    }
    throw new InputException(
        "only a valid kernel can be approximated, and this one's matrix has negative eigenvalues. Choose another kernel, or fit exactly.");
  }

  public Landmarks<T> landmarks() {
    return landmarks;
  }

  public int rank() {
    return landmarks.size();
  }

  /** Returns the mean of the landmarks' features. */
  double[] centre() {
    return centre;
  }

  /**
   * Returns the length of the error in an example's features, if each of its kernel values errs by
   * 1.
   */
  double gain() {
    return gain;
  }

  double[] features(double[] values) {
    return Arrays.copyOf(factor.forward(values), rank());
  }

  /**
   * Returns the landmarks' coefficients for the function that has these weights on the features.
   */
  public double[] coefficients(double[] weights) {
    return factor.backward(Arrays.copyOf(weights, rank()));
  }

  /** Returns the weights of the function that has these coefficients, but for the jitter. */
  public double[] weights(double[] coefficients, List<T> examples, Workers workers) {
    return features(landmarks.sums(coefficients, examples, workers));
  }

  /** Hands over each example's features with its position, on any thread. */
  void features(List<T> examples, Workers workers, ObjIntConsumer<double[]> consumer) {
    workers.forEachRange(
        examples.size(),
        2 * Tiles.SIDE,
        (from, to) -> {
          Landmarks<T>.Tile<?, ?> tile = landmarks.tile(false);
          Strip strip =
              new Strip(
                  0,
                  IntStream.range(0, Tiles.bands(rank()))
                      .mapToObj(band -> pool.any(to - from))
                      .toList());
          double[] values = new double[Tiles.bands(rank()) * Tiles.SIDE];
          for (int row = from; row < to; row++) {
            if ((row - from) % Landmarks.BATCH == 0) {
              tile.fill(examples.subList(row, Math.min(to, row + Landmarks.BATCH)));
            }
            tile.copy((row - from) % Landmarks.BATCH, values);
            for (int band = 0; band < strip.tiles().size(); band++) {
              System.arraycopy(
                  values, band * Tiles.SIDE, strip.tile(band)[row - from], 0, Tiles.SIDE);
            }
          }
          factor.whiten(List.of(strip));
          for (int row = from; row < to; row++) {
            consumer.accept(strip.row(row - from, rank()), row);
          }
          strip.giveBack(pool);
        });
  }
}
