package org.gramian.internal.covariance;

import static org.gramian.internal.covariance.Block.ARITHMETIC;
import static org.gramian.internal.linear.Tiles.SIDE;

/** Sums, products and multiples of covariances. */
public final class Algebra {
  private Algebra() {}

  public static Covariance sum(Covariance first, Covariance second) {
    return joined(
        first,
        second,
        (block, left, right) -> {
          double[][] values = block.copy(left.values());
          for (int r = 0; r < block.height; r++) {
            ARITHMETIC.addMultiple(1, right.values()[r], values[r], SIDE);
          }
          return new Covariance.Patch(
              values,
              weights -> {
                left.pull().ifPresent(pull -> pull.accept(block.copy(weights)));
                right.pull(weights);
              });
        });
  }

  public static Covariance product(Covariance first, Covariance second) {
    return joined(
        first,
        second,
        (block, left, right) ->
            new Covariance.Patch(
                times(block.copy(left.values()), right.values()),
                weights -> {
                  left.pull()
                      .ifPresent(pull -> pull.accept(times(block.copy(weights), right.values())));
                  right.pull().ifPresent(pull -> pull.accept(times(weights, left.values())));
                }));
  }

  public static Covariance weighted(Slot weight, Covariance inner) {
    return parameters -> {
      double factor = weight.in(parameters);
      Covariance.Matrix matrix = inner.at(parameters);
      return block -> {
        Covariance.Patch own = matrix.over(block);
        return new Covariance.Patch(
            times(block.copy(own.values()), factor),
            weights -> {
              block.addSlope(weight, block.dot(weights, own.values()));
              own.pull().ifPresent(pull -> pull.accept(times(weights, factor)));
            });
      };
    };
  }

  private interface Join {
    Covariance.Patch of(Block block, Covariance.Patch left, Covariance.Patch right);
  }

  private static Covariance joined(Covariance first, Covariance second, Join join) {
    return parameters -> {
      Covariance.Matrix left = first.at(parameters);
      Covariance.Matrix right = second.at(parameters);
      return block -> join.of(block, left.over(block), right.over(block));
    };
  }

  private static double[][] times(double[][] tile, double[][] factors) {
    for (int r = 0; r < tile.length; r++) {
      ARITHMETIC.multiply(tile[r], factors[r], SIDE);
    }
    return tile;
  }

  private static double[][] times(double[][] tile, double factor) {
    for (double[] row : tile) {
      ARITHMETIC.polynomial(row, factor, 0, 1, SIDE);
    }
    return tile;
  }
}
