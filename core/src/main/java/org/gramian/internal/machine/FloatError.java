package org.gramian.internal.machine;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.block.Blocks;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.run.Workers;

/** Decides whether a model may take its kernel values in float. */
final class FloatError {
  /** A model of fewer multiply-adds a row is quick enough in double. */
  private static final double LARGE = 1e5;

  private static final int LEAST_SUPPORT = 2000;
  private static final int SAMPLE = 64;

  private FloatError() {}

  /**
   * Returns a form of the matrix that is much faster in float, and there errs by under a quarter of
   * what the solver left.
   */
  static <T> Optional<Gram<T>> negligibleIn(Gram<T> gram, List<Machine> machines, double gap) {
    if (!isFaster(gram, machines) || !gram.traits().fitsFloat()) {
      return Optional.empty();
    }
    Machine largest = Collections.max(machines, Comparator.comparingDouble(FloatError::squares));
    Predicate<Gram<T>> closeEnough = form -> 4 * measured(form, largest) <= gap;
    if (closeEnough.test(gram)) {
      return Optional.of(gram);
    }
    // With many features, differences in float are no faster than products in double.
    return gram.traits().isCostly()
        ? Optional.empty()
        : Optional.of(gram.withLessCancellation()).filter(closeEnough);
  }

  private static boolean isFaster(Gram<?> gram, List<Machine> machines) {
    return gram.gainsFromFloat()
        && (machines.size() == 1 || gram.traits().isCostly())
        && gram.size() >= LEAST_SUPPORT
        && gram.traits().cost() * gram.size() >= LARGE
        && gram.tiler(Backend.PLAIN.doubles()).weightTables().isEmpty();
  }

  private static double squares(Machine machine) {
    return Arrays.stream(machine.coefficients()).map(beta -> beta * beta).sum();
  }

  /** Returns the largest error at a sample of a machine's own support vectors. */
  private static double measured(Gram<?> gram, Machine machine) {
    int[] all = IntStream.range(0, machine.support().length).toArray();
    int[] sample = EvenSample.positions(all.length, SAMPLE).toArray();
    double[] errors = new double[all.length];
    try (Workers alone = new Workers(1)) {
      Blocks.rough(gram, Backend.PLAIN, alone)
          .over(machine.support(), 0)
          .passingColumns(sample)
          .subtractProduct(all, machine.coefficients(), errors);
      Arrays.setAll(errors, k -> -errors[k]);
      Blocks.exact(gram, Backend.PLAIN, alone)
          .over(machine.support(), 0)
          .passingColumns(sample)
          .subtractProduct(all, machine.coefficients(), errors);
    }
    return Arrays.stream(errors).map(Math::abs).max().orElse(0);
  }
}
