package org.gramian.data.internal.validate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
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
import org.gramian.data.internal.predict.Scores;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Row;
import org.gramian.evaluate.Folds;
import org.gramian.internal.fit.Fit;
import org.gramian.internal.fit.FoldLoop;
import org.gramian.internal.fit.SharedFolds;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Run;
import org.gramian.model.FitReport;

/** Answers each row by a model that was fitted without it, preprocessing included. */
public final class Validation {
  private final Fitting fitting;
  private final Folds folds;
  private final List<Row> rows;

  /** The rows that a fold holds out, with their answers and the end of its fit. */
  public record Held(List<Row> rows, List<Answer> answers, FitReport report) {}

  public Validation(Fitting fitting, FoldRule rule) {
    this.fitting = fitting;
    this.folds = rule.of(fitting);
    this.rows = fitting.schema().rows();
  }

  /** Fits each fold by itself, under the first options or others. */
  public List<Held> of(Fitting candidate, Resources resources) {
    return FoldLoop.run(
        folds.count(),
        resources,
        Optional.empty(),
        (fold, share) -> {
          ModelParts model = candidate.fit(folds.training(fold, rows), share);
          List<Row> heldOut = folds.heldOut(fold, rows);
          List<Example> examples =
              model
                  .preprocessing()
                  .in(fitting.schema().header())
                  .encode(heldOut, share.threads(), new Remarks());
          return new Held(
              heldOut,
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

  /** Scores the answers of some folds together. */
  public Scores scores(List<Held> some) {
    return Scores.of(
        fitting.target(),
        fitting.learner().classifies(),
        some.stream().flatMap(held -> held.rows.stream()).toList(),
        some.stream().flatMap(held -> held.answers.stream()).toList());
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
        SharedFolds.Fold<Example> fold,
        List<Example> training,
        Fitting.Teaching teaching) {}

    Repeated(Run run) {
      this.run = run;
    }

    private SharedFolds<Example> prepare() {
      List<Integer> positions = IntStream.range(0, rows.size()).boxed().toList();
      for (int f = 0; f < folds.count(); f++) {
        List<Row> training = folds.training(f, rows);
        Preprocessing preprocessing = fitting.features().preprocessing(training);
        List<Example> examples =
            f > 0 && !preprocessing.learnsFromRows()
                ? parts.get(0).fold.examples()
                : preprocessing
                    .in(fitting.schema().header())
                    .encode(rows, run.workers().threads(), new Remarks());
        parts.add(
            new Part(
                preprocessing,
                new SharedFolds.Fold<>(
                    examples,
                    unboxed(folds.training(f, positions)),
                    unboxed(folds.heldOut(f, positions))),
                folds.training(f, examples),
                FoldLoop.naming(f, () -> fitting.teaching(training))));
      }
      return new SharedFolds<>(parts.stream().map(Part::fold).toList(), run);
    }

    private static int[] unboxed(List<Integer> values) {
      return values.stream().mapToInt(Integer::intValue).toArray();
    }

    List<Held> of(Fitting candidate) {
      Resources silent = candidate.options().resources().listener(Listener.SILENT);
      if (!SharedFolds.serves(candidate.options())
          || !candidate.features().readsAs(fitting.features())) {
        return Validation.this.of(candidate, silent);
      }
      SharedFolds<Example> engines = shared.get();
      List<FittedKernel> settled =
          kernels.computeIfAbsent(
              candidate.features().plan(),
              plan ->
                  parts.stream().map(part -> plan.fit(part.preprocessing, part.training)).toList());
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
          (fold, share) -> {
            SharedFolds.Values values = solve.apply(fold);
            ModelParts.Output output =
                parts.get(fold).teaching.output().apply(fits.get(fold).scheme());
            List<Row> heldOut = folds.heldOut(fold, rows);
            return new Held(
                heldOut,
                IntStream.range(0, heldOut.size())
                    .mapToObj(
                        row ->
                            Answer.of(output, values.byRow().get(row)).required(heldOut.get(row)))
                    .toList(),
                values.report());
          });
    }
  }
}
