package org.gramian.internal.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Generated;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.run.Workers;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.junit.jupiter.api.Test;

class FloatErrorTest {
  private static final int FEATURES = 23;
  private static final double GAP = 1e-3;

  private final Random random = new Random(7);
  private final Kernel<Vector> gaussian = Kernels.gaussian(1);
  private final Machine machine = machine(2501);

  private Machine machine(int size) {
    return new Machine(
        IntStream.range(0, size).toArray(), random.doubles(size, -1, 1).toArray(), 0);
  }

  /** Five tight clusters, so that no centre is near all the rows. */
  private List<Vector> clusters(int count, int features, double apart) {
    return Stream.generate(
            () -> {
              double[] values = random.doubles(features, -0.2, 0.2).toArray();
              values[random.nextInt(5)] += apart;
              return Vector.of(values);
            })
        .limit(count)
        .toList();
  }

  @Test
  void floatIsTakenAsItIsOrByDifferencesOrNotAtAll() {
    Gram<Vector> near = Preparation.gram(gaussian, clusters(2501, FEATURES, 0), Origin.FREE);
    Gram<Vector> far = Preparation.gram(gaussian, clusters(2501, FEATURES, 30), Origin.FREE);
    assertThat(FloatError.negligibleIn(near, List.of(machine), GAP)).containsSame(near);
    assertThat(FloatError.negligibleIn(far, List.of(machine), GAP)).get().isNotSameAs(far);
    assertThat(FloatError.negligibleIn(far, List.of(machine), 1e-8)).isEmpty();
  }

  @Test
  void scoresByDifferencesAreTheDefinedSumsWithTheSameBitsEverywhere() {
    List<Vector> support = clusters(2501, FEATURES, 30);
    // One feature is new to the model, and one row is beyond the range of float.
    List<Vector> rows =
        Stream.concat(clusters(70, FEATURES + 1, 30).stream(), Stream.of(Vector.of(1e100)))
            .toList();
    Gram<Vector> gram = Preparation.gram(gaussian, support, Origin.FREE).withLessCancellation();
    Scorer<Vector> plain = Scorer.inFloat(gram, List.of(machine), Backend.PLAIN);
    List<Double> alone = rows.stream().map(row -> plain.values(row)[0]).toList();
    for (int row = 0; row < rows.size(); row++) {
      assertThat(alone.get(row))
          .isCloseTo(defined(gaussian, support, machine, rows.get(row)), within(2e-5));
    }
    try (Workers workers = new Workers(2)) {
      for (Backend backend : Generated.backends()) {
        List<Double> together =
            Scorer.inFloat(gram, List.of(machine), backend)
                .map(rows, workers, (values, row) -> values[0]);
        assertThat(together).isEqualTo(alone);
      }
    }
  }

  @Test
  void lessCancellationChangesNoKernel() {
    List<Vector> support = Generated.vectors(random, Generated.Shape.NARROW, 100);
    Vector row = Generated.vectors(random, Generated.Shape.NARROW, 1).get(0);
    Machine small = machine(support.size());
    for (Kernel<Vector> other : Generated.kernels()) {
      for (Kernel<Vector> kernel : List.of(other, other.plus(gaussian))) {
        Gram<Vector> gram = Preparation.gram(kernel, support, Origin.FIXED).withLessCancellation();
        double expected = defined(kernel, support, small, row);
        assertThat(new Scorer<>(gram, List.of(small), Backend.PLAIN).values(row)[0])
            .isCloseTo(expected, within(1e-9 * (1 + Math.abs(expected))));
      }
    }
  }

  private static double defined(
      Kernel<Vector> kernel, List<Vector> support, Machine machine, Vector row) {
    return Arrays.stream(machine.support())
        .mapToDouble(k -> machine.coefficients()[k] * kernel.apply(support.get(k), row))
        .sum();
  }
}
