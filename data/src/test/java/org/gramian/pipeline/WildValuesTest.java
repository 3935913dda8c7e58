package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A few wild values set no scale and no width, and all other columns are scaled as they say. */
class WildValuesTest {
  private final Random random = new Random(0);

  private static double[] scaled(Trainer trainer, double[] x) {
    return trainer
        .features(Generated.table("x", x.length, row -> "" + x[row]))
        .mapToDouble(features -> features.getOrDefault("x", 0.0))
        .toArray();
  }

  private static double[] standardised(double[] x) {
    double mean = Arrays.stream(x).average().orElseThrow();
    double sd =
        Math.sqrt(Arrays.stream(x).map(v -> (v - mean) * (v - mean)).average().orElseThrow());
    return Arrays.stream(x).map(v -> (v - mean) / sd).toArray();
  }

  private double[] draw(int rows, ToDoubleFunction<Random> value) {
    return IntStream.range(0, rows).mapToDouble(row -> value.applyAsDouble(random)).toArray();
  }

  /** Returns y = 2x + z, with another x or y in the first row. */
  private Dataset line(String x, String y) {
    return Generated.table(
        "x,z,y",
        200,
        row -> {
          double own = random.nextGaussian();
          double z = random.nextGaussian();
          return (row == 0 && !x.isEmpty() ? x : own)
              + ","
              + z
              + ","
              + (row == 0 && !y.isEmpty() ? y : 2 * own + z);
        });
  }

  @ParameterizedTest
  @CsvSource({
    "300, -9999 -9999 -9999",
    "300, 9999 -9999 1e6 -3e38 4000 1e300",
    "10, 9999",
    "300, 150 200 400 999 9999 99999",
    "40, 0 0 0 0 0 0 0 0 0",
    "40, 0 0 0 0"
  })
  void theOtherRowsAreScaledAsIfTheyWereAlone(int rows, String wild) {
    double[] clean = draw(rows, own -> 100 + own.nextDouble());
    String[] more = wild.split(" ", -1);
    double[] all = Arrays.copyOf(clean, rows + more.length);
    IntStream.range(0, more.length).forEach(k -> all[rows + k] = Double.parseDouble(more[k]));
    double[] expected = standardised(clean);
    double[] found = scaled(Trainer.defaults(), all);
    assertThat(Arrays.copyOf(found, rows)).containsExactly(expected, within(1e-9));
    assertThat(Arrays.stream(found).map(Math::abs).max().orElseThrow()).isLessThan(3);
  }

  @ParameterizedTest
  @CsvSource({"1, 9999999", "3, 8888888"})
  void aCodeAtTheEndOfALongTailIsWild(int rows, double code) {
    double[] x = draw(400, own -> Math.rint(30_000 * Math.exp(own.nextGaussian())));
    Arrays.fill(x, 0, rows, code);
    assertThat(Arrays.copyOfRange(scaled(Trainer.defaults(), x), rows, 400))
        .containsExactly(standardised(Arrays.copyOfRange(x, rows, 400)), within(1e-9));
  }

  @Test
  void manyValuesInAnotherUnitAreNamed() {
    List<String> notes = new ArrayList<>();
    Generated.noting(notes)
        .fit(
            Generated.table(
                "x,z,y",
                300,
                row ->
                    random.nextGaussian()
                        + ","
                        + Math.exp(random.nextGaussian())
                        + ","
                        + (row % 12 == 0 ? 1000 : 1) * (5 + random.nextGaussian())));
    assertThat(notes).anyMatch(note -> note.contains("in \"y\", some values are so much larger"));
  }

  @Test
  void oneHugeWeightDoesNotSilenceTheOtherRows() {
    String text =
        Generated.text(
            "w,x,y",
            300,
            row ->
                (row == 0 ? 1e6 : 1) + "," + (row % 2 + random.nextGaussian() / 4) + "," + row % 2);
    assertThat(
            Generated.heldOut(
                Trainer.defaults(),
                Samples.read(Samples.source("data.csv", text).weight("w")),
                "accuracy"))
        .isGreaterThan(0.9);
  }

