package org.gramian.internal.approximate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.CholeskyDecomposition_F64;
import org.gramian.InputException;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.arithmetic.DenseColumns;

/**
 * The map from an example's kernel values with the landmarks to its Nyström features (Williams and
 * Seeger, 2001). It is the inverse of the Cholesky factor of the landmarks' own matrix.
 */
final class Whitening {
  /** Shares of the diagonal that are added to it, so that dependent landmarks can be factorised. */
  private static final double[] JITTERS = {1e-9, 1e-7, 1e-5, 1e-3};

  /** The map is triangular, so each panel of features reads only the values up to its own end. */
  private static final int PANEL = 2 * Arithmetic.PADDING;

  private final double[][] rows;

  Whitening(double[][] matrix) {
    DMatrixRMaj factor = factor(matrix);
    TriangularSolver_DDRM.invertLower(factor.data, matrix.length);
    rows = new double[matrix.length][];
    Arrays.setAll(
        rows, k -> Arrays.copyOfRange(factor.data, k * rows.length, k * rows.length + k + 1));
  }

  private static DMatrixRMaj factor(double[][] matrix) {
    for (double jitter : JITTERS) {
      DMatrixRMaj raised = new DMatrixRMaj(matrix);
      for (int k = 0; k < matrix.length; k++) {
        raised.set(k, k, matrix[k][k] == 0 ? 1 : (1 + jitter) * matrix[k][k]);
      }
      CholeskyDecomposition_F64<DMatrixRMaj> cholesky =
          DecompositionFactory_DDRM.chol(matrix.length, true);
      if (cholesky.decompose(raised)) {
        return cholesky.getT(null);
      }
    }
    throw new InputException(
        "only a valid kernel can be approximated, and this one's matrix has negative eigenvalues. Choose another kernel, or fit exactly.");
  }

  double[] features(double[] values) {
    return Arrays.stream(rows).mapToDouble(row -> Dense.dot(row, values)).toArray();
  }

  /**
   * Returns the landmarks' coefficients for the function that has these weights on the features.
   */
  double[] coefficients(double[] weights) {
    double[] coefficients = new double[rows.length];
    for (int k = 0; k < rows.length; k++) {
      Dense.addMultiple(weights[k], rows[k], coefficients);
    }
    return coefficients;
  }

  /** Returns the same map for batches. */
  UnaryOperator<double[][]> packed(Arithmetic<double[]> arithmetic) {
    List<DenseColumns<double[]>> panels = new ArrayList<>();
    for (int first = 0; first < rows.length; first += PANEL) {
      int end = Math.min(rows.length, first + PANEL);
      DenseColumns<double[]> panel = arithmetic.denseColumns(end, end - first);
      for (int k = first; k < end; k++) {
        panel.put(k - first, Arrays.copyOf(rows[k], end));
      }
      panels.add(panel);
    }
    return values -> {
      double[][] features = new double[values.length][rows.length];
      double[][] tile = arithmetic.rows(values.length, PANEL);
      for (int first = 0; first < rows.length; first += PANEL) {
        int end = Math.min(rows.length, first + PANEL);
        panels
            .get(first / PANEL)
            .dots(
                Arrays.stream(values).map(row -> Arrays.copyOf(row, end)).toArray(double[][]::new),
                tile);
        for (int r = 0; r < values.length; r++) {
          System.arraycopy(tile[r], 0, features[r], first, end - first);
        }
      }
      return features;
    };
  }
}
