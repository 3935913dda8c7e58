package org.gramian.internal.solver;

import java.io.Serializable;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * For each side of a problem, the best rate of a rise and the cheapest rate of a fall. The side's
 * level, which for a single side is the bias, lies between them.
 */
public record Extremes(double[] tops, double[] bottoms) implements Serializable {
  /** Returns the same two for each of so many sides. */
  static Extremes of(int sides, double top, double bottom) {
    return new Extremes(
        DoubleStream.generate(() -> top).limit(sides).toArray(),
        DoubleStream.generate(() -> bottom).limit(sides).toArray());
  }

  /** Returns those of these variables and others together. */
  Extremes with(Extremes others) {
    return new Extremes(
        IntStream.range(0, tops.length)
            .mapToDouble(side -> Math.max(tops[side], others.tops[side]))
            .toArray(),
        IntStream.range(0, tops.length)
            .mapToDouble(side -> Math.min(bottoms[side], others.bottoms[side]))
            .toArray());
  }

  double gap() {
    double gap = 0;
    for (int side = 0; side < tops.length; side++) {
      gap = Math.max(gap, tops[side] - bottoms[side]);
    }
    return gap;
  }

  /** Where nothing can move one way, that extreme is infinite and the other stands for both. */
  double middle(int side) {
    double top = tops[side];
    double bottom = bottoms[side];
    return Double.isInfinite(top) ? bottom : Double.isInfinite(bottom) ? top : (top + bottom) / 2;
  }
}
