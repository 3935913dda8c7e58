package org.gramian.internal.linear;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * Eigenvalues of a symmetric matrix, largest first, and their unit eigenvectors.
 *
 * @param vectors one in each row
 */
public record Eigen(double[] values, double[][] vectors) {
  public static Eigen of(double[][] symmetric) {
    int size = symmetric.length;
    DMatrixRMaj matrix = new DMatrixRMaj(symmetric);
    // The decomposition squares entries, which must neither overflow nor vanish.
    double largest = Arrays.stream(matrix.data).map(Math::abs).max().orElseThrow();
    double unit = largest >= Double.MIN_NORMAL ? Math.scalb(1.0, Math.getExponent(largest)) : 1;
    Arrays.setAll(matrix.data, k -> matrix.data[k] / unit);
    EigenDecomposition_F64<DMatrixRMaj> decomposition =
        DecompositionFactory_DDRM.eig(size, true, true);
    if (!decomposition.decompose(matrix)) {
      throw new IllegalStateException("the eigenvalues did not converge");
    }
    List<Integer> order =
        IntStream.range(0, size)
            .boxed()
            .sorted(Comparator.comparingDouble(k -> -decomposition.getEigenvalue(k).real))
            .toList();
    return new Eigen(
        order.stream().mapToDouble(k -> unit * decomposition.getEigenvalue(k).real).toArray(),
        order.stream().map(k -> decomposition.getEigenVector(k).data).toArray(double[][]::new));
  }
}
