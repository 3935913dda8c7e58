package org.gramian.data.internal.predict;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import org.gramian.data.internal.schema.Label;
import org.gramian.evaluate.ClassificationScores;
import org.gramian.evaluate.RegressionScores;
import org.gramian.model.Classification;

/**
 * The scores of answers for rows whose targets are known. Each is computed when it is asked for.
 */
public final class Scores {
  private final Truth truth;
  private final boolean calibrated;
  private final Optional<ClassificationScores<Label>> ofClasses;
  private final Function<Metric, OptionalDouble> values;

  private Scores(
      Truth truth,
      boolean calibrated,
      Optional<ClassificationScores<Label>> ofClasses,
      Function<Metric, OptionalDouble> values) {
    this.truth = truth;
    this.calibrated = calibrated;
    this.ofClasses = ofClasses;
    this.values = values;
  }

  public static Scores of(Truth truth, List<Answer> answers) {
    return truth.hasClasses()
        ? ofClasses(truth, answers.stream().map(Answer::classification).toList())
        : ofNumbers(truth, answers.stream().mapToDouble(Answer::value).toArray());
  }

  private static Scores ofClasses(Truth truth, List<? extends Classification<Label>> answers) {
    ClassificationScores<Label> scores = ClassificationScores.of(truth.labels(), answers);
    return new Scores(
        truth,
        scores.logLoss().isPresent(),
        Optional.of(scores),
        metric -> metric.of(scores, truth.positive()));
  }

  private static Scores ofNumbers(Truth truth, double[] predictions) {
    RegressionScores scores = RegressionScores.of(truth.numbers(), predictions);
    return new Scores(truth, false, Optional.empty(), metric -> metric.of(scores));
  }

  /**
   * Returns the scores of the best constant for these rows: their commonest class, or their mean.
   */
  public Scores baseline() {
    if (truth.hasClasses()) {
      return ofAlways(
          Collections.max(truth.sizes().entrySet(), Map.Entry.comparingByValue()).getKey());
    }
    double[] means = new double[rows()];
    Arrays.fill(means, Arrays.stream(truth.numbers()).average().orElseThrow());
    Scores ofMean = ofNumbers(truth, means);
    // Its r2 is zero but for rounding.
    return ofMean.replacing(
        metric -> metric == Metric.R2 && ofMean.get(metric).isPresent(),
        metric -> OptionalDouble.of(0));
  }

  /**
   * Returns the scores of always predicting one class, with the classes' shares for probabilities.
   */
  public Scores ofAlways(Label label) {
    return ofClasses(
        truth, Collections.nCopies(rows(), new Constant(label, truth.sizes(), rows(), calibrated)));
  }

  private record Constant(Label label, Map<Label, Long> sizes, int rows, boolean calibrated)
      implements Classification<Label> {
    @Override
    public double score() {
      return 0;
    }

    @Override
    public double score(Label other) {
      return 0;
    }

    @Override
    public double probability(Label other) {
      return (double) sizes.getOrDefault(other, 0L) / rows;
    }
  }

  /** Returns these with other values for the metrics that pass a test. */
  public Scores replacing(Predicate<Metric> which, Function<Metric, OptionalDouble> others) {
    return new Scores(
        truth,
        calibrated,
        ofClasses,
        metric -> which.test(metric) ? others.apply(metric) : get(metric));
  }

  public Truth truth() {
    return truth;
  }

  public int rows() {
    return Math.max(truth.labels().size(), truth.numbers().length);
  }

  public OptionalDouble get(Metric metric) {
    return values.apply(metric);
  }

  public Map<String, OptionalDouble> metrics() {
    Map<String, OptionalDouble> metrics = new LinkedHashMap<>();
    Metric.of(truth.hasClasses(), calibrated)
        .forEach(metric -> metrics.put(metric.key(), get(metric)));
    return Collections.unmodifiableMap(metrics);
  }

  /** Returns those that are true or predicted for any row. */
  public List<String> classes() {
    return ofClasses.stream()
        .flatMap(scores -> scores.classes().stream())
        .map(Label::toString)
        .toList();
  }

  public int[][] confusion() {
    return ofClasses.map(ClassificationScores::confusion).orElse(new int[0][]);
  }
}
