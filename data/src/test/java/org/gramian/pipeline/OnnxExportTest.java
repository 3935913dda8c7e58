package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.gramian.data.Threshold;
import org.gramian.data.internal.io.Decimals;
import org.gramian.model.Multiclass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs exported models in ONNX Runtime. */
class OnnxExportTest {
  private static final OrtEnvironment RUNTIME = OrtEnvironment.getEnvironment();

  static Stream<Arguments> models() {
    Trainer plain = Trainer.defaults();
    return Stream.of(
        Arguments.of(plain, 2),
        Arguments.of(plain.positive("c0").probability(0), 2),
        Arguments.of(plain.kernel("polynomial(degree=3, gamma=0.2)"), 3),
        Arguments.of(plain.probability(0), 4),
        Arguments.of(plain.probability(0).balanced(), 2),
        Arguments.of(plain.probability(0).classWeight(Map.of("c2", 6.0)), 3),
        Arguments.of(plain.threshold(Threshold.score(0.7)), 2),
        Arguments.of(plain.multiclass(Multiclass.ONE_AGAINST_REST), 3),
        Arguments.of(plain.multiclass(Multiclass.ONE_AGAINST_REST).probability(0), 3),
        Arguments.of(plain.kernel("sigmoid(gamma=0.05, offset=-0.5)"), 0),
        Arguments.of(plain.epsilon(100), 0),
        Arguments.of(
            plain
                .learner(Learner.GP)
                .noise(0.1)
                .kernel(
                    "1 * periodic(period=2000, length=2)[size] * rational_quadratic(alpha=0.7, length=2)[age, site]"),
            0),
        Arguments.of(plain.kernel("matern(nu=1.5) + matern(metric(), nu=0.5)"), 0),
        Arguments.of(plain.kernel("matern(metric(steps=5, full=true))").probability(0), 2),
        Arguments.of(
            plain
                .learner(Learner.RIDGE_CLASSIFIER)
                .kernel("metric(knots='0:-1 0 2; 1:0 1; 40:-1 1', scales='0:1 2:2 3:0.5')"),
            3),
        Arguments.of(
            plain
                .learner(Learner.RIDGE)
                .kernel("0.5 * gaussian()[size] * linear()[site] + constant(value=2)"),
            0),
        Arguments.of(
            plain.kernel(
                "gaussian(normalize(linear()[age, site]) + 2 * tanimoto(polynomial(degree=2))[size], gamma=0.3)"),
            2),
        Arguments.of(plain.kernel("mkl(linear()[size], gaussian(), p=2)"), 2));
  }

