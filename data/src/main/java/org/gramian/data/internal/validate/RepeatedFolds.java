package org.gramian.data.internal.validate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.TimeLimitException;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.language.FittedKernel;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.language.MetricTeacher;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.fit.Fit;
import org.gramian.internal.fit.FoldLoop;
import org.gramian.internal.fit.SharedFolds;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Run;

/**
 * Validates one trial after another. Each fold's preprocessing is fitted once, and each round of
 * its metrics is learned once. Where preprocessing learns nothing from rows, the folds share their
 * examples.
 */
final class RepeatedFolds {
  private final Validation validation;
  private final Fitting fitting;
  private final List<Fold> folds;
  private final Run run;
  private final Lazy<List<Part>> parts = new Lazy<>(this::prepare);
  private final Map<KernelPlan, List<FittedKernel>> kernels = new HashMap<>();
  private Optional<Turn> turn = Optional.empty();

  private record Part(
      Preprocessing preprocessing,
      List<Row> rows,
      List<Example> all,
      List<Example> training,
      Lazy<Optional<MetricTeacher>> teacher) {}

  /** What the trials of one learner share, until another's come. */
  private record Turn(
      LearnerType learner, List<Fitting.Teaching> teachings, SharedFolds<Example> engines) {}

  RepeatedFolds(Validation validation, Run run) {
    this.validation = validation;
    this.fitting = validation.fitting();
    this.folds = validation.division().folds();
    this.run = run;
  }

  private List<Part> prepare() {
    List<Part> prepared = new ArrayList<>();
    for (Fold fold : folds) {
      Fitting own = fitting.on(fold.training(), fitting.options().resources());
      Preprocessing preprocessing = own.features().preprocessing(own.rows());
      List<Example> all =
          !prepared.isEmpty() && !preprocessing.learnsFromRows()
              ? prepared.get(0).all
              : preprocessing
                  .in(fitting.schema().header())
                  .encode(fitting.rows(), run.workers().threads(), new Remarks());
      prepared.add(
          new Part(
              preprocessing,
              own.rows(),
              all,
              Fold.select(all, fold.training()),
              new Lazy<>(() -> teacher(own))));
    }
    return prepared;
  }

  private Optional<MetricTeacher> teacher(Fitting fold) {
    return fold.learner().target() == LearnerType.Target.NONE
        ? Optional.empty()
        : Optional.of(
            new MetricTeacher(
                fold.teaching().lesson(), IntStream.range(0, fold.rows().size()).toArray(), run));
  }

  List<Validation.Held> of(Fitting candidate) {
    Resources silent = candidate.options().resources().listener(Listener.SILENT);
    if (!SharedFolds.serves(candidate.options())
        || !candidate.features().readsAs(fitting.features())) {
      return validation.of(candidate, silent, Fitting::fit);
    }
    Turn own = turnOf(candidate);
    List<FittedKernel> settled =
        kernels.computeIfAbsent(candidate.features().plan(), plan -> settled(candidate));
    List<Fit<Example>> fits =
        IntStream.range(0, folds.size())
            .mapToObj(
                f ->
                    new Fit<>(
                        candidate.options(),
                        settled.get(f).choice(),
                        parts.get().get(f).training,
                        own.teachings.get(f).lesson()))
            .toList();
    IntFunction<SharedFolds.Values> solve = own.engines.prepare(fits);
    return FoldLoop.run(
        folds.size(),
        silent,
        Optional.of(run.workers()),
        (f, share) ->
            held(
                folds.get(f),
                solve.apply(f),
                own.teachings.get(f).output().apply(fits.get(f).scheme())));
  }

  void forget() {
    turn = Optional.empty();
    kernels.clear();
  }

  private Turn turnOf(Fitting candidate) {
    if (turn.filter(last -> last.learner.equals(candidate.learner())).isEmpty()) {
      List<Fitting.Teaching> teachings = new ArrayList<>();
      for (Fold fold : folds) {
        teachings.add(
            FoldLoop.naming(
                teachings.size(),
                candidate.on(fold.training(), candidate.options().resources())::teaching));
      }
      List<List<Example>> examples = parts.get().stream().map(Part::all).toList();
      turn =
          Optional.of(
              new Turn(candidate.learner(), teachings, new SharedFolds<>(folds, examples, run)));
    }
    return turn.orElseThrow();
  }

  private List<FittedKernel> settled(Fitting candidate) {
    List<FittedKernel> settled = new ArrayList<>(Collections.nCopies(folds.size(), null));
    run.workers()
        .forEach(
            folds.size(),
            f -> {
              Part part = parts.get().get(f);
              Optional<MetricTeacher> teacher =
                  candidate.features().plan().learnsMetric()
                      ? part.teacher.get()
                      : Optional.empty();
              settled.set(
                  f,
                  candidate
                      .features()
                      .settle(part.preprocessing, part.rows, part.training, teacher));
              if (teacher.filter(MetricTeacher::wasHurried).isPresent()) {
                throw new TimeLimitException();
              }
            });
    return settled;
  }

  private Validation.Held held(Fold fold, SharedFolds.Values values, ModelParts.Output output) {
    int[] heldOut = fold.heldOut();
    return new Validation.Held(
        heldOut,
        IntStream.range(0, heldOut.length)
            .mapToObj(
                k ->
                    Answer.of(output, values.byRow().get(k))
                        .required(fitting.rows().get(heldOut[k])))
            .toList(),
        values.report());
  }
}
