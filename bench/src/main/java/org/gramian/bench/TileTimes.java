package org.gramian.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.block.Blocks;
import org.gramian.internal.block.KernelMatrix;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.run.Workers;
import org.gramian.kernel.Kernels;

/** Times the solver's product over dense Gaussian tiles, on one thread. Argument: the features. */
public final class TileTimes {
  private static final int ROWS = 512;
  private static final int COLUMNS = 4096;

  private TileTimes() {}

  private static int repeats(int features) {
    return 20_000 / (features + 50);
  }

  /** Counts the dot products alone, so the exponential and the sums count against the result. */
  static double flops(int features) {
    return 2.0 * features * ROWS * COLUMNS * repeats(features);
  }

  public static void main(String[] args) {
    int features = Integer.parseInt(args[0]);
    Random random = new Random(0);
    List<Vector> vectors =
        Stream.generate(() -> Vector.of(random.doubles(features).toArray()))
            .limit(COLUMNS)
            .toList();
    Gram<Vector> gram = Preparation.gram(Kernels.gaussian(1.0 / features), vectors, Origin.FREE);
    int[] all = IntStream.range(0, COLUMNS).toArray();
    double[] weights = random.doubles(ROWS).toArray();
    try (Workers alone = new Workers(1)) {
      KernelMatrix.Columns columns =
          Blocks.rough(gram, Backends.warmUp(), alone).over(all, 0).lastingColumns(all);
      Timing.printWarm(
          "product",
          () -> {
            double[] sums = new double[COLUMNS];
            for (int turn = 0; turn < repeats(features); turn++) {
              columns.subtractProduct(Arrays.copyOf(all, ROWS), weights, sums);
            }
            double expected =
                -repeats(features)
                    * IntStream.range(0, ROWS)
                        .mapToDouble(
                            row ->
                                weights[row]
                                    * Math.exp(
                                        -vectors.get(row).squaredDistance(vectors.get(0))
                                            / features))
                        .sum();
            return () ->
                Timing.expect(
                    Math.abs(sums[0] / expected - 1) < 1e-4, "the tile's values are wrong.");
          });
    }
  }
}
