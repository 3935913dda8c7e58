package org.gramian.data.internal.validate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.language.FittedKernel;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.predict.Metric;
import org.gramian.data.internal.predict.Scores;
import org.gramian.data.internal.predict.Truth;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.fit.Fit;
import org.gramian.internal.fit.FoldLoop;
import org.gramian.internal.fit.SharedFolds;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Run;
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
          return new Held(
              fold.heldOut(),
              model
                  .expansion()
                  .map(
                      examples,
                      share,
                      (values, row) ->
                          Answer.of(model.output(), values).required(heldOut.get(row))),
              model.expansion().report());
        });
  }

  public Scores scores(Held fold) {
    return Scores.of(truth.of(fold.rows), fold.answers);
  }

  /**
   * Scores all the answers together. Folds that learned from other shares of the classes have other
   * offsets, so then the auc compares only rows of one fold.
   */
  public Scores pooled(List<Held> folds) {
    Scores all =
        Scores.of(
            truth.of(folds.stream().flatMapToInt(fold -> Arrays.stream(fold.rows)).toArray()),
            folds.stream().flatMap(fold -> fold.answers.stream()).toList());
    if (division.alike() || !truth.hasClasses()) {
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
          return division.kind() == FoldRule.Kind.FORWARD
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
   */
  public Scores reported(List<Held> folds, Listener listener) {
    Scores pooled = pooled(folds);
    if (division.kind() == FoldRule.Kind.FORWARD) {
      listener.note(
          "Each fold is tested on rows after those it trains on, "
              + Numbers.grouped(pooled.rows())
              + " of the "
              + Numbers.grouped(rows.size())
              + " in all.");
    }
    if (division.alike() || truth.sizes().size() < 2 || pooled.get(Metric.AUC).isPresent()) {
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

  /**
   * The same for one trial after another. Each fold's preprocessing is fitted once; where it learns
   * nothing from rows, the folds share their examples.
   */
  final class Repeated {
    private final Run run;
    private final List<Part> parts = new ArrayList<>();
    private final Lazy<SharedFolds<Example>> shared = new Lazy<>(this::prepare);
    private final Map<KernelPlan, List<FittedKernel>> kernels = new HashMap<>();

    private record Part(
        Preprocessing preprocessing,
        List<Row> rows,
        List<Example> all,
        List<Example> training,
        Fitting.Teaching teaching) {}

    Repeated(Run run) {
      this.run = run;
    }

    private SharedFolds<Example> prepare() {
      for (Fold fold : division.folds()) {
        Fitting own = fitting.on(fold.training(), fitting.options().resources());
        Preprocessing preprocessing = own.features().preprocessing(own.rows());
        List<Example> all =
            !parts.isEmpty() && !preprocessing.learnsFromRows()
                ? parts.get(0).all
                : preprocessing
                    .in(fitting.schema().header())
                    .encode(rows, run.workers().threads(), new Remarks());
        parts.add(
            new Part(
                preprocessing,
                own.rows(),
                all,
                Fold.select(all, fold.training()),
                FoldLoop.naming(parts.size(), own::teaching)));
      }
      return new SharedFolds<>(division.folds(), parts.stream().map(Part::all).toList(), run);
    }

    List<Held> of(Fitting candidate) {
      Resources silent = candidate.options().resources().listener(Listener.SILENT);
      if (!SharedFolds.serves(candidate.options())
          || !candidate.features().readsAs(fitting.features())) {
        return Validation.this.of(candidate, silent, Fitting::fit);
      }
      SharedFolds<Example> engines = shared.get();
      List<FittedKernel> settled =
          kernels.computeIfAbsent(
              candidate.features().plan(),
              plan ->
                  parts.stream()
                      .map(
                          part ->
                              candidate
                                  .features()
                                  .settle(part.preprocessing, part.rows, part.training))
                      .toList());
      List<Fit<Example>> fits =
          IntStream.range(0, parts.size())
              .mapToObj(
                  f ->
                      new Fit<>(
                          candidate.options(),
                          settled.get(f).choice(),
                          parts.get(f).training,
                          parts.get(f).teaching.lesson()))
              .toList();
      IntFunction<SharedFolds.Values> solve = engines.prepare(fits);
      return FoldLoop.run(
          parts.size(),
          silent,
          Optional.of(run.workers()),
          (f, share) -> {
            SharedFolds.Values values = solve.apply(f);
            ModelParts.Output output = parts.get(f).teaching.output().apply(fits.get(f).scheme());
            int[] heldOut = division.folds().get(f).heldOut();
            return new Held(
                heldOut,
                IntStream.range(0, heldOut.length)
                    .mapToObj(
                        k ->
                            Answer.of(output, values.byRow().get(k)).required(rows.get(heldOut[k])))
                    .toList(),
                values.report());
          });
    }
  }
}
