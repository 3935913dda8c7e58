package org.gramian.check;

import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.gramian.kernel.FeatureMap;
import org.gramian.kernel.GramMatrix;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;

/**
 * The test that every kernel should pass, for use with any test framework:
 *
 * <pre>{@code
 * KernelContract.verify(myKernel, aFewDozenExamples);
 * }</pre>
 *
 * A failure is an {@link AssertionError} that names examples by their positions in the list.
 */
public final class KernelContract {
  /** Two values agree if they differ by at most this share of √(k(x,x) k(y,y)). */
  private static final double AGREEMENT = 1e-9;

  private KernelContract() {}

  /**
   * Checks that a kernel is finite and symmetric, that its blocks on all threads repeat its
   * pairwise values, and that its matrix is positive semidefinite.
   */
  public static <T> void verify(Kernel<T> kernel, List<T> examples) {
    double[][] values = pairwise(kernel, examples);
    agree(values, (i, j) -> values[j][i], "the same pair in the other order");
    double[][] blocks = GramMatrix.against(kernel, examples).values(examples);
    agree(values, (i, j) -> blocks[i][j], "a block, or a second call,");
    Spectrum spectrum = Spectrum.of(values).allowing(AGREEMENT);
    if (!spectrum.positiveSemidefinite()) {
      throw new AssertionError(
          "the kernel's matrix has the eigenvalue "
              + spectrum.minEigenvalue()
              + "; most to blame are examples "
              + spectrum.rowsToBlame());
    }
  }

  /** Checks that a kernel is the dot product of the features that it is claimed to have. */
  public static <T> void verifyMap(Kernel<T> kernel, FeatureMap<T> claimed, List<T> examples) {
    double[][] dots = GramMatrix.against(Kernels.of(claimed), examples).values(examples);
    agree(pairwise(kernel, examples), (i, j) -> dots[i][j], "the dot product of the features");
  }

  private static <T> double[][] pairwise(Kernel<T> kernel, List<T> examples) {
    double[][] values =
        examples.stream()
            .map(x -> examples.stream().mapToDouble(y -> kernel.apply(x, y)).toArray())
            .toArray(double[][]::new);
    for (int i = 0; i < values.length; i++) {
      for (int j = 0; j < values.length; j++) {
        if (!Double.isFinite(values[i][j])) {
          throw new AssertionError(describe(values, i, j) + ", which is not finite");
        }
      }
    }
    return values;
  }

  private static void agree(
      double[][] values, ToDoubleBiFunction<Integer, Integer> other, String what) {
    for (int i = 0; i < values.length; i++) {
      for (int j = 0; j < values.length; j++) {
        double scale =
            Math.max(
                Math.abs(values[i][j]),
                Math.sqrt(Math.abs(values[i][i])) * Math.sqrt(Math.abs(values[j][j])));
        double second = other.applyAsDouble(i, j);
        if (!(Math.abs(values[i][j] - second) <= AGREEMENT * scale)) {
          throw new AssertionError(describe(values, i, j) + ", but " + what + " gives " + second);
        }
      }
    }
  }

  private static String describe(double[][] values, int i, int j) {
    return "the kernel gives " + values[i][j] + " for examples " + i + " and " + j;
  }
}
