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
import java.util.stream.Stream;
import org.gramian.data.internal.schema.Label;
import org.gramian.evaluate.ClassificationScores;
import org.gramian.evaluate.RegressionScores;
import org.gramian.model.Classification;

/**
 * The scores of answers for rows whose targets are known. Each is computed when it is asked for.
 */
public final class Scores {
  private final Truth truth;
  private final List<Metric> listed;
  private final Optional<ClassificationScores<Label>> ofClasses;
  private final Function<Metric, OptionalDouble> values;

  private Scores(
      Truth truth,
      List<Metric> listed,
      Optional<ClassificationScores<Label>> ofClasses,
      Function<Metric, OptionalDouble> values) {
    this.truth = truth;
    this.listed = listed;
    this.ofClasses = ofClasses;
    this.values = values;
  }

  public static Scores of(Truth truth, List<Answer> answers) {
    Scores plain =
        truth.hasClasses()
            ? ofClasses(truth, answers.stream().map(Answer::classification).toList())
            : ofNumbers(truth, answers.stream().mapToDouble(Answer::value).toArray());
    return answers.stream().allMatch(answer -> answer.doubt().hasCoverage())
        ? plain.with(answers.stream().map(Answer::doubt).toList())
        : plain;
  }

  private Scores with(List<Doubt> doubts) {
    List<Metric> more = Metric.ofCoverage(truth.hasClasses());
    return new Scores(
        truth,
        Stream.concat(listed.stream(), more.stream()).toList(),
        ofClasses,
        metric -> more.contains(metric) ? metric.of(truth, doubts) : get(metric));
  }

  private static Scores ofClasses(Truth truth, List<? extends Classification<Label>> answers) {
    ClassificationScores<Label> scores = ClassificationScores.of(truth.labels(), answers);
    return new Scores(
        truth,
        Metric.of(true, scores.logLoss().isPresent()),
        Optional.of(scores),
        metric -> metric.of(scores, truth.positive()));
  }

  private static Scores ofNumbers(Truth truth, double[] predictions) {
    RegressionScores scores = RegressionScores.of(truth.numbers(), predictions);
    return new Scores(
        truth, Metric.of(false, false), Optional.empty(), metric -> metric.of(scores));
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
        truth,
        Collections.nCopies(
            rows(), new Constant(label, truth.sizes(), rows(), listed.contains(Metric.LOG_LOSS))));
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
        listed,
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
    listed.forEach(metric -> metrics.put(metric.key(), get(metric)));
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
