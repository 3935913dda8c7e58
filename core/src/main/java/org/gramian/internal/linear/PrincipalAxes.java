package org.gramian.internal.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.internal.arithmetic.Dense;

/**
 * Finds the leading eigenvectors of a Gram matrix that is centred in feature space, by the block
 * Lanczos method with restarts. A block finds repeated eigenvalues, which symmetric data has.
 */
public final class PrincipalAxes {
  /** Residuals below this share of the matrix's size count as zero. */
  private static final double PRECISION = 1e-11;

  /** Each eigenvector converges by its distance to the first that is outside the block. */
  private static final int SPARE = 2;

  private static final int MOST_ROUNDS = 1000;

  private final GramOperator matrix;
  private final int wanted;
  private final int block;
  private final double noise;

  /** Orthonormal vectors that sum to zero, and the centred matrix times each. */
  private List<double[]> basis = new ArrayList<>();

  private List<double[]> images = new ArrayList<>();

  private PrincipalAxes(GramOperator matrix, int wanted) {
    this.matrix = matrix;
    this.wanted = wanted;
    this.block = Math.min(wanted + SPARE, matrix.size() - 1);
    this.noise =
        1e-14
            * IntStream.range(0, matrix.size())
                .mapToDouble(row -> Math.abs(matrix.diagonal(row)))
                .sum();
  }

  /**
   * Returns fewer eigenpairs than the matrix has rows. A value that is not clearly positive is
   * zero.
   */
  public static Eigen of(GramOperator matrix, int count) {
    return new PrincipalAxes(matrix, count).find();
  }

  private Eigen find() {
    Random random = new Random(0);
    List<double[]> directions =
        Stream.generate(() -> random.doubles(matrix.size(), -1, 1).toArray()).limit(block).toList();
    for (int round = 0; round < MOST_ROUNDS; round++) {
      boolean grew = extend(directions);
      Eigen small = Eigen.of(projected());
      double floor = Math.max(noise, PRECISION * Dense.largest(small.values()));
      List<double[]> vectors = leading(small, basis, block);
      List<double[]> residuals = leading(small, images, block);
      for (int k = 0; k < block; k++) {
        Dense.addMultiple(-small.values()[k], vectors.get(k), residuals.get(k));
      }
      if (!grew
          || residuals.stream()
              .limit(wanted)
              .allMatch(residual -> Dense.length(residual) <= floor)) {
        return new Eigen(
            Arrays.stream(small.values())
                .limit(wanted)
                .map(value -> value > floor ? value : 0)
                .toArray(),
            vectors.stream().limit(wanted).map(PrincipalAxes::signed).toArray(double[][]::new));
      }
      if (basis.size() > Math.max(5 * block, 80)) {
        basis = leading(small, basis, 3 * block);
        images = leading(small, images, 3 * block);
      }
      directions = residuals.stream().filter(residual -> Dense.length(residual) > floor).toList();
    }
    throw new InputException(
        "the leading eigenvalues are too close together to tell their components apart. Widen the kernel, or ask for fewer components.");
  }

  /** Adds what is new in some directions to the basis, and says whether anything was. */
  private boolean extend(List<double[]> directions) {
    int known = basis.size();
    for (double[] direction : directions) {
      double[] rest = Dense.times(1 / Dense.length(direction), direction);
      // The second pass removes what the rounding of the first left.
      for (int pass = 0; pass < 2; pass++) {
        centre(rest);
        basis.forEach(earlier -> Dense.addMultiple(-Dense.dot(earlier, rest), earlier, rest));
      }
      if (Dense.length(rest) > 1e-8) {
        basis.add(Dense.times(1 / Dense.length(rest), rest));
      }
    }
    for (double[] image : matrix.times(basis.subList(known, basis.size()))) {
      centre(image);
      images.add(image);
    }
    return basis.size() > known;
  }

  private static void centre(double[] vector) {
    double mean = Arrays.stream(vector).average().orElseThrow();
    Arrays.setAll(vector, i -> vector[i] - mean);
  }

  private double[][] projected() {
    double[][] small = new double[basis.size()][basis.size()];
    for (int i = 0; i < small.length; i++) {
      for (int j = 0; j <= i; j++) {
        small[i][j] = Dense.dot(basis.get(i), images.get(j));
        small[j][i] = small[i][j];
      }
    }
    return small;
  }

  private static List<double[]> leading(Eigen small, List<double[]> vectors, int count) {
    return new ArrayList<>(
        Arrays.stream(small.vectors())
            .limit(count)
            .map(weights -> Dense.combination(weights, vectors))
            .toList());
  }

  /** Makes the first of the largest entries positive. */
  private static double[] signed(double[] vector) {
    double least = (1 - 1e-8) * Dense.largest(vector);
    return Dense.times(
        Math.signum(
            Arrays.stream(vector)
                .filter(value -> Math.abs(value) >= least)
                .findFirst()
                .orElseThrow()),
        vector);
  }
}
