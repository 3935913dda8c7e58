package org.gramian.internal.covariance;

import java.util.List;
import java.util.function.Function;
import org.gramian.internal.linear.Bands;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.run.Lazy;

/**
 * Any kernel, made anew for each setting of its parameters. Its slopes are quotients of
 * differences.
 */
public record RebuiltKernel(List<Slot> slots, Function<double[], Bands<?, ?>> making)
    implements Covariance {
  /** As a share of the parameter. The quotient then has about six good digits. */
  private static final double STEP = 1e-6;

  private record Nudge(Slot slot, double step, Lazy<Matrix> matrix) {}

  @Override
  public Matrix at(double[] parameters) {
    Matrix matrix = new FixedKernel(making.apply(parameters));
    List<Nudge> nudges = slots.stream().map(slot -> nudge(slot, parameters)).toList();
    return block -> {
      double[][] values = matrix.over(block).values();
      return new Patch(
          values,
          weights -> {
            for (Nudge nudge : nudges) {
              double[][] change = nudge.matrix.get().over(block).values();
              for (int r = 0; r < block.height; r++) {
                Block.ARITHMETIC.addMultiple(-1, values[r], change[r], Tiles.SIDE);
              }
              block.addSlope(nudge.slot, block.dot(weights, change) / nudge.step);
            }
          });
    };
  }

  private Nudge nudge(Slot slot, double[] parameters) {
    double step = STEP * Math.max(Math.abs(slot.in(parameters)), slot.usual() / 100);
    double[] nudged = parameters.clone();
    nudged[slot.index()] += step;
    return new Nudge(slot, step, new Lazy<>(() -> new FixedKernel(making.apply(nudged), false)));
  }
}
