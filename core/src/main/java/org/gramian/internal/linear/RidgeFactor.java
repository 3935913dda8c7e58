package org.gramian.internal.linear;

import java.util.Arrays;
import java.util.Optional;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.run.Run;

/**
 * The whole Cholesky factor of K + diag(1 / costs), with the rows in an order of its own.
 *
 * @param order the row at each place of the factor
 */
record RidgeFactor(Cholesky cholesky, int[] order) {
  static Optional<RidgeFactor> of(GramOperator.Part matrix, double[] costs, int[] order, Run run) {
    GramOperator.Part ordered = matrix.over(order);
    Arithmetic<double[]> arithmetic = Backends.chosen().doubles();
    return Cholesky.of(
            order.length,
            (from, to, tiles) ->
                ordered.visit(
                    from,
                    to,
                    (values, place) -> {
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
