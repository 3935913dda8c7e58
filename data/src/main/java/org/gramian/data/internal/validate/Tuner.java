package org.gramian.data.internal.validate;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.function.Function;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.data.internal.fit.Features;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.fit.TrainingData;
import org.gramian.data.internal.language.FittedKernel;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.predict.Metric;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.store.Provenance;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Stage;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.internal.train.Mixture;

/** Runs a search, and fits the best candidate to all the rows. */
public final class Tuner {
  /** The rest of a time limit is for the last fit. */
  private static final double SEARCH_SHARE = 0.8;

  /** The same where that may have a metric to learn. */
  private static final double SURVEY_SHARE = 0.7;

  /** The same where it has more rows than the trials had, or a coverage to fit. */
  private static final double SAMPLED_SEARCH_SHARE = 0.5;

  /** About as many as the automatic search takes. */
  private static final int USUAL_TRIALS = 50;

  private final Plan plan;
  private final Validation validation;
  private final Fitting fitting;

  /** Present if the kernel is to be looked for. */
  private final Optional<Scope> scope;

  private final Options start;
  private final List<Provenance.Tried> comparisons = new ArrayList<>();

  /**
   * What to try, and how to judge.
   *
   * @param grid the candidates for some options; with none, the search is automatic
   */
  public record Plan(FoldRule folds, Optional<String> metric, Map<Option<?>, List<Options>> grid) {}

  public record Result(Trials trials, String split, ModelParts model) {}

  /** Settles what a search is to start from. */
  public static Fitting start(Options given, TrainingData data, Plan plan) {
    Recipe.refuseWarmStart(given, "tune", "holds out rows that the model has seen");
    return new Fitting(
        plan.grid.values().stream()
            .map(candidates -> candidates.get(0))
            .reduce(given, Options::and),
        data);
  }

  /** Must run under the options' {@link Deadline}. */
  public static Result tune(Options given, TrainingData data, Plan plan) {
    return new Tuner(start(given, data, plan), plan).run(true);
  }

  /**
   * Takes the {@link #start} for one fold's rows. The first folds in time may be too small to
   * divide again.
   */
  public static Optional<Result> withinFold(Fitting fold, Plan plan) {
    Tuner tuner;
    try {
      tuner = new Tuner(fold, plan);
    } catch (InputException indivisible) {
      fold.options()
          .resources()
          .listener()
          .note(
              "Warning: a fold has too few rows, classes or groups for a search, and keeps the first settings.");
      return Optional.empty();
    }
    return Optional.of(tuner.run(false));
  }

  private Tuner(Fitting first, Plan plan) {
    this.plan = plan;
    this.fitting = plan.folds.suited(first);
    this.scope = plan.grid.isEmpty() ? Scope.of(fitting, plan.folds) : Optional.empty();
    this.validation = new Validation(scope.map(Scope::sample).orElse(fitting), plan.folds);
    Options all = fitting.options().with(Recipe.KERNEL, fitting.features().plan());
    for (Option<Double> option : Learners.numbers(fitting.learner())) {
      all = all.with(option, all.get(option));
    }
    this.start = all;
  }

  /** Takes whether to speak of the result, as the search of one fold does not. */
  private Result run(boolean aloud) {
    long began = System.nanoTime();
    Resources resources = Deadline.rest(start.resources());
    int sampled = validation.fitting().rows().size();
    boolean isSampled = sampled < fitting.rows().size();
    if (isSampled) {
      resources
          .listener()
          .note(
              "The search takes a sample of "
                  + Numbers.grouped(sampled)
                  + " rows, so the last fit to all of them will likely score better.");
    }
    Trials trials =
        search(
            Stage.of(
                    resources,
                    0,
                    isSampled || start.has(Recipe.COVERAGE)
                        ? SAMPLED_SEARCH_SHARE
                        : scope.isPresent() ? SURVEY_SHARE : SEARCH_SHARE)
                .listener(resources.listener()));
    if (trials.ranOutOfTime()) {
      resources
          .listener()
          .note(
              Message.of(
                  "The time limit ended the search after "
                      + Numbers.count(trials.all().size(), "trial", "trials")
                      + " (",
                  Remedies.TIME_LIMIT,
                  ")."));
    }
    Metric metric = trials.metric();
    trials
        .best()
        .filter(best -> aloud)
        .ifPresent(best -> Verdict.warnIfNoBetter(best, metric, resources.listener()));
    Duration spent = Duration.ofNanos(System.nanoTime() - began);
    Resources left =
        resources
            .timeLimit()
            .map(
                limit ->
                    resources.timeLimit(
                        limit.compareTo(spent) > 0 ? limit.minus(spent) : Duration.ZERO))
            .orElse(resources);
    Fitting last =
        fitting.with(
            trials.best().map(Trials.Tried::options).orElse(start).with(Option.RESOURCES, left));
    if (aloud && !last.learner().equals(fitting.learner())) {
      resources
          .listener()
          .note(
              Message.of(
                  "The search chose "
                      + last.learner().name()
                      + " in place of "
                      + fitting.learner().name()
                      + " (",
                  Remedies.LEARNER,
                  ")."));
    }
    ModelParts model = Covering.fit(last, aloud ? Fitting::fitAloud : Fitting::fit);
    Division division = validation.division();
    return new Result(
        trials,
        division.name(),
        model.with(
            new Provenance.Searched(
                metric.key(),
                metric.isError(),
                trials.all().stream().map(trial -> described(trial, metric)).toList(),
                comparisons,
                Numbers.count(
                        division.folds().size(),
                        division.name() + " fold",
                        division.name() + " folds")
                    + (isSampled ? " of a sample of " + Numbers.grouped(sampled) + " rows" : ""),
                trials
                    .best()
                    .map(best -> best.scores().baseline().get(metric))
                    .orElse(OptionalDouble.empty()))));
  }

