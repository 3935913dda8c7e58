package org.gramian.check;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.internal.linear.Eigen;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;
import org.gramian.kernel.GramMatrix;
import org.gramian.kernel.Kernel;

/**
 * The eigenvalue test of a kernel matrix K, and the factor and repairs that follow from it. It
 * takes time cubic in the rows. A matrix that is not symmetric fails, and all else then describes
 * its symmetric part.
 */
public final class Spectrum {
  /** More rows would take many minutes. */
  private static final int MOST_ROWS = 4000;

  private static final int MOST_BLAMED = 5;

  private final double[][] matrix;
  private final double asymmetry;
  private final Eigen eigen;
  private final double tolerance;

  private Spectrum(double[][] matrix, double asymmetry, Eigen eigen, double tolerance) {
    this.matrix = matrix;
    this.asymmetry = asymmetry;
    this.eigen = eigen;
    this.tolerance = tolerance;
  }

  /** Tests a kernel's matrix over at most 4,000 examples. */
  public static <T> Spectrum of(Kernel<T> kernel, List<? extends T> examples) {
    return of(kernel, examples, Resources.defaults());
  }

  /** Does the same on the threads given. */
  public static <T> Spectrum of(Kernel<T> kernel, List<? extends T> examples, Resources resources) {
    checkSize(examples.size());
    return of(GramMatrix.against(kernel, examples).resources(resources).values(examples));
  }

  /** Tests a square matrix of at most 4,000 rows, allowing for rounding in double precision. */
  public static Spectrum of(double[][] matrix) {
    int size = matrix.length;
    checkSize(size);
    for (double[] row : matrix) {
      if (row.length != size) {
        throw new InputException(
            "a kernel matrix must be square, but this has "
                + size
                + " rows and a row of "
                + row.length
                + " values.");
      }
    }
    double[][] symmetric = new double[size][size];
    double asymmetry = 0;
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        symmetric[i][j] = Require.finite("every entry", matrix[i][j]) / 2 + matrix[j][i] / 2;
        asymmetry = Math.max(asymmetry, Math.abs(matrix[i][j] - matrix[j][i]));
      }
    }
    return new Spectrum(symmetric, asymmetry, Eigen.of(symmetric), 0).allowing(1e-12);
  }

  private static void checkSize(int rows) {
    if (rows < 1 || rows > MOST_ROWS) {
      throw new InputException(
          "the eigenvalue test takes from 1 to "
              + Numbers.grouped(MOST_ROWS)
              + " rows, not "
              + Numbers.grouped(rows)
              + ". Use fewer.");
    }
  }

  /**
   * Returns the same test for entries that may be wrong by this share of the largest. Such errors
   * move an eigenvalue by at most that much times the number of rows. The default is 10⁻¹².
   */
  public Spectrum allowing(double relativeError) {
    Require.notNegative("the tolerance", relativeError);
    double largest =
        Arrays.stream(matrix).flatMapToDouble(Arrays::stream).map(Math::abs).max().orElseThrow();
    return new Spectrum(matrix, asymmetry, eigen, relativeError * largest * matrix.length);
  }

  /** Returns the number of rows. */
  public int rows() {
    return matrix.length;
  }

  /** Returns the size up to which an eigenvalue counts as zero. */
  public double tolerance() {
    return tolerance;
  }

  /** Says whether K equals its transpose, within the tolerance. */
  public boolean symmetric() {
    return asymmetry <= tolerance;
  }

  /** Says whether K is symmetric and has no eigenvalue below zero. */
  public boolean positiveSemidefinite() {
    return symmetric() && minEigenvalue() >= -tolerance;
  }

  /** Says whether K is symmetric and all its eigenvalues are above zero. */
  public boolean strictlyPositiveDefinite() {
    return symmetric() && minEigenvalue() > tolerance;
  }

  /** Returns the least eigenvalue. */
  public double minEigenvalue() {
    return eigen.values()[rows() - 1];
  }

  /** Returns the eigenvalues, largest first. */
  public double[] eigenvalues() {
    return eigen.values().clone();
  }

  /** Returns the number of eigenvalues that do not count as zero. */
  public int rank() {
    return (int) Arrays.stream(eigen.values()).filter(value -> Math.abs(value) > tolerance).count();
  }

  /** Returns c with cᵀKc &lt; 0, if there is one, scaled so that its first largest entry is 1. */
  public Optional<double[]> witness() {
    if (minEigenvalue() >= -tolerance) {
      return Optional.empty();
    }
    double[] vector = eigen.vectors()[rows() - 1];
    double largest = Arrays.stream(vector).map(Math::abs).max().orElseThrow();
    double first =
        Arrays.stream(vector)
            .filter(c -> Math.abs(c) >= largest * (1 - 1e-9))
            .findFirst()
            .orElseThrow();
    return Optional.of(Arrays.stream(vector).map(c -> c / first).toArray());
  }

  /**
   * Returns up to five rows, from 0 and worst first, that carry most of the negative eigenvalues.
   * They are those whose diagonal entries clipping raises most.
   */
  public List<Integer> rowsToBlame() {
    double[] blame = new double[rows()];
    for (int k = rows() - 1; k >= 0 && eigen.values()[k] < -tolerance; k--) {
      for (int row = 0; row < blame.length; row++) {
        blame[row] -= eigen.values()[k] * eigen.vectors()[k][row] * eigen.vectors()[k][row];
      }
    }
    double worst = Arrays.stream(blame).max().orElseThrow();
    return IntStream.range(0, blame.length)
        .filter(row -> blame[row] > 0.01 * worst)
        .boxed()
        .sorted(Comparator.comparingDouble(row -> (float) -blame[row]))
        .limit(MOST_BLAMED)
        .toList();
  }

  /**
   * Returns B with K = BᵀB. It has as many rows as the rank, and column i holds example i's
   * features.
   *
   * @throws InputException if K is not positive semidefinite
   */
  public double[][] factor() {
    if (!positiveSemidefinite()) {
      throw new InputException(
          "the matrix is not positive semidefinite, so it has no factor. Repair it first.");
    }
    return IntStream.range(0, rank())
        .mapToObj(
            k ->
                Arrays.stream(eigen.vectors()[k])
                    .map(c -> c * Math.sqrt(eigen.values()[k]))
                    .toArray())
        .toArray(double[][]::new);
  }

  /** Returns K with its negative eigenvalues set to zero, which is the nearest valid matrix. */
  public double[][] clipped() {
    double[][] repaired = copy();
    for (int k = rows() - 1; k >= 0 && eigen.values()[k] < -tolerance; k--) {
      double[] vector = eigen.vectors()[k];
      for (int i = 0; i < vector.length; i++) {
        for (int j = 0; j < vector.length; j++) {
          repaired[i][j] -= eigen.values()[k] * (vector[i] * vector[j]);
        }
      }
    }
    return repaired;
  }

  /** Returns K with just enough added to its diagonal to leave no eigenvalue negative. */
  public double[][] shifted() {
    double[][] repaired = copy();
    for (int i = 0; i < repaired.length && minEigenvalue() < -tolerance; i++) {
      repaired[i][i] -= minEigenvalue();
    }
    return repaired;
  }

  private double[][] copy() {
    return Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
  }
}
