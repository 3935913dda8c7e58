package org.gramian.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.check.KernelContract;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;

/** Checks every way to a kernel's values against its definition, computed by brute force. */
final class Definition {
  private Definition() {}

  static <F> double dot(Map<F, Double> first, Map<F, Double> second) {
    return first.entrySet().stream()
        .mapToDouble(feature -> feature.getValue() * second.getOrDefault(feature.getKey(), 0.0))
        .sum();
  }

  static <F> Map<F, Double> counts(Stream<F> features) {
    return features.collect(Collectors.toMap(feature -> feature, feature -> 1.0, Double::sum));
  }

  /** The last third of the examples are new to the prepared kernel, and so are their features. */
  static <T> void verify(Kernel<T> kernel, ToDoubleBiFunction<T, T> definition, List<T> examples) {
    List<T> columns = examples.subList(0, 2 * examples.size() / 3);
    double[] selves = examples.stream().mapToDouble(x -> definition.applyAsDouble(x, x)).toArray();
    double[][] blocks = GramMatrix.against(kernel, columns).values(examples);
    double[][] cosines = GramMatrix.against(kernel.normalized(), columns).values(examples);
    List<double[]> own = new ArrayList<>();
    GramMatrix.against(kernel, columns).forEachRow(own::add);
    double[] coefficients = new Random(1).doubles(columns.size(), -1, 1).toArray();
    Expansion<T> model =
        new Expansion<>(
            kernel.normalized(),
            columns,
            List.of(new Machine(IntStream.range(0, columns.size()).toArray(), coefficients, 0)),
            Origin.FIXED,
            null);
    for (int i = 0; i < examples.size(); i++) {
      double score = 0;
      for (int j = 0; j < columns.size(); j++) {
        T x = examples.get(i);
        T y = columns.get(j);
        double expected = definition.applyAsDouble(x, y);
        double cosine = expected == 0 ? 0 : expected / Math.sqrt(selves[i] * selves[j]);
        score += coefficients[j] * cosine;
        assertThat(
                new double[] {
                  kernel.apply(x, y), blocks[i][j], i < own.size() ? own.get(i)[j] : expected
                })
            .as("%s of %s and %s", kernel, x, y)
            .containsExactly(new double[] {expected, expected, expected}, within(1e-12 * expected));
        assertThat(cosines[i][j])
            .as("normalised %s of %s and %s", kernel, x, y)
            .isCloseTo(cosine, within(1e-12));
      }
      assertThat(model.values(examples.get(i))[0])
          .as("the score under %s", kernel)
          .isCloseTo(score, within(1e-10));
    }
  }

  /** Also checks that the named features give the kernel. */
  static <T> void verifyWithFeatures(
      Kernel<T> kernel, ToDoubleBiFunction<T, T> definition, List<T> examples) {
    verify(kernel, definition, examples);
    KernelContract.verifyMap(kernel, kernel.featureMap(examples.subList(0, 3)), examples);
  }
}
