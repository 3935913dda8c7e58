package org.gramian.data.internal.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.encode.Bounds;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.NotNegativeField;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.encode.StructureField;
import org.gramian.internal.covariance.Slot;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.process.Conditioning;
import org.gramian.internal.process.Knob;
import org.gramian.internal.process.Likelihood;
import org.gramian.internal.process.Observations;
import org.gramian.internal.run.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpenKernelTest {
  /** Over one tile, so that tiles off the diagonal and a short one take part. */
  private static final int ROWS = 140;

  private static List<Example> examples(Preprocessing preprocessing, Random random) {
    return IntStream.range(0, ROWS)
        .mapToObj(
            row -> {
              Map<String, Double> cells =
                  Map.of(
                      "a",
                      random.nextGaussian(),
                      "b",
                      3 * random.nextDouble(),
                      "t",
                      row % 130 / 13.0);
              String text =
                  random
                      .ints(6, 'a', 'e')
                      .mapToObj(Character::toString)
                      .collect(Collectors.joining());
              return new Example(
                  preprocessing.fields().stream()
                      .<Object>map(
                          field ->
                              field instanceof StructureField
                                  ? text
                                  : Vector.of(
                                      field.spec().columns().stream()
                                          .mapToDouble(cells::get)
                                          .map(
                                              x ->
                                                  field instanceof NotNegativeField
                                                      ? Math.abs(x)
                                                      : x)
                                          .toArray()))
                      .toList());
            })
        .toList();
  }

  private static Field field(Field.Spec spec) {
    if (spec.kind().isStructure()) {
      return new StructureField("s", ColumnType.SEQUENCE, true);
    }
    Field numbers =
        new ColumnsField(
            spec.columns().stream()
                .<ColumnEncoder>map(
                    name ->
                        new ColumnEncoder.OfNumber(
                            name, 0, Scale.NONE, Bounds.NONE, List.of(), false))
                .toList());
    return spec.kind() == Field.Kind.NOT_NEGATIVE ? new NotNegativeField(numbers, false) : numbers;
  }

  private static KernelPlan placed(String text) {
    return KernelPlan.parse(text)
        .over(
            List.of("a", "b", "t", "s"),
            column -> column.equals("s") ? ColumnType.SEQUENCE : ColumnType.NUMBER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gaussian()",
        "matern(nu=0.5)[t]",
        "matern(nu=1.5)",
        "matern()",
        "rational_quadratic()",
        "periodic()[t]",
        "gaussian(metric())",
        "matern(metric(), nu=0.5)",
        "rational_quadratic(metric())",
        "metric() + constant()",
        "laplacian()",
        "chi2()",
        "polynomial(degree=2)",
        "normalize(metric() + gaussian())",
        "tanimoto(linear() + constant())",
        "gaussian()[t] * periodic()[t] + linear()[a] * matern()[b] + 0.5 * gaussian(gamma=2)",
        "gaussian(linear()[a] + matern()[b] * metric()[a, t])",
        "normalize(subsequence(n=2)) + gaussian(spectrum(k=2)) * gaussian()[a]"
      })
  void theLikelihoodHasItsDefinitionAndItsSlopesAgreeWithDifferences(String text) {
    Random random = new Random(1);
    KernelPlan written = placed(text);
    Preprocessing preprocessing =
        new Preprocessing(written.fields().stream().map(OpenKernelTest::field).toList());
    List<Example> examples = examples(preprocessing, random);
    Observations rows =
        Observations.of(random.doubles(ROWS).toArray(), random.doubles(ROWS, 0.5, 2).toArray());
    OpenKernel kernel =
        new OpenKernel(
            written,
            OpenKernel.start(written).fit(preprocessing, examples, Optional.empty()).plan(),
            preprocessing,
            examples,
            rows);
    Slot noise = kernel.open(Knob.noise(1));
    double[] at =
        kernel.knobs().stream()
            .mapToDouble(knob -> knob.usual() * (0.8 + 0.4 * random.nextDouble()))
            .toArray();
    try (Run run = new Run(Resources.defaults())) {
      Tiles pool = new Tiles();
      Likelihood likelihood =
          new Likelihood(
              kernel.over(IntStream.range(0, ROWS).toArray(), pool), noise, rows, pool, run);
      ToDoubleFunction<double[]> ofFit =
          parameters ->
              new Conditioning<>(
                      kernel.at(parameters).given(), examples, rows, noise.in(parameters), run)
                  .exact()
                  .belief()
                  .logLikelihood();
      try (Likelihood.Point point = likelihood.at(at).orElseThrow()) {
        assertThat(point.value()).isCloseTo(ofFit.applyAsDouble(at), within(1e-6));
        double[] slopes = point.slopes();
        for (int k = 0; k < at.length; k++) {
          double[] above = at.clone();
          double[] below = at.clone();
          above[k] *= 1 + 1e-5;
          below[k] *= 1 - 1e-5;
          double difference = (ofFit.applyAsDouble(above) - ofFit.applyAsDouble(below)) / 2e-5;
          assertThat(slopes[k] * at[k])
              .as("parameter %d", k)
              .isCloseTo(difference, within(1e-4 * (1 + Math.abs(difference))));
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "linear() | 1",
        "2 * linear() | 0",
        "linear() + 2 * delta() + linear() * delta() | 2",
        "linear() * 2 * delta() | 0",
        "2 * (linear() + delta()) | 0",
        "(linear() + delta()) * delta() | 2",
        "constant(value=2) * linear() | 0",
        "constant() * linear() | 0",
        "2 * gaussian(linear() + 3 * delta()) | 1"
      })
  void aTermGetsAnOpenWeightUnlessItHasOne(String text, int open) {
    assertThat(
            TermWeights.opened(KernelPlan.parse(text).root())
                .all()
                .filter(node -> node.is(Rule.WEIGHT) && !node.arguments().has("value")))
        .hasSize(open);
  }
}
