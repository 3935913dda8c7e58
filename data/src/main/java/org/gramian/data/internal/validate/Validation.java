package org.gramian.data.internal.validate;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.predict.Doubting;
import org.gramian.data.internal.predict.Metric;
import org.gramian.data.internal.predict.Scores;
import org.gramian.data.internal.predict.Truth;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.fit.FoldLoop;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.text.Numbers;
import org.gramian.model.FitReport;

/** Answers rows by models that were fitted without them, preprocessing included. */
public final class Validation {
  private final Fitting fitting;
  private final Truth truth;
  private final Division division;
  private final List<Row> rows;

  /** One fold's answers for the rows that it holds out, and the end of its fit. */
  public record Held(int[] rows, List<Answer> answers, FitReport report) {
    Held without(IntPredicate leftOut) {
      int[] kept = IntStream.range(0, rows.length).filter(k -> !leftOut.test(rows[k])).toArray();
      return new Held(
          Arrays.stream(kept).map(k -> rows[k]).toArray(), Fold.select(answers, kept), report);
    }
  }

  public Validation(Fitting given, FoldRule rule) {
    this.fitting = rule.suited(given);
    this.rows = fitting.rows();
    this.truth = fitting.truth();
    this.division = Division.of(rule, fitting, truth);
  }

  /** Returns the fitting, with inner folds like these. */
  public Fitting fitting() {
    return fitting;
  }

  public Division division() {
    return division;
  }

  public Truth truth() {
    return truth;
  }

  /** Takes what makes a model of one fold's fitting. */
  public List<Held> of(
      Fitting candidate, Resources resources, Function<Fitting, ModelParts> learn) {
    return FoldLoop.run(
        division.folds().size(),
        resources,
        Optional.empty(),
        (f, share) -> {
          Fold fold = division.folds().get(f);
          ModelParts model = learn.apply(candidate.on(fold.training(), share));
          List<Row> heldOut = Fold.select(rows, fold.heldOut());
          List<Example> examples =
              model
                  .preprocessing()
                  .in(fitting.schema().header())
                  .encode(heldOut, share.threads(), new Remarks());
          List<Answer> plain =
              model
                  .expansion()
                  .map(examples, share, (values, row) -> Answer.of(model.output(), values));
          List<Answer> answers = new Doubting(model).add(plain, examples, heldOut, share.threads());
          IntStream.range(0, answers.size())
              .forEach(row -> answers.get(row).required(heldOut.get(row)));
          return new Held(fold.heldOut(), answers, model.expansion().report());
        });
  }

  public Scores scores(Held fold) {
    return Scores.of(truth.of(fold.rows), fold.answers);
  }

  /**
   * Scores all the answers together. Folds that learned from other shares of the classes have other
   * offsets, so then the auc compares only rows of one fold.
   */
  Scores pooled(List<Held> folds) {
    return pooled(folds, true);
  }

  private Scores pooled(List<Held> folds, boolean oneScale) {
    Scores all =
        Scores.of(
            truth.of(folds.stream().flatMapToInt(fold -> Arrays.stream(fold.rows)).toArray()),
            folds.stream().flatMap(fold -> fold.answers.stream()).toList());
    if ((division.alike() && oneScale) || !truth.hasClasses()) {
      return all;
    }
    Lazy<OptionalDouble> auc = new Lazy<>(() -> withinFolds(folds));
    return all.replacing(
        Metric::ranks,
        metric -> {
          if (metric == Metric.AUC || auc.get().isEmpty()) {
            return auc.get();
          }
          // A share that drifts would otherwise rank whole folds, and so pass for skill.
          return division.kind() == FoldRule.Kind.FORWARD || !oneScale
              ? meanOfFolds(folds, metric)
              : all.get(metric);
        });
  }

  private OptionalDouble meanOfFolds(List<Held> folds, Metric metric) {
    return OptionalDouble.of(
        folds.stream()
                .mapToDouble(fold -> fold.rows.length * scores(fold).get(metric).orElse(0))
                .sum()
            / folds.stream().mapToInt(fold -> fold.rows.length).sum());
  }

  /** Weights each fold by its pairs of rows of different classes. */
  private OptionalDouble withinFolds(List<Held> folds) {
    double wins = 0;
    double pairs = 0;
    for (Held fold : folds) {
      Scores own = scores(fold);
      double mixed =
          Math.pow(own.rows(), 2)
              - own.truth().sizes().values().stream()
                  .mapToDouble(size -> Math.pow((double) size, 2))
                  .sum();
      wins += mixed * own.get(Metric.AUC).orElse(0);
      pairs += mixed;
    }
    return pairs > 0 ? OptionalDouble.of(wins / pairs) : OptionalDouble.empty();
  }

  /**
   * Returns the pooled scores for a user, without those that the folds have spoilt. Folds of one
   * class each that cannot be rebalanced push a weak model below the baseline.
   *
   * @param oneScale whether the folds' scores mean the same, as those of different learners do not
   */
  public Scores reported(List<Held> folds, boolean oneScale, Listener listener) {
    Scores pooled = pooled(folds, oneScale);
    if (division.kind() == FoldRule.Kind.FORWARD) {
      listener.note(
          "Each fold is tested on rows after those it trains on, "
              + Numbers.grouped(pooled.rows())
              + " of the "
              + Numbers.grouped(rows.size())
              + " in all.");
    }
    if (truth.sizes().size() < 2
        || (division.alike() && oneScale)
        || pooled.get(Metric.AUC).isPresent()) {
      return pooled;
    }
    boolean spoilt =
        division.kind() == FoldRule.Kind.INTERLEAVED
            && pooled.get(Metric.BALANCED_ACCURACY).orElseThrow() < 1.0 / truth.sizes().size();
    listener.note(
        "Warning: each fold is tested on one class, and trains on a different share of it, so "
            + (spoilt ? "the scores" : "auc and average_precision")
            + " would be biased and are left out. Use fewer folds, or the stratified split.");
    return pooled.replacing(metric -> spoilt, metric -> OptionalDouble.empty());
  }

  /** Returns the mean squared error, for classes of each one's score against 1 or -1. */
  double squaredError(List<Held> folds) {
    if (!truth.hasClasses()) {
      return pooled(folds).get(Metric.MSE).orElseThrow();
    }
    double sum = 0;
    int count = 0;
    for (Held fold : folds) {
      for (int k = 0; k < fold.rows.length; k++, count++) {
        Answer answer = fold.answers.get(k);
        for (Label label : answer.classes()) {
          double target = label.equals(truth.labels().get(fold.rows[k])) ? 1 : -1;
          sum += Math.pow(answer.classification().score(label) - target, 2);
        }
      }
    }
    return sum / count;
  }
}
