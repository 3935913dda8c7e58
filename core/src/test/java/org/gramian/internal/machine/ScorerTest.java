package org.gramian.internal.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScorerTest {
  @ParameterizedTest
  @EnumSource(Generated.Shape.class)
  void aScoreHasTheSameBitsAloneOrInABatchOnEitherBackEnd(Generated.Shape shape) {
    Random random = new Random(3);
    List<Vector> support = Generated.vectors(random, shape, 600);
    List<Vector> rows = Generated.vectors(random, shape, 135);
    Machine machine =
        new Machine(
            IntStream.range(0, 300).map(k -> 2 * k).toArray(),
            random.doubles(300, -1, 1).toArray(),
            0.5);
    for (Kernel<Vector> kernel : Generated.kernels()) {
      Gram<Vector> gram = Preparation.gram(kernel, support, Origin.FREE);
      Scorer<Vector> plain = new Scorer<>(gram, List.of(machine), Backend.PLAIN);
      List<Double> alone = rows.stream().map(row -> plain.values(row)[0]).toList();
      try (Workers workers = new Workers(2)) {
        for (Backend backend : Generated.backends()) {
          List<Double> together =
              new Scorer<>(gram, List.of(machine), backend)
                  .map(rows, workers, (values, row) -> values[0]);
          assertThat(together).isEqualTo(alone);
        }
      }
    }
  }

  @Test
  void machinesThatShareSupportVectorsGiveTheirDefinedSumsAloneOrInABatch() {
    Random random = new Random(4);
    List<Vector> support = Generated.vectors(random, Generated.Shape.NARROW, 2500);
    List<Vector> rows = Generated.vectors(random, Generated.Shape.NARROW, 75);
    List<Machine> machines = new ArrayList<>();
    for (int m = 0; m < 12; m++) {
      int[] positions = IntStream.range(200 * m, 2500).filter(k -> random.nextBoolean()).toArray();
      machines.add(new Machine(positions, random.doubles(positions.length, -1, 1).toArray(), m));
    }
    Kernel<Vector> kernel = Kernels.gaussian(0.1);
    Gram<Vector> gram = Preparation.gram(kernel, support, Origin.FREE);
    Scorer<Vector> plain = new Scorer<>(gram, machines, Backend.PLAIN);
    try (Workers workers = new Workers(2)) {
      for (Backend backend : Generated.backends()) {
        List<double[]> together =
            new Scorer<>(gram, machines, backend).map(rows, workers, (values, row) -> values);
        for (int row = 0; row < rows.size(); row++) {
          assertThat(together.get(row)).isEqualTo(plain.values(rows.get(row)));
        }
      }
    }
    for (int m = 0; m < machines.size(); m++) {
      Machine machine = machines.get(m);
      double sum = machine.bias();
      for (int k = 0; k < machine.support().length; k++) {
        sum +=
            machine.coefficients()[k]
                * kernel.apply(support.get(machine.support()[k]), rows.get(0));
      }
      assertThat(plain.values(rows.get(0))[m]).isCloseTo(sum, within(1e-10));
    }
  }
}
