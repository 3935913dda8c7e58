package org.gramian.chem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.gramian.Resources;
import org.gramian.data.Scaling;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Evaluation;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Split;
import org.gramian.pipeline.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks scores against scikit-learn's on precomputed matrices of the same kernels. */
@EnabledIf(PublicData.PRESENT)
class PublishedScoresTest {
  private static void check(Evaluation scores, String metric, double expected, double tolerance) {
    double ours = scores.metrics().get(metric).orElseThrow();
    assertThat(ours).isCloseTo(expected, within(tolerance));
  }

  private static Evaluation tenFolds(Trainer trainer, DataSource source) throws IOException {
    return trainer.crossValidate(Dataset.read(source), Split.interleaved(10)).overall();
  }

  private static Evaluation onTestFile(String kernel, double c, String pattern) throws IOException {
    return Trainer.defaults()
        .kernel("normalize(" + kernel + ")")
        .c(c)
        .fit(Dataset.read(PublicData.source(pattern.replace("*", "train"))))
        .evaluate(PublicData.source(pattern.replace("*", "test")), Resources.defaults());
  }

  @ParameterizedTest
  @CsvSource({
    "NCI1, 5, 100, 84.67",
    "NCI109, 3, 1, 78.29",
    "DD, 3, 100, 78.52",
    "ENZYMES, 3, 100, 56.50",
    "ENZYMES, 5, 1, 35.00"
  })
  void graphs(String set, int h, double c, double percent) throws IOException {
    Trainer trainer = Trainer.defaults().kernel("normalize(wl(h=" + h + "))").c(c);
    check(
        tenFolds(trainer, PublicData.source("graphs/" + set + ".zip")),
        "accuracy",
        percent / 100,
        0.005);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "CTCF | gapped(l=10, k=6, strands=2) | 0.9707",
        "EP300 | gapped(l=10, k=6) | 0.9896",
        "3.25 | mismatch(k=5, m=1, alphabet=ABCDEFGHIKLMNPQRSTVWXYZ) | 0.8435",
        "CTCF | weighted_degree(d=8) | 0.7742"
      })
  void sequences(String set, String kernel, double auc) throws IOException {
    check(onTestFile(kernel, 1, "sequences/" + set + ".*.fasta"), "auc", auc, 0.003);
  }

  @ParameterizedTest
  @CsvSource({
    "subset_tree(), 1, 84.0",
    "subset_tree(leaves=true), 10, 89.8",
    "partial_tree(), 10, 90.4"
  })
  void questions(String kernel, double c, double percent) throws IOException {
    check(onTestFile(kernel, c, "trees/qc.*.tsv"), "accuracy", percent / 100, 0.005);
  }

  @ParameterizedTest
  @CsvSource({"ENZYMES, 0.70", "PROTEINS, 0.751"})
  void theDefaultKernelGainsFromNodeAttributes(String set, double least) throws IOException {
    assertThat(
            tenFolds(Trainer.defaults().c(10), PublicData.source("graphs/" + set + ".zip"))
                .metrics()
                .get("accuracy")
                .orElseThrow())
        .isGreaterThan(least);
  }

  @Test
  void gkmHasTheResultsOfLsGkm() throws IOException {
    Function<String, DataSource> part =
        ending -> {
          Path files = PublicData.SHARED.resolve("data/sequences");
          String name = "wgEncodeSydhTfbsGm12878Nfe2hStdAlnRep0.";
          return DataSource.ofClasses(
              Map.of(
                  "1", files.resolve(name + ending), "0", files.resolve(name + "neg." + ending)));
        };
    Model model =
        Trainer.defaults().kernel("normalize(gkm())").fit(Dataset.read(part.apply("tr.fa")));
    assertThat(model.supportVectors()).isBetween(1148, 1152);
    check(model.evaluate(part.apply("test.fa"), Resources.defaults()), "auc", 0.9924, 1e-4);
  }

  @Test
  void molecules() throws IOException {
    Trainer raw = Trainer.defaults().kernel("wl(h=3)").scale(Scaling.NONE).c(0.1);
    check(
        tenFolds(raw, PublicData.source("molecules/BBBP.csv").target("p_np")),
        "auc",
        0.9123,
        0.003);
    check(
        tenFolds(
            raw,
            PublicData.source("molecules/delaney-processed.csv").target(PublicData.ESOL_TARGET)),
        "rmse",
        0.7508,
        0.003);
    check(
        tenFolds(raw, PublicData.source("molecules/bzr.sdf").target("ACTIVITY")),
        "rmse",
        0.9040,
        0.003);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sequences/3.25.train.fasta | header | normalize(spectrum(k=3)) + 0.001 * length()",
        "molecules/delaney-processed.csv | "
            + PublicData.ESOL_TARGET
            + " | mkl(normalize(wl(h=3)), gaussian()[Mol*, Number*, Polar*], p=2)"
      })
  void mixedKernelsSurviveSaving(String file, String target, String kernel, @TempDir Path folder)
      throws IOException {
    DataSource source = PublicData.source(file).target(target);
    Model model = Trainer.defaults().kernel(kernel).fit(Dataset.read(source));
    model.save(folder.resolve("model"));
    Map<String, OptionalDouble> scores =
        Model.load(folder.resolve("model")).evaluate(source, Resources.defaults()).metrics();
    assertThat(scores).isEqualTo(model.evaluate(source, Resources.defaults()).metrics());
    assertThat(scores.getOrDefault("r2", scores.get("auc")).orElseThrow()).isGreaterThan(0.9);
  }
}