  private Provenance.Tried described(Trials.Tried trial, Metric metric) {
    LearnerType learner = trial.options().get(Learners.LEARNER);
    List<Option<Double>> numbers = Learners.numbers(learner);
    StringJoiner setting =
        new StringJoiner(", ", scope.isPresent() ? learner.name() + ": " : "", "")
            .add(Text.abridged(trial.options().get(Recipe.KERNEL)));
    numbers.stream()
        .filter(option -> !option.equals(Option.C))
        .forEach(
            option ->
                setting.add(option.name() + " " + Numbers.exact(trial.options().get(option))));
    return new Provenance.Tried(
        setting.toString(),
        numbers.contains(Option.C) ? Numbers.exact(trial.options().get(Option.C)) : "",
        trial.scores().get(metric).orElseThrow());
  }

  private Trials search(Resources resources) {
    Metric metric =
        Verdict.metric(
            plan.metric,
            fitting.options(),
            scope.isPresent() ? fitting.truth() : validation.truth());
    boolean calibrates = metric == Metric.LOG_LOSS || start.has(Recipe.THRESHOLD);
    List<Options> grid = grid();
    int planned = plan.grid.isEmpty() ? USUAL_TRIALS : grid.size();
    try (Run run = new Run(resources);
        Judge judge = new Judge(validation, calibrates, run)) {
      Function<Options, Optional<Trials.Tried>> validate = judge::of;
      Trials trials =
          new Trials(
              validate,
              metric,
              done ->
                  resources
                      .listener()
                      .progress(Math.min(0.99, (double) done / planned), Double.NaN));
      // If the time is up, the trials learn that from their first.
      Runnable usual =
          () ->
              Deadline.attemptWithin(run.secondsLeft(), () -> climb(trials))
                  .ifPresentOrElse(Climb::run, () -> trials.merit(start));
      if (scope.isPresent()) {
        // One trial would choose nothing, and the last fit has more use for the time.
        trials.begin(start, run.secondsLeft() / 2);
        new Survey(fitting, scope.get(), validation, trials, calibrates, run).run(start, usual);
      } else if (plan.grid.isEmpty()) {
        usual.run();
      } else {
        grid.forEach(trials::merit);
      }
      trials
          .best()
          .filter(best -> best.options().get(Recipe.KERNEL).learnsWeights())
          .ifPresent(best -> compare(best, validate, metric, run));
      return trials;
    }
  }

  private Features.Encoded onAllRows(Options options) {
    return fitting.with(options).features().fit(validation.fitting().rows(), Listener.SILENT);
  }

  private Climb climb(Trials trials) {
    KernelPlan kernel = fitting.features().plan();
    return new Climb(
        trials,
        start,
        Optional.of(kernel)
            .filter(own -> own.isOpen() && !fitting.learner().equals(Learners.GP))
            .map(open -> onAllRows(start).kernel().plan())
            .map(settled -> power -> kernel.scaled(settled, power)),
        Climb.open(fitting, start));
  }

  /** The kernel changes least often, and C rises fastest. */
  private List<Options> grid() {
    List<Options> all = List.of(start);
    for (Option<?> axis :
        plan.grid.keySet().stream()
            .sorted(
                Comparator.comparingInt(
                    option -> option.equals(Recipe.KERNEL) ? 0 : option.equals(Option.C) ? 2 : 1))
            .toList()) {
      all =
          all.stream()
              .flatMap(one -> Objects.requireNonNull(plan.grid.get(axis)).stream().map(one::and))
              .toList();
    }
    return all;
  }

  /**
   * Scores the plain average and each single kernel as the learned weights were, to show if
   * learning them helped.
   */
  private void compare(
      Trials.Tried best,
      Function<Options, Optional<Trials.Tried>> validate,
      Metric metric,
      Run run) {
    Map<String, KernelPlan> rivals =
        Deadline.attemptWithin(run.secondsLeft(), () -> rivals(best.options())).orElse(Map.of());
    if (!rivals.isEmpty()) {
      comparisons.add(
          new Provenance.Tried("learned weights", "", best.scores().get(metric).orElseThrow()));
    }
    rivals.forEach(
        (name, kernel) ->
            validate
                .apply(best.options().with(Recipe.KERNEL, kernel))
                .ifPresent(
                    trial ->
                        comparisons.add(
                            new Provenance.Tried(
                                name, "", trial.scores().get(metric).orElseThrow()))));
  }

  private Map<String, KernelPlan> rivals(Options best) {
    Features.Encoded encoded = onAllRows(best);
    FittedKernel kernel = encoded.kernel();
    // A metric is still to be learned in each fold.
    KernelPlan open = fitting.with(best).features().plan();
    KernelPlan mixture = open.learnsMetric() ? open : kernel.plan();
    Map<String, KernelPlan> rivals = new LinkedHashMap<>();
    rivals.put(
        "plain average",
        mixture.weighted(
            new Mixture<>(kernel.choice().parts(), encoded.examples())
                .factors(kernel.choice().equalWeights())));
    for (int part = 0; part < kernel.mixed().size(); part++) {
      rivals.put(kernel.mixed().get(part) + " alone", mixture.alone(part));
    }
    return rivals;
  }
}
