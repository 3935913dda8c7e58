package org.gramian.internal.covariance;

import static org.gramian.internal.covariance.Block.ARITHMETIC;
import static org.gramian.internal.linear.Tiles.SIDE;

import java.util.Optional;
import java.util.stream.DoubleStream;

/** A function of the distance in another covariance's feature space. */
public record OfDistance(Profile profile, Slot width, Slot shape, Covariance inner)
    implements Covariance {
  private static final double[] ONES = DoubleStream.generate(() -> 1).limit(SIDE).toArray();

  @Override
  public Matrix at(double[] parameters) {
    Matrix matrix = inner.at(parameters);
    return block ->
        block.ofSelves
            ? new Patch(new double[][] {ONES.clone()}, Optional.empty())
            : patch(block, matrix, width.in(parameters), shape.in(parameters));
  }

  /** The inner values that the distances are made of. */
  private record Parts(Patch pairs, Patch rows, Patch columns) {}

  private Patch patch(Block block, Matrix matrix, double ownWidth, double ownShape) {
    Parts parts =
        new Parts(
            matrix.over(block),
            matrix.over(block.selves(block.rowBand)),
            matrix.over(block.selves(block.columnBand)));
    double rate = profile.rate(ownWidth, ownShape);
    double[][] u = block.room();
    double[][] values = block.room();
    double[][] notes = block.room();
    double[] scratch = new double[SIDE];
    for (int r = 0; r < block.height; r++) {
      squares(
          parts.pairs.values()[r],
          parts.rows.values()[0][r],
          parts.columns.values()[0],
          rate,
          u[r]);
      profile.values(u[r], ownShape, values[r], notes[r], scratch);
    }
    return new Patch(
        values,
        weights -> {
          for (int r = 0; r < block.height; r++) {
            ARITHMETIC.multiply(weights[r], values[r], SIDE);
            block.addSlope(shape, profile.pull(u[r], ownShape, weights[r], notes[r], scratch));
          }
          block.addSlope(width, block.dot(weights, u) * profile.power() / ownWidth);
          if (parts.pairs.pull().isPresent()) {
            pullInner(block, parts, rate, weights);
          }
        });
  }

  private static void squares(
      double[] products, double self, double[] selves, double rate, double[] u) {
    for (int c = 0; c < SIDE; c++) {
      // Rounding can take a distance of zero below it.
      u[c] = Math.abs((self + selves[c]) - 2 * products[c]) * rate;
    }
  }

  private static void pullInner(Block block, Parts parts, double rate, double[][] weights) {
    double[] ofRows = new double[SIDE];
    double[] ofColumns = new double[SIDE];
    for (int r = 0; r < block.height; r++) {
      ofRows[r] = rate * block.dot(weights[r], ONES);
      ARITHMETIC.addMultiple(rate, weights[r], ofColumns, SIDE);
      ARITHMETIC.polynomial(weights[r], -2 * rate, 0, 1, SIDE);
    }
    parts.pairs.pull(weights);
    parts.rows.pull(new double[][] {ofRows});
    parts.columns.pull(new double[][] {ofColumns});
  }
}
