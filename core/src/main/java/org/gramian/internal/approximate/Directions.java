package org.gramian.internal.approximate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.linsol.LinearSolverDense;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.solver.Solver;

/**
 * Newton directions from a Hessian that is only estimated. The last steps, and what they did to the
 * gradient, correct it as in L-BFGS (Byrd, Chin, Neveitt and Nocedal, 2011).
 */
final class Directions {
  private static final int REMEMBERED = 20;

  private final List<Secant> secants = new ArrayList<>();
  private Optional<LinearSolverDense<DMatrixRMaj>> hessian = Optional.empty();

  private record Secant(double[] step, double[] change, double curvature) {}

  /**
   * Takes the lower triangle of the loss's Hessian, and adds that of ½ ‖w‖².
   *
   * @param bias where the biases start
   * @param biasDamping keeps the bias's step finite where no row curves; infinite if it is fixed
   */
  void estimate(double[][] curvature, int bias, double biasDamping) {
    int size = curvature.length;
    boolean fixed = Double.isInfinite(biasDamping);
    DMatrixRMaj matrix = new DMatrixRMaj(size, size);
    for (int row = 0; row < (fixed ? bias : size); row++) {
      for (int column = 0; column <= row; column++) {
        matrix.unsafe_set(row, column, curvature[row][column]);
        matrix.unsafe_set(column, row, curvature[row][column]);
      }
    }
    for (int k = 0; k < size; k++) {
      // The share outweighs the rounding of large entries.
      matrix.add(k, k, 1e-12 * matrix.get(k, k) + (k < bias || fixed ? 1 : biasDamping));
    }
    LinearSolverDense<DMatrixRMaj> solver = LinearSolverFactory_DDRM.chol(size);
    if (!Deadline.watching(() -> solver.setA(matrix))) {
      throw Solver.overflow();
    }
    hessian = Optional.of(solver);
  }

  void learn(double[] step, double[] gradientBefore, double[] gradientAfter) {
    double[] change = gradientAfter.clone();
    Dense.addMultiple(-1, gradientBefore, change);
    double curvature = Dense.dot(step, change);
    if (curvature > 0) {
      secants.add(new Secant(step, change, curvature));
    }
    if (secants.size() > REMEMBERED) {
      secants.remove(0);
    }
  }

  void forget() {
    secants.clear();
  }

  double[] against(double[] gradient) {
    double[] pull = Dense.times(-1, gradient);
    double[] shares = new double[secants.size()];
    for (int k = shares.length - 1; k >= 0; k--) {
      shares[k] = Dense.dot(secants.get(k).step, pull) / secants.get(k).curvature;
      Dense.addMultiple(-shares[k], secants.get(k).change, pull);
    }
    DMatrixRMaj solution = new DMatrixRMaj(pull.length, 1);
    hessian.orElseThrow().solve(DMatrixRMaj.wrap(pull.length, 1, pull), solution);
    double[] direction = solution.data;
    for (int k = 0; k < shares.length; k++) {
      Secant secant = secants.get(k);
      Dense.addMultiple(
          shares[k] - Dense.dot(secant.change, direction) / secant.curvature,
          secant.step,
          direction);
    }
    return direction;
  }
}
