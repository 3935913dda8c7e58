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
import org.gramian.model.Multiclass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScorerTest {
  private static final int CLASSES = 19;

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
    List<Machine> machines = new ArrayList<>();
    for (int m = 0; m < 12; m++) {
      int[] positions = IntStream.range(200 * m, 2500).filter(k -> random.nextBoolean()).toArray();
      machines.add(new Machine(positions, random.doubles(positions.length, -1, 1).toArray(), m));
    }
    assertDefinedSums(machines, random);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.002, 0.1, 0.7})
  void machinesForPairsOfClassesGiveTheirDefinedSumsAloneOrInABatch(double share) {
    Random random = new Random(5);
    assertDefinedSums(forPairs(random.ints(2500, 0, CLASSES).toArray(), share, random), random);
  }

  @Test
  void theGroupsOfMachinesForPairsAreTheClasses() {
    Random random = new Random(6);
    int[] classes = random.ints(300, 0, CLASSES).toArray();
    int[] groups = SupportGroups.of(forPairs(classes, 0.7, random), classes.length);
    for (int i = 0; i < classes.length; i++) {
      for (int j = 0; j < i; j++) {
        assertThat(groups[i] == groups[j]).isEqualTo(classes[i] == classes[j]);
      }
    }
  }

  /** Each machine takes this share of the vectors of its two classes. */
  private static List<Machine> forPairs(int[] classes, double share, Random random) {
    List<Machine> machines = new ArrayList<>();
    for (ClassScheme.Contest pair :
        new ClassScheme(CLASSES, Multiclass.ONE_AGAINST_ONE, 0).contests()) {
      int[] positions =
          IntStream.range(0, classes.length)
              .filter(k -> classes[k] == pair.positive() || classes[k] == pair.negative())
              .filter(k -> random.nextDouble() < share)
              .toArray();
      double[] coefficients =
          IntStream.of(positions)
              .mapToDouble(k -> (classes[k] == pair.positive() ? 1 : -1) * random.nextDouble())
              .toArray();
      machines.add(new Machine(positions, coefficients, machines.size()));
    }
    return machines;
  }

  private static void assertDefinedSums(List<Machine> machines, Random random) {
    List<Vector> support = Generated.vectors(random, Generated.Shape.NARROW, 2500);
    List<Vector> rows = Generated.vectors(random, Generated.Shape.NARROW, 75);
    Kernel<Vector> kernel = Kernels.gaussian(0.1);
    Gram<Vector> gram = Preparation.gram(kernel, support, Origin.FREE);
    Scorer<Vector> plain = new Scorer<>(gram, machines, Backend.PLAIN);
    try (Workers workers = new Workers(2)) {
      for (Backend backend : Generated.backends()) {
        Scorer<Vector> scorer = new Scorer<>(gram, machines, backend);
        assertThat(scorer.values(rows.get(0))).isEqualTo(plain.values(rows.get(0)));
        List<double[]> together = scorer.map(rows, workers, (values, row) -> values);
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
