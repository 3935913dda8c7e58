package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.gramian.Resources;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.read.ArrowsFormat;
import org.junit.jupiter.api.Test;

/** A learner, a kernel and a format that each take one file, and one line among the services. */
class ExtensionTest {
  private static final Split SPLIT = Split.stratified(3, 0);

  private static Model reloaded(Model model) throws IOException {
    return Model.load(new ByteArrayInputStream(Samples.bytes(model)), "model");
  }

  private static List<String> answers(Model model, Dataset data) {
    return model.predict(data, Resources.defaults()).stream().map(Prediction::toString).toList();
  }

  private static double score(Evaluation scores, String metric) {
    return scores.metrics().get(metric).orElseThrow();
  }

  @Test
  void aNewLearnerTrainsValidatesTunesAndSaves() throws IOException {
    Random random = new Random(1);
    double[][] rows =
        IntStream.range(0, 300)
            .mapToObj(row -> new double[] {random.nextDouble()})
            .toArray(double[][]::new);
    double[] targets =
        Arrays.stream(rows).mapToDouble(row -> 5 * row[0] + random.nextGaussian()).toArray();
    Dataset data = Dataset.of(DataSource.ofArrays(rows, targets));
    Trainer trainer = Trainer.defaults().set("learner", "quantile").kernel("linear()");

    Model model = reloaded(trainer.set("quantile", "0.9").fit(data));
    List<Prediction> predictions = model.predict(data, Resources.defaults());
    assertThat(
            IntStream.range(0, 300)
                .filter(row -> targets[row] < predictions.get(row).value())
                .count())
        .isBetween(267L, 273L);
    assertThat(model.learnerName()).isEqualTo("quantile");
    assertThat(model.settings()).containsEntry("quantile", "0.9");
    assertThat(score(trainer.crossValidate(data, SPLIT).overall(), "r2")).isGreaterThan(0.5);
    assertThat(
            trainer
                .tune(data, Search.over(SPLIT).set("quantile", "{0.1, 0.5, 0.9}"))
                .best()
                .orElseThrow()
                .numbers())
        .containsEntry("quantile", 0.5);
    assertThat(trainer.approximate(5).fit(data).report().converged()).isTrue();
    assertThatThrownBy(() -> trainer.epsilon(1).fit(data))
        .hasMessageContaining("means nothing to the learner quantile");
  }

  @Test
  void aNewKernelTrainsValidatesTunesAndSaves() throws IOException {
    List<Integer> lengths = IntStream.range(0, 120).mapToObj(row -> 10 + row % 60).toList();
    Dataset data =
        Dataset.of(
            DataSource.ofColumns(
                    Map.of(
                        "text",
                        lengths.stream().map("x"::repeat).toList(),
                        "y",
                        lengths.stream()
                            .map(length -> length / 10 % 2 == 0 ? "even" : "odd")
                            .toList()))
                .target("y")
                .type("text", ColumnType.TEXT));
    Trainer trainer = Trainer.defaults().kernel("near_lengths(without=\"-\")");

    assertThat(trainer.fit(data).kernel()).isEqualTo("near_lengths(reach=39.5, without=\"-\")");
    assertThat(score(trainer.crossValidate(data, SPLIT).overall(), "accuracy")).isLessThan(0.75);
    Tuning tuning = trainer.tune(data, Search.over(SPLIT));
    assertThat(score(tuning.best().orElseThrow().scores(), "accuracy")).isGreaterThan(0.85);
    assertThat(answers(reloaded(tuning.model()), data)).isEqualTo(answers(tuning.model(), data));
  }

  @Test
  void aNewGraphKernelCanBeTheBaseOfWl() throws IOException {
    List<Graph> graphs =
        IntStream.range(0, 12).mapToObj(size -> Graph.builder().nodes(size + 1).build()).toList();
    Dataset data =
        Dataset.of(
            DataSource.ofColumns(
                    Map.of(
                        "g",
                        graphs,
                        "y",
                        IntStream.range(0, 12)
                            .mapToObj(size -> size < 6 ? "small" : "large")
                            .toList()))
                .target("y"));
    Model model = reloaded(Trainer.defaults().kernel("wl(near_sizes(), h=1)").fit(data));
    assertThat(model.kernel()).isEqualTo("wl(near_sizes(decay=0.5), h=1)");
    assertThat(answers(model, data)).startsWith("small").endsWith("large");
  }

  @Test
  void aNewFormatTrainsValidatesTunesAndSaves() throws IOException {
    String text =
        IntStream.range(0, 30)
            .mapToObj(x -> x + ArrowsFormat.ARROW + (x < 15 ? "low" : "high"))
            .collect(Collectors.joining("\n"));
    Dataset data = Samples.read(Samples.source("steps.arrows", text));
    assertThat(score(Trainer.defaults().crossValidate(data, SPLIT).overall(), "accuracy"))
        .isGreaterThan(0.9);
    Model model = reloaded(Trainer.defaults().tune(data, Search.over(SPLIT)).model());
    assertThat(model.columns()).containsExactly("from");
    assertThat(
            score(
                model.evaluate(Samples.source("steps.arrows", text), Resources.defaults()),
                "accuracy"))
        .isGreaterThan(0.9);
  }
}