  @Test
  void aScalingThatIsAskedForCountsThem() {
    double[] x = draw(100, Random::nextGaussian);
    x[0] = 9999;
    assertThat(scaled(Trainer.defaults().scale(Scaling.STANDARD), x))
        .containsExactly(standardised(x), within(1e-9));
  }

  static Stream<Arguments> tame() {
    Map<String, ToDoubleFunction<Random>> kinds =
        Map.of(
            "log-normal", own -> Math.exp(2 * own.nextGaussian()),
            "Pareto", own -> 1 / (1 - own.nextDouble()),
            "counts", own -> Math.floor(-Math.log(1 - own.nextDouble())),
            "mostly zero",
                own -> own.nextDouble() < 0.92 ? 0 : Math.rint(3000 * Math.exp(own.nextGaussian())),
            "a rare flag", own -> own.nextDouble() < 0.01 ? 9999 : 0,
            "two populations", own -> (own.nextDouble() < 0.08 ? 1000 : 1) * (1 + own.nextDouble()),
            "tiny", own -> 1.6e-19 * own.nextInt(5),
            "milliseconds", own -> 1.7e12 + own.nextInt(10));
    return kinds.keySet().stream().sorted().map(name -> Arguments.of(name, kinds.get(name)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("tame")
  void otherColumnsAreStandardisedToTheBit(String name, ToDoubleFunction<Random> value) {
    double[] x = draw(1000, value);
    assertThat(scaled(Trainer.defaults(), x))
        .containsExactly(scaled(Trainer.defaults().scale(Scaling.STANDARD), x));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.3 0.30000000000000004",
        "1e20 1.0000000000000002e20",
        "1 0.99999994 1.0000001",
        "0.1 0.10000000149011612",
        "0 5.55112e-17 -1.1102230246251565e-16"
      })
  void aColumnThatIsConstantButForRoundingIsConstant(String values) {
    String[] some = values.split(" ", -1);
    assertThat(
            scaled(
                Trainer.defaults(),
                draw(50, own -> Double.parseDouble(some[own.nextInt(some.length)]))))
        .containsOnly(0);
    List<String> notes = new ArrayList<>();
    Generated.noting(notes)
        .fit(
            Generated.table(
                "c,x,y",
                50,
                row ->
                    some[row % some.length]
                        + ","
                        + random.nextDouble()
                        + ","
                        + random.nextBoolean()));
    assertThat(notes).anyMatch(note -> note.contains("\"c\" has the same value"));
  }

  @Test
  void aGapTakesTheMeanOfTheOrdinaryValues() {
    Dataset data =
        Generated.table("x,z", 50, row -> (row == 0 ? "" : row == 1 ? "-9999" : "" + row) + ",0");
    List<Map<String, Double>> features = Trainer.defaults().features(data).toList();
    assertThat(features.get(0)).isEqualTo(Map.of("x=NA", 1.0));
    assertThat(features.get(1))
        .containsEntry("x=wild", 1.0)
        .containsEntry("x", features.get(2).get("x"));
  }

  @ParameterizedTest
  @CsvSource({"svr, gaussian()", "svr, linear()", "ridge, linear()", "svr, intersection()"})
  void aWildFeatureSpoilsNoFoldWhetherItTrainsOrIsHeldOut(String learner, String kernel) {
    assertThat(
            Generated.heldOut(
                Trainer.defaults().set("learner", learner).kernel(kernel), line("-9999", ""), "r2"))
        .isGreaterThan(0.85);
  }

  @Test
  void aCodeCanStillBeTheSignal() {
    Dataset data =
        Generated.table("x,y", 200, row -> row % 12 == 0 ? "-9999,a" : random.nextInt(5) + ",b");
    assertThat(Generated.heldOut(Trainer.defaults(), data, "accuracy")).isGreaterThan(0.99);
  }

  @Test
  void aSavedModelExtrapolatesButNotToAWildValue() throws IOException {
    Model model =
        Generated.saved(
            Trainer.defaults()
                .learner(Learner.RIDGE)
                .kernel("linear()")
                .c(1e6)
                .fit(Generated.table("x,y", 10, row -> (row + 1) + "," + 2 * (row + 1))));
    assertThat(model.predict(Map.of("x", 100)).value()).isCloseTo(200, within(0.1));
    Prediction wild = model.predict(Map.of("x", 9999));
    assertThat(wild.value()).isCloseTo(20, within(0.1));
    assertThat(wild.warnings().toString()).contains("far outside");
  }

  @Test
  void aColumnOfVectorsIsTreatedAsItsFeaturesWouldBe() throws IOException {
    double[] x = draw(100, Random::nextGaussian);
    String rows =
        Generated.text("v,y", 100, row -> "1:" + (row < 2 ? 9999 : x[row]) + "," + (x[row] > 0));
    Dataset data =
        Samples.read(Samples.source("data.csv", rows).target("y").type("v", ColumnType.VECTOR));
    assertThat(
            Trainer.defaults()
                .features(data)
                .skip(2)
                .mapToDouble(own -> own.getOrDefault("v:1", 0.0))
                .toArray())
        .containsExactly(standardised(Arrays.copyOfRange(x, 2, 100)), within(1e-9));
    Model model = Trainer.defaults().kernel("linear()").fit(data);
    assertThat(Generated.saved(model).predict(Map.of("v", "1:1e9")).score())
        .isEqualTo(model.predict(Map.of("v", "1:9999")).score());
  }

  @Test
  void aLibsvmFileKeepsItsValuesButTheyDoNotSetTheWidth() {
    Dataset data =
        Samples.libsvm(
            Generated.text(
                "1 1:-9999 2:1",
                200,
                row -> {
                  double x = random.nextGaussian();
                  return (x > 0 ? 1 : -1) + " 1:" + x + " 2:" + random.nextGaussian();
                }));
    assertThat(Trainer.defaults().features(data).findFirst().orElseThrow())
        .containsEntry("x1", -9999.0);
    assertThat(Generated.heldOut(Trainer.defaults(), data, "accuracy")).isGreaterThan(0.9);
  }

  @Test
  void toOneClassTheyAreOutliersAndHideNoOthers() {
    Model model =
        Trainer.defaults()
            .learner(Learner.ONE_CLASS)
            .nu(0.05)
            .fit(
                Generated.table(
                    "x,z",
                    200,
                    row -> (row == 0 ? 9999 : random.nextDouble()) + "," + random.nextDouble()));
    assertThat(
            Stream.of(0.5, 3.0, 9999.0, -1e6)
                .map(x -> model.predict(Map.of("x", x, "z", 0.5)).label()))
        .containsExactly("1", "-1", "-1", "-1");
  }

  @ParameterizedTest
  @CsvSource({"svr, 9999", "svr, -1e30", "nu-svr, 9999"})
  void aWildTargetIsOutvoted(String learner, String wild) {
    Model model = Trainer.defaults().set("learner", learner).fit(line("", wild));
    for (double x = -1; x <= 1; x += 0.5) {
      assertThat(model.predict(Map.of("x", x, "z", 0.5)).value())
          .isCloseTo(2 * x + 0.5, within(0.4));
    }
  }

  @Test
  void anApproximateFitOutvotesItToo() {
    Model model = Trainer.defaults().approximate(50).fit(line("", "1e9"));
    assertThat(model.predict(Map.of("x", 1, "z", 0.5)).value()).isCloseTo(2.5, within(0.4));
  }

  @Test
  void aSquaredLossStopsAtAWildTargetUnlessItIsMeant() {
    Trainer ridge = Trainer.defaults().learner(Learner.RIDGE);
    Dataset data = line("", "9999");
    assertThatThrownBy(() -> ridge.fit(data))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(
            "data.csv, line 2", "9999", "squared loss", "learner(SVR)", "scale(STANDARD)");
    assertThat(ridge.scale(Scaling.STANDARD).fit(data).report().converged()).isTrue();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("tame")
  void aSquaredLossTakesAHeavyTail(String name, ToDoubleFunction<Random> value) {
    Dataset data =
        Generated.table("x,y", 200, row -> random.nextDouble() + "," + value.applyAsDouble(random));
    Trainer ridge = Trainer.defaults().learner(Learner.RIDGE);
    assertThat(ridge.fit(data).predict(Map.of("x", 0.5)).value())
        .isEqualTo(ridge.scale(Scaling.STANDARD).fit(data).predict(Map.of("x", 0.5)).value());
  }
}
