package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.gramian.model.FitReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GaussianProcessTest {
  private static final Trainer GP = Trainer.defaults().learner(Learner.GP);

  private static Dataset curve(int rows, double span, double noise, DoubleUnaryOperator function) {
    Random random = new Random(rows);
    return Generated.table(
        "x,y",
        rows,
        row -> {
          double x = span * random.nextDouble();
          return x + "," + (function.applyAsDouble(x) + noise * random.nextGaussian());
        });
  }

  private static Prediction at(Model model, double x) {
    return model.predict(Map.of("x", x));
  }

  private static double number(Model model, String pattern) {
    Matcher found = Pattern.compile(pattern + "([-\\d.e]+)").matcher(model.kernel());
    assertThat(found.find()).as(model.kernel()).isTrue();
    return Double.parseDouble(found.group(1));
  }

  /**
   * The likelihood, and the mean and sd at 3.3 and 11, from scikit-learn 1.9's
   * GaussianProcessRegressor with a WhiteKernel.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2 * gaussian(sigma=1.5) | -24.804886490 | 1.578507389 | 0.229756365 | 4.664882185 | 0.624195601",
        "1 * matern(nu=0.5, length=2) | -31.444528772 | 1.710767641 | 0.288647755 | 3.184369210 | 0.833173818",
        "1 * matern(nu=1.5, length=2) | -19.365846516 | 1.611594531 | 0.236943076 | 3.912565694 | 0.644358712",
        "1 * matern(length=2) | -34.516092302 | 1.575181271 | 0.232332047 | 4.407523399 | 0.556088704",
        "1.5 * periodic(period=3, length=0.8) | -1019.392867252 | 1.884994036 | 0.230389506 | 1.335944597 | 0.232359538",
        "0.7 * rational_quadratic(alpha=0.6, length=1.2) | -20.778100683 | 1.581456539 | 0.234068723 | 3.622787273 | 0.587657776",
        "2 * gaussian(sigma=5) * periodic(period=3, length=1) + 0.1 * linear() + 0.3 * rational_quadratic(alpha=2, length=1) | -8.408073222 | 1.665157072 | 0.240196249 | 3.309820311 | 0.978093419"
      })
  void fixedParametersGiveScikitLearnsAnswers(
      String kernel, double likelihood, double near, double nearSd, double far, double farSd) {
    Dataset data =
        Generated.table(
            "x,y",
            150,
            row -> {
              double x = row * 37 % 151 / 15.0;
              return x + "," + (Math.sin(2 * x) + 0.3 * x + row * 17 % 13 / 20.0);
            });
    Model model = GP.kernel(kernel).noise(0.05).scale(Scaling.NONE).fit(data);
    assertThat(
            new double[] {
              model.logMarginalLikelihood().orElseThrow(),
              at(model, 3.3).value(),
              at(model, 3.3).sd(),
              at(model, 11).value(),
              at(model, 11).sd()
            })
        .containsExactly(new double[] {likelihood, near, nearSd, far, farSd}, within(1e-7));
    assertThat(model.jitter()).hasValue(0);
  }

  @Test
  void itLearnsThePeriodInTheColumnsUnitsAndTheNoise() {
    DoubleUnaryOperator truth = x -> x / 100 + Math.pow(Math.sin(Math.PI * x / 17), 4);
    Model model = GP.kernel("linear() + periodic()").fit(curve(150, 300, 0.1, truth));
    assertThat(number(model, "period=")).isCloseTo(17, within(0.05));
    assertThat(at(model, 400).value()).isCloseTo(truth.applyAsDouble(400), within(0.15));
    assertThat(at(model, 150).sd()).isBetween(0.08, 0.13);
  }

  @Test
  void whatIsWrittenStaysAndThePrintedKernelGivesTheSameModel() throws IOException {
    Dataset data = curve(60, 10, 0.1, Math::sin);
    Model model = GP.kernel("0.25 * matern(nu=1.5) + gaussian(gamma=3)").fit(data);
    assertThat(model.kernel())
        .startsWith("0.25 * matern(nu=1.5, length=")
        .endsWith(" * gaussian(gamma=3)");
    Model again = GP.kernel(model.kernel()).set("noise", model.settings().get("noise")).fit(data);
    assertThat(Samples.bytes(again)).isEqualTo(Samples.bytes(model));
    assertThat(at(Generated.saved(model), 12).sd()).isEqualTo(at(model, 12).sd());
  }

  @Test
  void columnsThatDoNotMatterGetSmallScalesOnAnyThreads() {
    Random random = new Random(2);
    Dataset data =
        LearnedMetricTest.table(
            random, 140, 4, x -> Math.sin(2 * x[1]) + 0.1 * random.nextGaussian());
    Model model = GP.fit(data);
    for (String idle : List.of("\"0:", " 2:", " 3:")) {
      assertThat(number(model, idle)).isLessThan(number(model, " 1:") / 10);
    }
    assertThat(Samples.bytes(GP.resources(Resources.defaults().threads(1)).fit(data)))
        .isEqualTo(Samples.bytes(model));
  }

  @Test
  void farRowsGetThePriorAndNoStandIn() {
    Model model =
        GP.kernel("2 * gaussian(gamma=1)")
            .noise(0.25)
            .scale(Scaling.NONE)
            .fit(Samples.csv("x,y / 0,1.5 / 1,2.5"));
    assertThat(at(model, 1e6).value()).isEqualTo(2);
    assertThat(at(model, 1e6).sd()).isEqualTo(1.5);
    Model usual = GP.fit(curve(60, 10, 0.05, Math::sin));
    assertThat(at(usual, 1e6).sd()).isGreaterThan(5 * at(usual, 9.9).sd());
  }

  @Test
  void aWeightCountsAsSoManyEqualObservations() {
    Trainer fixed = GP.kernel("1 * gaussian(gamma=1)").scale(Scaling.NONE);
    Model weighted =
        fixed
            .noise(0.1)
            .fit(Samples.read(Samples.source("w.csv", "x,w,y / 0,3,1.5 / 1,1,2.5").weight("w")));
    Model repeated = fixed.noise(0.2).fit(Samples.csv("x,y / 0,1.5 / 0,1.5 / 0,1.5 / 1,2.5"));
    assertThat(at(weighted, 0.4).value()).isCloseTo(at(repeated, 0.4).value(), within(1e-12));
    assertThat(Math.pow(at(weighted, 0.4).sd(), 2) - 0.1)
        .isCloseTo(Math.pow(at(repeated, 0.4).sd(), 2) - 0.2, within(1e-12));
  }

  @Test
  void aSingularMatrixGetsAStatedJitter() throws IOException {
    List<String> notes = new ArrayList<>();
    Model model =
        Generated.noting(notes)
            .learner(Learner.GP)
            .kernel("1 * gaussian(gamma=1)")
            .noise(0)
            .fit(Samples.csv("x,y / 0,1.5 / 0,2.5 / 1,4.5"));
    assertThat(model.jitter()).hasValue(1e-10);
    assertThat(notes).anyMatch(note -> note.contains("a jitter of 1e-10"));
    assertThat(at(Generated.saved(model), 0).value()).isCloseTo(2, within(1e-4));
    assertThat(at(model, 0).sd()).isLessThan(1e-4);
  }

  @Test
  void targetsWithoutNoiseAreInterpolated() {
    Model model = GP.fit(curve(50, 6, 0, Math::sin));
    assertThat(at(model, 2.5).value()).isCloseTo(Math.sin(2.5), within(1e-3));
    assertThat(at(model, 2.5).sd()).isLessThan(1e-2);
  }

  @Test
  void allRowsAsLandmarksGiveTheExactProcessAndFewerComeNear() throws IOException {
    Dataset data = curve(200, 10, 0.1, Math::sin);
    Trainer fixed = GP.kernel("1 * matern(length=0.7)").noise(0.02);
    Model exact = fixed.fit(data);
    for (Map.Entry<Integer, Double> rank : Map.of(200, 1e-5, 60, 0.03).entrySet()) {
      Model model = Generated.saved(fixed.approximate(rank.getKey()).fit(data));
      assertThat(model.supportVectors()).isEqualTo(rank.getKey());
      assertThat(model.logMarginalLikelihood().orElseThrow())
          .isCloseTo(exact.logMarginalLikelihood().orElseThrow(), within(100 * rank.getValue()));
      for (double x : new double[] {3, 7.5, 30}) {
        assertThat(at(model, x).value()).isCloseTo(at(exact, x).value(), within(rank.getValue()));
        assertThat(at(model, x).sd()).isCloseTo(at(exact, x).sd(), within(rank.getValue()));
      }
    }
  }

  @Test
  void whatTheLandmarksMissCountsAsNoise() {
    Dataset data = curve(1400, 300, 0.01, Math::sin);
    Model model =
        GP.kernel("1 * matern(nu=0.5, length=1)")
            .noise(1e-6)
            .scale(Scaling.NONE)
            .approximate(520)
            .fit(data);
    // Under the stated noise alone, the misfit would cost hundreds a row.
    assertThat(model.logMarginalLikelihood().orElseThrow()).isGreaterThan(-2 * 1400);
  }

  @Test
  void anSdHasTheSameBitsAloneAsInABatch() {
    Model model = GP.kernel("1 * matern(length=1)").noise(0.1).fit(curve(150, 10, 0.1, Math::sin));
    List<Prediction> batch =
        model.predict(Generated.table("x,y", 140, row -> row / 10.0 + ",0"), Resources.defaults());
    IntStream.of(0, 77, 139)
        .forEach(row -> assertThat(batch.get(row).sd()).isEqualTo(at(model, row / 10.0).sd()));
  }

  @Test
  void whatCannotWorkIsRefusedWithARemedy() {
    Dataset data = Samples.csv(Samples.table(1, 60, 0));
    assertThatThrownBy(
            () ->
                GP.resources(Resources.defaults().memory(1 << 20)).fit(curve(4200, 1, 0.1, x -> x)))
        .hasMessageContainingAll("4,200 rows needs", "approximate(1000)");
    assertThatThrownBy(() -> GP.kernel("mkl(linear(), gaussian())").fit(data))
        .hasMessageContaining("plain sum");
    assertThatThrownBy(() -> GP.kernel("1 * periodic(period=1, length=0.5)").noise(0.01).fit(data))
        .hasMessageContaining("needs a valid kernel");
    assertThatThrownBy(() -> Trainer.defaults().noise(1).fit(data))
        .hasMessageContaining("means nothing to the learner svr");
    assertThatThrownBy(() -> GP.noise(-1)).hasMessageContaining("the noise");
    assertThatThrownBy(
            () -> Trainer.defaults().fit(data).predict(data, Resources.defaults()).get(0).sd())
        .isInstanceOf(IllegalStateException.class);
  }

  @Test
  void periodicIsProvenValidOnOneColumnAlone() {
    Dataset data = Samples.csv(Samples.table(1, 30, 0));
    for (String columns : List.of("size", "age", "size, site")) {
      List<String> notes = new ArrayList<>();
      Generated.noting(notes).kernel("periodic(period=500)[" + columns + "]").fit(data);
      assertThat(notes.stream().anyMatch(note -> note.contains("not valid by construction")))
          .as(columns)
          .isEqualTo(!columns.equals("size"));
    }
  }

  @Test
  void datesOfEightDigitsCountInDays() {
    Function<DateTimeFormatter, Dataset> written =
        form ->
            Generated.table(
                "day,y",
                60,
                row ->
                    form.format(LocalDate.of(2023, 11, 1).plusDays(3L * row))
                        + ","
                        + Math.sin(row / 5.0));
    Model model = Trainer.defaults().fit(written.apply(DateTimeFormatter.BASIC_ISO_DATE));
    double expected =
        Trainer.defaults()
            .fit(written.apply(DateTimeFormatter.ISO_DATE))
            .predict(Map.of("day", "2024-02-29"))
            .value();
    assertThat(model.predict(Map.of("day", 20240229)).value()).isEqualTo(expected);
    assertThat(model.predict(Map.of("day", "2024-02-29")).value()).isEqualTo(expected);
    assertThat(
            model
                .predict(written.apply(DateTimeFormatter.BASIC_ISO_DATE), Resources.defaults())
                .get(40)
                .value())
        .isEqualTo(expected);
    assertThatThrownBy(() -> model.predict(Map.of("day", 20230229)))
        .hasMessageContaining("is no date");
  }

  @Test
  void aSlipAmongSuchDatesIsNamedOrSkippedInEveryFold() {
    DataSource slipped =
        Samples.source(
            "days.csv",
            Generated.text(
                "day,y",
                40,
                row ->
                    (row == 7 ? 20240231 : 20240101 + row / 4 * 100 + row % 4 * 7)
                        + ","
                        + Math.sin(row / 5.0)));
    Dataset strict =
        Samples.read(
            Samples.source(
                "days.csv",
                "day,y / 20240101,1.5 / 20240231,0.5 / "
                    + IntStream.range(3, 13)
                        .mapToObj(month -> (20240001 + 100 * month) + ",2.5")
                        .collect(Collectors.joining(" / "))));
    assertThatThrownBy(() -> Trainer.defaults().fit(strict))
        .hasMessageContainingAll("line 3", "20240231 is no date");
    assertThat(
            Trainer.defaults()
                .coverage(0.8)
                .fit(Samples.read(slipped.skipBadRows()))
                .report()
                .rows())
        .isEqualTo(39);
  }

  @Test
  void copiesThatHideTheNoiseArePointedOut() {
    List<String> notes = new ArrayList<>();
    Generated.noting(notes)
        .learner(Learner.GP)
        .fit(
            Generated.table(
                "x,y", 60, row -> row / 3 + "," + Math.sin(1000.0 * Math.floorDiv(row, 3))));
    assertThat(notes).anyMatch(note -> note.contains("remove the copies"));
  }

  @Test
  void withNoTimeToSearchThereIsStillAProcess() {
    List<String> notes = new ArrayList<>();
    Model model =
        GP.resources(
                Resources.defaults()
                    .timeLimit(Duration.ofMillis(1))
                    .listener(
                        new Listener() {
                          @Override
                          public void note(String message) {
                            notes.add(message);
                          }
                        }))
            .fit(curve(200, 10, 0.1, Math::sin));
    assertThat(model.report().stop()).isEqualTo(FitReport.Stop.TIME_LIMIT);
    assertThat(at(model, 5).value()).isCloseTo(Math.sin(5), within(0.3));
    assertThat(notes).anyMatch(note -> note.contains("before the parameters were learned"));
  }
}
