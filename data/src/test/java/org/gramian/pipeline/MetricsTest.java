package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.predict.Doubt;
import org.gramian.data.internal.predict.Metric;
import org.gramian.data.internal.predict.Scores;
import org.gramian.data.internal.predict.Truth;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.model.Classification;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MetricsTest {
  /** The figures are scikit-learn 1.9.0's for the same rows, in which many scores tie. */
  @ParameterizedTest
  @CsvSource({
    "2, 0.75, 0.7325581395348837, 0.7411764705882353, 0.6912376400696846",
    "4, 0.5298008420494289, 0.5281431930138826, 0.5269592943560403, 0.5401588830180664"
  })
  void theyEqualThoseOfScikitLearn(
      int classes, double precision, double recall, double f1, double averagePrecision) {
    Labels labels =
        new Labels(IntStream.range(0, classes).mapToObj(c -> Label.of("" + c)).toList());
    List<Label> truth = new ArrayList<>();
    List<Answer> answers = new ArrayList<>();
    for (int row = 0; row < 200; row++) {
      int own = (row * row + row / 7) % classes;
      double[] scores = new double[classes];
      int best = 0;
      for (int c = 0; c < classes; c++) {
        scores[c] = ((row * (7 + 3 * c) + c * c) % 11) / 4.0 + (c == own ? 0.75 : 0);
        best = scores[c] > scores[best] ? c : best;
      }
      truth.add(labels.get(own));
      answers.add(
          new Answer(
              labels, new Given(labels.get(best), labels, scores), 0, Doubt.NONE, List.of()));
    }
    Scores scores =
        Scores.of(
            new Truth(
                truth, new double[0], Optional.of(labels.get(1)).filter(positive -> classes == 2)),
            answers);
    assertThat(
            Stream.of(Metric.PRECISION, Metric.RECALL, Metric.F1, Metric.AVERAGE_PRECISION)
                .mapToDouble(metric -> scores.get(metric).orElseThrow())
                .toArray())
        .containsExactly(new double[] {precision, recall, f1, averagePrecision}, within(1e-12));
  }

  private record Given(Label label, List<Label> classes, double[] scores)
      implements Classification<Label> {
    @Override
    public double score() {
      return scores[1];
    }

    @Override
    public double score(Label other) {
      return scores[classes.indexOf(other)];
    }

    @Override
    public boolean calibrated() {
      return false;
    }

    @Override
    public double probability(Label other) {
      throw new IllegalStateException();
    }
  }
}