  private static OrtSession open(Model model) throws IOException, OrtException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    model.export().onnx(bytes);
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(1);
      return RUNTIME.createSession(bytes.toByteArray(), options);
    }
  }

  @ParameterizedTest
  @MethodSource("models")
  void aTableGetsOurAnswers(Trainer trainer, int classes) throws Exception {
    Model model = trainer.fit(Samples.csv(Samples.table(1, 200, classes)));
    String table = Samples.table(2, 50, classes) + "\n1000,0.5,elsewhere,1";
    List<List<String>> rows =
        table.lines().skip(1).map(line -> List.of(line.split(",", -1))).toList();
    try (OrtSession session = open(model)) {
      List<String> columns =
          session.getMetadata().getCustomMetadata().get("features").lines().toList();
      double[][] numbers =
          rows.stream()
              .map(
                  row ->
                      columns.stream()
                          .mapToDouble(name -> Decimals.parse(row.get(name.equals("size") ? 0 : 1)))
                          .toArray())
              .toArray(double[][]::new);
      compare(
          session,
          Map.of(
              "features",
              numbers,
              "category:site",
              rows.stream().map(row -> new String[] {row.get(2)}).toArray(String[][]::new)),
          model,
          Samples.predictions(model, Samples.source("new.csv", table)));
    }
  }

  @Test
  void datesOfEightDigitsGetOurAnswers() throws Exception {
    Model model =
        Trainer.defaults()
            .kernel("gaussian(gamma=20)")
            .fit(
                Generated.table(
                    "a,day,y",
                    24,
                    row ->
                        row % 5
                            + ","
                            + (20230115 + row / 12 * 10000 + row % 12 * 100)
                            + ","
                            + Math.sin(row)));
    double[][] rows = {{1, 20230101}, {2, 20240229}, {3, 20240301}, {0, 20231231}, {1, Double.NaN}};
    try (OrtSession session = open(model)) {
      compare(
          session,
          Map.of("features", rows),
          model,
          Arrays.stream(rows)
              .map(row -> model.predict(Map.of("a", row[0], "day", row[1])))
              .toList());
    }
  }

  @Test
  void gapsAndWildValuesGetOurAnswers() throws Exception {
    Random random = new Random(0);
    Model model =
        Trainer.defaults()
            .fit(
                Generated.table(
                    "a,b,c,y",
                    60,
                    row ->
                        random.nextGaussian()
                            + ","
                            + (row % 7 == 0 ? "" : row == 1 ? "9999" : "" + random.nextGaussian())
                            + ","
                            + random.nextGaussian()
                            + ","
                            + random.nextGaussian()));
    double[][] rows = {{0.1, Double.NaN, 1}, {1e9, -9999, 0}, {Double.NaN, 9999, -1e9}, {8, 0, 1}};
    try (OrtSession session = open(model)) {
      compare(
          session,
          Map.of("features", rows),
          model,
          Arrays.stream(rows)
              .map(row -> model.predict(Map.of("a", row[0], "b", row[1], "c", row[2])))
              .toList());
    }
  }

  @ParameterizedTest
  @EnumSource(Scaling.class)
  void vectorsMayBeNarrowerOrWiderAndFarFromZero(Scaling scaling) throws Exception {
    Model model =
        Trainer.defaults()
            .kernel("gaussian(gamma=0.5)")
            .scale(scaling)
            .fit(Samples.libsvm("7 1:1000000001 3:1 / -2 1:1000000000 2:1 / -2 1:999999999"));
    try (OrtSession session = open(model)) {
      for (double[] row : new double[][] {{1e9 + 0.3}, {1e9 + 1, 0, 1}, {1e9, 1, 0, 0, 0.7}}) {
        Vector vector = Vector.sparse(IntStream.rangeClosed(1, row.length).toArray(), row);
        compare(
            session,
            Map.of("features", new double[][] {row}),
            model,
            List.of(model.predict(vector)));
      }
    }
  }

  private static void compare(
      OrtSession session, Map<String, Object> inputs, Model model, List<Prediction> ours)
      throws OrtException {
    Map<String, OnnxTensor> tensors = new HashMap<>();
    for (String name : session.getInputNames()) {
      tensors.put(name, OnnxTensor.createTensor(RUNTIME, inputs.get(name)));
    }
    try (OrtSession.Result result = session.run(tensors)) {
      for (int row = 0; row < ours.size(); row++) {
        Prediction expected = ours.get(row);
        String first = String.valueOf(Array.get(result.get(0).getValue(), row));
        if (model.classes().isEmpty()) {
          assertThat(Double.parseDouble(first)).isCloseTo(expected.value(), within(1e-6));
          continue;
        }
        assertThat(first).isEqualTo(expected.label());
        assertThat(((double[][]) result.get(1).getValue())[row])
            .containsExactly(
                model.classes().stream().mapToDouble(expected::score).toArray(), within(1e-6));
        if (model.calibrated()) {
          assertThat(((double[][]) result.get(2).getValue())[row])
              .containsExactly(
                  model.classes().stream().mapToDouble(expected::probability).toArray(),
                  within(1e-6));
        }
      }
    } finally {
      OnnxValue.close(tensors);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"laplacian", "spectrum", "delta"})
  void anotherKernelIsRefusedByName(String name) {
    Model model =
        Trainer.defaults()
            .kernel("linear()[size] + " + name + "()[site]")
            .fit(Samples.csv(Samples.table(1, 20, 2)));
    assertThatThrownBy(() -> open(model))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("ONNX cannot express " + name + "()");
  }
}
