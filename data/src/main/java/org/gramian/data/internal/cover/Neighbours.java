package org.gramian.data.internal.cover;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gramian.data.internal.encode.Example;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.linear.Bands;
import org.gramian.internal.linear.Strip;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.run.Workers;
import org.gramian.kernel.Kernel;

/**
 * The distances in a kernel's feature space from any example to some fixed ones. It may be used
 * from many threads.
 */
final class Neighbours {
  /** Of the self-values, below which a squared distance is rounding. */
  private static final double ROUNDING = 1e-13;

  /** Stands for any distance that a double cannot hold. */
  private static final double FURTHEST = 1e300;

  private final Bands<Example, ?> bands;
  private final double[] selves;

  /** Makes something of one example's squared distances. */
  @FunctionalInterface
  interface Visitor {
    void visit(int example, double[] squares);
  }

  Neighbours(Kernel<Example> kernel, List<Example> known) {
    this.bands = Bands.of(kernel, known, Origin.FREE, new Tiles());
    this.selves = IntStream.range(0, known.size()).mapToDouble(bands::self).toArray();
  }

  /** Visits on several threads at once. */
  void forEach(List<Example> examples, Workers workers, Visitor visitor) {
    workers.forEachRange(
        examples.size(),
        Tiles.SIDE,
        (from, to) -> {
          Bands<Example, ?>.Rows rows = bands.rows(examples.subList(from, to)).get(0);
          Strip values = rows.withAll();
          double[] own = rows.selves().toArray();
          for (int r = 0; r < own.length; r++) {
            visitor.visit(from + r, squares(values.row(r, selves.length), own[r]));
          }
          bands.giveBack(values);
        });
  }

  private double[] squares(double[] values, double self) {
    for (int k = 0; k < values.length; k++) {
      double size = self + selves[k];
      double square = size - 2 * values[k];
      values[k] = !(square < FURTHEST) ? FURTHEST : square > ROUNDING * Math.abs(size) ? square : 0;
    }
    return values;
  }

  /** Returns the positions of the least squares that pass a test, the least first. */
  static int[] nearest(double[] squares, int most, IntPredicate allowed) {
    int[] found = new int[most];
    int count = 0;
    for (int k = 0; k < squares.length; k++) {
      if ((count < most || squares[k] < squares[found[most - 1]]) && allowed.test(k)) {
        int place = count < most ? count++ : most - 1;
        for (; place > 0 && squares[found[place - 1]] > squares[k]; place--) {
          found[place] = found[place - 1];
        }
        found[place] = k;
      }
    }
    return Arrays.copyOf(found, count);
  }
}
