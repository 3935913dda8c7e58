package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Generated;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.kernel.Kernels;
import org.gramian.model.Classification;
import org.gramian.model.Classifier;
import org.gramian.model.Multiclass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassesTest {
  private static final Svc<Vector> LINEAR = Svc.with(Kernels.linear()).c(10);

  private final Random random = new Random(7);
  private final List<Vector> vectors = Generated.vectors(random, Generated.Shape.NARROW, 240);
  private final List<Integer> four = Generated.labels(random, vectors, 4);
  private final Svc<Vector> tight = Svc.with(Kernels.gaussian(1)).tolerance(1e-8);

  @Test
  void rowOrderDoesNotFlipTheScore() {
    for (Classifier<Vector, Integer> model :
        List.of(
            LINEAR.fit(Generated.line(-1, 1), List.of(0, 1)),
            LINEAR.fit(Generated.line(1, -1), List.of(1, 0)))) {
      assertThat(model.positiveClass()).contains(1);
      assertThat(model.predict(Vector.of(1)).score()).isCloseTo(1, within(1e-9));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "no Yes Yes, Yes",
    "true false true, true",
    "1 1 2, 1",
    "a b b, a",
    "a a b, b",
    "b a, b"
  })
  void thePositiveClassIsTheExpectedThenTheRarerThenTheLater(String labels, String positive) {
    List<String> each = List.of(labels.split(" ", -1));
    assertThat(LINEAR.fit(vectors.subList(0, each.size()), each).positiveClass())
        .contains(positive);
  }

  @Test
  void thePositiveClassCanBeNamed() {
    Classifier<Vector, Integer> model =
        LINEAR.positive(0).fit(Generated.line(-1, 1), List.of(0, 1));
    assertThat(model.predict(Vector.of(-1)).score()).isCloseTo(1, within(1e-9));
    assertThatThrownBy(() -> LINEAR.positive(5).fit(Generated.line(-1, 1), List.of(0, 1)))
        .hasMessageContaining("no class \"5\"");
  }

  @Test
  void oneClassIsRefused() {
    assertThatThrownBy(() -> LINEAR.fit(Generated.line(1, 2), List.of(1, 1)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("one-class");
  }

  @Test
  void aRowOfWeightZeroIsLeftOut() {
    Classifier<Vector, Integer> model =
        LINEAR.fit(Generated.line(9, -1, 1), List.of(1, 0, 1), new double[] {0, 1, 1});
    assertThat(model.supportVectors()).isEqualTo(Generated.line(-1, 1));
    assertThat(model.predict(Vector.of(1)).score()).isCloseTo(1, within(1e-9));
  }

  @Test
  void aWeightOfTwoIsARowTwice() {
    List<Boolean> labels = four.stream().map(label -> label > 1).toList();
    double[] weights = IntStream.range(0, 240).mapToDouble(row -> row < 100 ? 2 : 1).toArray();
    assertSameScores(
        tight.fit(vectors, labels, weights),
        tight.fit(
            Stream.concat(vectors.stream(), vectors.stream().limit(100)).toList(),
            Stream.concat(labels.stream(), labels.stream().limit(100)).toList()));
  }

  @Test
  void balancedWeightsAreInverseToTheClassSizes() {
    List<Boolean> labels = IntStream.range(0, 240).mapToObj(row -> row < 60).toList();
    assertSameScores(
        tight.balanced().fit(vectors, labels),
        tight.classWeight(Map.of(true, 2.0, false, 2.0 / 3)).fit(vectors, labels));
  }

  @Test
  void oneAgainstOneIsTheVoteOfMachinesTrainedApart() {
    int[][] votes = new int[240][4];
    for (int first = 0; first < 4; first++) {
      for (int second = first + 1; second < 4; second++) {
        Set<Integer> pair = Set.of(first, second);
        double[] weights =
            four.stream().mapToDouble(label -> pair.contains(label) ? 1 : 0).toArray();
        List<Classification<Integer>> answers =
            tight.fit(vectors, four, weights).predictAll(vectors);
        IntStream.range(0, 240).forEach(row -> votes[row][answers.get(row).label()]++);
      }
    }
    List<Classification<Integer>> answers = tight.fit(vectors, four).predictAll(vectors);
    for (int row = 0; row < 240; row++) {
      List<Integer> counts = Arrays.stream(votes[row]).boxed().toList();
      assertThat(
              IntStream.range(0, 4)
                  .mapToObj(answers.get(row)::score)
                  .map(score -> (int) Math.round(score)))
          .isEqualTo(counts);
      assertThat(counts.get(answers.get(row).label())).isEqualTo(Collections.max(counts));
    }
  }

  @Test
  void aTiedVoteGoesToTheLargestMarginsAndThenToTheEarliestClass() {
    ClassScheme scheme = new ClassScheme(3, Multiclass.ONE_AGAINST_ONE, 0);
    assertThat(scheme.classify(List.of("a", "b", "c"), new double[] {-1, 1, -1}).label())
        .isEqualTo("a");
    assertThat(scheme.classify(List.of("a", "b", "c"), new double[] {-3, 1, -1}).label())
        .isEqualTo("b");
  }

  @Test
  void oneAgainstTheRestScoresEachClassByItsOwnMachine() {
    Classifier<Vector, Integer> model =
        tight.multiclass(Multiclass.ONE_AGAINST_REST).fit(vectors, four);
    for (Integer own : model.classes()) {
      Classifier<Vector, Boolean> alone =
          tight.fit(vectors, four.stream().map(own::equals).toList());
      assertThat(vectors)
          .allSatisfy(
              x ->
                  assertThat(model.predict(x).score(own))
                      .isCloseTo(alone.predict(x).score(), within(1e-6)));
    }
  }

  private void assertSameScores(
      Classifier<Vector, Boolean> first, Classifier<Vector, Boolean> second) {
    assertThat(vectors)
        .allSatisfy(
            x ->
                assertThat(first.predict(x).score())
                    .isCloseTo(second.predict(x).score(), within(1e-6)));
  }
}
