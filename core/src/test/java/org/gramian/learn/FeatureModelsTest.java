package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.gramian.Generated;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.kernel.FeatureMap;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.gramian.model.Classifier;
import org.gramian.model.Hyperplane;
import org.junit.jupiter.api.Test;

class FeatureModelsTest {
  private final Random random = new Random(11);
  private final List<Vector> vectors = Generated.vectors(random, Generated.Shape.NARROW, 200);
  private final List<Integer> labels = Generated.labels(random, vectors, 2);
  private final List<Vector> fresh = Generated.vectors(random, Generated.Shape.NARROW, 50);
  private final Kernel<Vector> polynomial = Kernels.polynomial(2, 1, 1);

  @Test
  void aLinearMachineOnTheExplicitMapIsThePolynomialMachine() {
    FeatureMap<Vector> map = polynomial.featureMap(vectors);
    Function<Vector, Vector> explicit =
        x ->
            Vector.of(map.features(x).values().stream().mapToDouble(Double::doubleValue).toArray());
    Classifier<Vector, Integer> implicit =
        Svc.with(polynomial).tolerance(1e-10).fit(vectors, labels);
    Classifier<Vector, Integer> linear =
        Svc.with(Kernels.linear())
            .tolerance(1e-10)
            .fit(vectors.stream().map(explicit).toList(), labels);
    Classifier<Vector, Integer> mapped =
        Svc.with(Kernels.of(map)).tolerance(1e-10).fit(vectors, labels);
    for (Vector x : fresh) {
      assertThat(implicit.predict(x).score())
          .isCloseTo(linear.predict(explicit.apply(x)).score(), within(1e-6))
          .isCloseTo(mapped.predict(x).score(), within(1e-6));
    }
  }

  @Test
  void theHyperplaneGivesTheScores() {
    for (Kernel<Vector> kernel :
        List.of(Kernels.linear(), polynomial.normalized().plus(Kernels.linear().times(3)))) {
      Classifier<Vector, Integer> model = Svc.with(kernel).fit(vectors, labels);
      Hyperplane plane = model.hyperplanes().get(0);
      for (Vector x : fresh) {
        double dot =
            kernel.featureMap(vectors).features(x).entrySet().stream()
                .mapToDouble(f -> f.getValue() * plane.weights().get(f.getKey()))
                .sum();
        assertThat(dot + plane.bias()).isCloseTo(model.predict(x).score(), within(1e-10));
      }
    }
  }

  @Test
  void anInvalidKernelWarnsAndStillEnds() {
    List<String> notes = new ArrayList<>();
    Resources listening = Resources.defaults().listener(Generated.noting(notes));
    Svc.with(polynomial).resources(listening).fit(vectors, labels);
    assertThat(notes).isEmpty();
    Kernel<Vector> distance = Vector::squaredDistance;
    for (Kernel<Vector> invalid : List.of(Kernels.sigmoid(5, -2), distance)) {
      assertThat(
              Svc.with(invalid)
                  .c(100)
                  .resources(listening)
                  .fit(vectors, labels)
                  .report()
                  .converged())
          .isTrue();
    }
    assertThat(notes)
        .hasSize(2)
        .allSatisfy(note -> assertThat(note).contains("not valid by construction", "check"));
  }
}
