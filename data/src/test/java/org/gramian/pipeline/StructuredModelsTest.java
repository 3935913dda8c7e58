package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.Tree;
import org.gramian.data.ColumnSummary;
import org.gramian.data.ColumnType;
import org.gramian.data.Learner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StructuredModelsTest {
  private final List<String> notes = new ArrayList<>();
  private final Resources heard =
      Resources.defaults()
          .listener(
              new Listener() {
                @Override
                public void note(String message) {
                  notes.add(message);
                }
              });

  /**
   * Rows with a number, a category, a sequence, a sentence and a tree, each of which hints at y.
   */
  private static String mixed(long seed, int rows) {
    Random random = new Random(seed);
    StringJoiner text = new StringJoiner("\n").add("size,site,bases,remark,parse,y");
    for (int row = 0; row < rows; row++) {
      int y = row % 2;
      String bases =
          random
                  .ints(40, 0, 4)
                  .mapToObj(k -> "acgt".substring(k, k + 1))
                  .collect(Collectors.joining())
              + (y == 1 ? "GATTACAGATTACA" : "CCCCGCCCCGCCCC");
      text.add(
          String.join(
              ",",
              "" + (y + random.nextGaussian()),
              "s" + random.nextInt(3),
              bases,
              "it is " + (y == 1 ? "good " : "bad ") + random.nextInt(1000),
              "(S (N w" + random.nextInt(9) + ") (" + (y == 1 ? "V" : "A") + " x))",
              "" + y));
    }
    return text.toString();
  }

  @Test
  void theDefaultKernelHasAPartForEachType() {
    Dataset data = Samples.csv(mixed(1, 40));
    assertThat(data.columns())
        .extracting(ColumnSummary::type)
        .containsExactly(
            ColumnType.NUMBER,
            ColumnType.CATEGORY,
            ColumnType.SEQUENCE,
            ColumnType.TEXT,
            ColumnType.TREE,
            ColumnType.NUMBER);
    assertThat(Trainer.defaults().fit(data).kernel())
        .matches(
            "gaussian.*\\[size, site] \\+ .*gapped.*\\[bases]\\) \\+ .*words.*\\[remark]\\) \\+ .*tree.*\\[parse]\\)");
  }

  static Stream<Arguments> kernelsAndLearners() {
    return Stream.of(
            "spectrum(k=4, strands=2)",
            "substrings(alphabet=acgt)",
            "mismatch()",
            "gapped(l=6, k=4, mismatches=1)",
            "subsequence(n=4)",
            "weighted_degree(alphabet='dna')",
            "words(n=2) + 0.001 * length()[remark]",
            "subtree()",
            "gaussian(subset_tree(leaves=true))",
            "normalize(partial_tree()) * (constant() + delta()[site])",
            "(linear() + spectrum())[size, bases]")
        .flatMap(
            kernel ->
                Arrays.stream(Learner.values()).map(learner -> Arguments.of(kernel, learner)));
  }

  @ParameterizedTest
  @MethodSource("kernelsAndLearners")
  void everyKernelLearnsSavesAndPrintsItself(String kernel, Learner learner) throws IOException {
    Dataset data = Samples.csv(mixed(1, 60));
    Trainer usual = Trainer.defaults().learner(learner);
    Trainer trainer = learner == Learner.GP ? usual.noise(0.1).tolerance(5) : usual;
    Model model = trainer.kernel(kernel).fit(data);
    Model loaded = Model.load(new ByteArrayInputStream(Samples.bytes(model)), "model");
    assertThat(Samples.bytes(loaded)).isEqualTo(Samples.bytes(model));
    assertThat(Samples.bytes(trainer.kernel(model.kernel()).fit(data)))
        .isEqualTo(Samples.bytes(model));
    if (learner == Learner.ONE_CLASS) {
      assertThat(Samples.predictions(loaded, Samples.source("new.csv", mixed(2, 60))))
          .hasToString(
              Samples.predictions(model, Samples.source("new.csv", mixed(2, 60))).toString());
      return;
    }
    Map<String, OptionalDouble> scores =
        loaded.evaluate(Samples.source("new.csv", mixed(2, 60)), heard).metrics();
    assertThat(scores)
        .isEqualTo(model.evaluate(Samples.source("new.csv", mixed(2, 60)), heard).metrics());
    assertThat(scores.get(learner.classifies() ? "accuracy" : "r2").orElseThrow())
        // Here ν leaves no tube, and the regression learns some noise.
        .isGreaterThan(learner == Learner.NU_SVR ? 0.7 : 0.8);
  }

  @Test
  void mklDropsTheColumnsOfUselessKernels() {
    Model model =
        Trainer.defaults()
            .kernel("mkl(delta()[site], normalize(words()))")
            .fit(Samples.csv(mixed(1, 60)));
    assertThat(model.columns()).containsExactly("remark");
    assertThat(model.predict(Map.of("remark", "GOOD, it is")).label()).isEqualTo("1");
  }

  @Test
  void aDeepTreeIsSavedAndRead() throws IOException {
    String deep = "(a".repeat(50_000) + ")".repeat(50_000);
    Model model =
        Trainer.defaults()
            .kernel("subtree()")
            .fit(Samples.csv("t,y / " + deep + ",deep / (b(c)),flat"));
    assertThat(
            Model.load(new ByteArrayInputStream(Samples.bytes(model)), "model")
                .predict(Map.of("t", Tree.parse(deep)))
                .label())
        .isEqualTo("deep");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "spectrum()[size, site, remark, y] | no feature column here is named \"y\"",
        "linear() + wl(linear()) | the base of wl must be a graph kernel",
        "wl(wl()[parse]) | no columns of its own",
        "spectrum(strands=3) | 1 or 2",
        "spectrum(strands=2, alphabet=protein) | only DNA",
        "gapped(l=4) | k must be from 1 to 4",
        "mismatch()[remark] | neither DNA nor protein",
        "subtree()[bases] | line 2, column \"bases\": at character 1",
        "(linear() + words())[remark] | no such column is left",
        "wl() | could be any of",
        "subset_tree(leaves=yes) | true or false"
      })
  void mistakesAreExplained(String kernel, String message) {
    assertThatThrownBy(() -> Trainer.defaults().kernel(kernel).fit(Samples.csv(mixed(1, 20))))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void shortAndAmbiguousSequencesAreCountedAloud() throws IOException {
    String rows = ">1 / ACGTACGT / >0 / AC / >0 / ACNNNNGTT / >1 / A";
    Model model =
        Trainer.defaults()
            .kernel("normalize(spectrum(k=3))")
            .resources(heard)
            .fit(Samples.read(Samples.source("x.fa", rows).target("header")));
    assertThat(notes)
        .anyMatch(note -> note.contains("no features in 2 rows"))
        .anyMatch(note -> note.contains("runs of N with each other, in 1 row"));
    notes.clear();
    model.evaluate(Samples.source("x.fa", rows), heard);
    assertThat(notes).anyMatch(note -> note.contains("no features in 2 rows"));
    assertThat(model.predict(Map.of("sequence", "AC")).score())
        .isEqualTo(model.report().bias().orElseThrow());
  }

  @Test
  void skippingBadRowsEqualsRemovingThem() throws IOException {
    String good = mixed(1, 60);
    String spoiled =
        good
            + "\n1,s1,acgt,a b c,(S (N,1\nlarge,s1,acgt,a b c,(S(N)),1\n1,s1,acgt,a b c,(S(N)),\n1,2";
    Model model =
        Trainer.defaults()
            .resources(heard)
            .fit(Samples.read(Samples.source("data.csv", spoiled).skipBadRows()));
    assertThat(Samples.bytes(model))
        .isEqualTo(Samples.bytes(Trainer.defaults().fit(Samples.csv(good))));
    assertThat(notes)
        .contains("Skipped 4 bad rows:")
        .anyMatch(note -> note.contains("line 62, column \"parse\": at character 4"));
    assertThat(model.evaluate(Samples.source("data.csv", spoiled).skipBadRows(), heard).rows())
        .isEqualTo(60);
    assertThat(Samples.predictions(model, Samples.source("data.csv", spoiled).skipBadRows()))
        .hasSize(64)
        .filteredOn(Prediction::isEmpty)
        .hasSize(3);
  }
}
