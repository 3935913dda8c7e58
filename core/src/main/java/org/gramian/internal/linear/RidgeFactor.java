package org.gramian.internal.linear;

import java.util.Arrays;
import java.util.Optional;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Solver;

/**
 * The whole Cholesky factor of K + diag(1 / costs), with the rows in an order of its own.
 *
 * @param order the row at each place of the factor
 */
record RidgeFactor(Cholesky cholesky, int[] order) {
  /** About the factor's share of the time of a ridge. */
  private static final double FACTORING = 0.9;

  static Optional<RidgeFactor> of(
      GramOperator.Part matrix, double[] costs, int[] order, Solver.Observer observer, Run run) {
    GramOperator.Part ordered = matrix.over(order);
    Arithmetic<double[]> arithmetic = Backends.chosen().doubles();
    // So many rows are read before they are worked on.
    int ahead = Cholesky.ROWS_PER_THREAD * run.workers().threads() * Tiles.SIDE;
    return Cholesky.of(
            order.length,
            (from, to, tiles) ->
                ordered.visit(
                    from,
                    to,
                    (values, place) -> {
                      if (place == from) {
                        observer.progress(
                            FACTORING * Math.pow(Math.max(0.0, to - ahead) / order.length, 3), 1);
                      }

                      for (int tile = 0; tile < tiles.size(); tile++) {
                        int first = tile * Tiles.SIDE;
                        arithmetic.gather(
                            values,
                            ordered.rows(),
                            first,
                            tiles.get(tile)[place - from],
                            Math.min(Tiles.SIDE, to - first));
                      }
                      tiles.get(tiles.size() - 1)[place - from][place - from] +=
                          1 / costs[order[place]];
                    }),
            run)
        .map(cholesky -> new RidgeFactor(cholesky, order));
  }

  boolean isWhole() {
    return cholesky.size() == order.length;
  }

  /** If it is not whole, this solves the ridge of the rows that it has. */
  double[] solve(double[] vector) {
    double[] placed =
        cholesky.solve(Arrays.stream(order).mapToDouble(row -> vector[row]).toArray());
    double[] solution = new double[order.length];
    for (int place = 0; place < order.length; place++) {
      solution[order[place]] = placed[place];
    }
    return solution;
  }
}
