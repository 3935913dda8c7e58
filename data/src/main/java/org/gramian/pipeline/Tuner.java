package org.gramian.pipeline;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.language.OpenWidths;
import org.gramian.data.internal.store.Provenance;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Runs a search, and fits the best candidate to all the rows. */
final class Tuner {
  /** The rest of a time limit is for the last fit. */
  private static final double SEARCH_SHARE = 0.8;

  /** About as many as the automatic search takes. */
  private static final int USUAL_TRIALS = 30;

  private final Recipe recipe;
  private final Search search;
  private final Fitting fitting;
  private final Candidate start;
  private final List<Provenance.Tried> comparisons = new ArrayList<>();

  Tuner(Recipe given, Dataset data, Search search) {
    this.search = search;
    this.recipe = given.copy();
    search.kernels.stream()
        .findFirst()
        .ifPresent(text -> recipe.kernel = Optional.of(new KernelPlan(text)));
    search.costs.stream().findFirst().ifPresent(c -> recipe.c = OptionalDouble.of(c));
    search.epsilons.stream()
        .findFirst()
        .ifPresent(epsilon -> recipe.epsilon = OptionalDouble.of(epsilon));
    search.nus.stream().findFirst().ifPresent(nu -> recipe.nu = OptionalDouble.of(nu));
    recipe.refuseWarmStart("tune");
    this.fitting = new Fitting(recipe, data);
    this.start =
        new Candidate(
            fitting.features().plan().text(),
            ifSuited(LearnerSetting.C, recipe.c()),
            ifSuited(LearnerSetting.EPSILON, recipe.epsilon()),
            ifSuited(LearnerSetting.NU, recipe.nu()));
  }

  private OptionalDouble ifSuited(LearnerSetting setting, double value) {
    return setting.suits(fitting.learner()) ? OptionalDouble.of(value) : OptionalDouble.empty();
  }

  /**
   * Must run under the recipe's {@link Deadline}, which gives the last fit the time that is left.
   */
  Tuning run() {
    Resources resources = Deadline.rest(recipe.resources);
    Trials trials =
        search(
            resources
                .timeLimit()
                .map(
                    limit ->
                        resources.timeLimit(
                            Duration.ofMillis((long) (SEARCH_SHARE * limit.toMillis()))))
                .orElse(resources));
    if (trials.ranOutOfTime()) {
      resources
          .listener()
          .note(
              "The time limit ended the search after "
                  + Numbers.count(trials.all().size(), "trial", "trials")
                  + " (--time-limit).");
    }
    Recipe best = trials.best().map(trial -> trial.candidate).orElse(start).in(recipe);
    Model model = fitting.with(best).fitAll();
    return new Tuning(
        trials,
        new Model(
            model
                .parts()
                .with(
                    new Provenance.Searched(
                        trials.metric(),
                        Evaluation.isError(trials.metric()),
                        trials.all().stream().map(trial -> tried(trial, trials.metric())).toList(),
                        comparisons))));
  }

  private static Provenance.Tried tried(Trial trial, String metric) {
    StringJoiner setting = new StringJoiner(", ").add(trial.kernel());
    trial.epsilon().ifPresent(epsilon -> setting.add("epsilon " + Numbers.exact(epsilon)));
    trial.nu().ifPresent(nu -> setting.add("nu " + Numbers.exact(nu)));
    return new Provenance.Tried(
        setting.toString(),
        trial.c().isPresent() ? Numbers.exact(trial.c().getAsDouble()) : "",
        score(trial, metric));
  }

  private static double score(Trial trial, String metric) {
    return Objects.requireNonNull(trial.scores().metrics().get(metric)).orElseThrow();
  }

  /**
   * Scores the plain average and each single kernel as the learned weights were, to show if
   * learning them helped.
   */
  private void compare(
      Trial best, Function<Candidate, Optional<Trial>> validate, String metric, Run run) {
    Map<String, String> rivals =
        Deadline.attemptWithin(run.secondsLeft(), () -> rivalsOf(best)).orElse(Map.of());
    if (!rivals.isEmpty()) {
      comparisons.add(new Provenance.Tried("learned weights", "", score(best, metric)));
    }
    rivals.forEach(
        (name, kernel) ->
            validate
                .apply(best.candidate.withKernel(kernel))
                .ifPresent(
                    trial ->
                        comparisons.add(new Provenance.Tried(name, "", score(trial, metric)))));
  }

  /** Returns the kernels to compare with, by name. */
  private Map<String, String> rivalsOf(Trial best) {
    Features.Fitted fitted =
        fitting
            .with(best.candidate.in(recipe))
            .features()
            .fit(fitting.schema().rows(), Listener.SILENT);
    Map<String, String> kernels = new LinkedHashMap<>();
    if (fitted.kernel() instanceof KernelPlan.Learned learned) {
      kernels.put("plain average", fitted.fixedKernel().toString());
      learned.parts().forEach(part -> kernels.put(part + " alone", "mkl(" + part + ")"));
    }
    return kernels;
  }

  private Trials search(Resources resources) {
    List<String> metrics =
        Evaluation.metricNames(fitting.classifies(), recipe.calibrationSeed.isPresent());
    String metric = search.metric.orElse(metrics.get(0));
    if (!metrics.contains(metric)) {
      throw new InputException(
          "the metric must be one of "
              + String.join(", ", metrics)
              + ", not "
              + Text.quoted(metric)
              + ".");
    }
    // Calibration takes five more fits, and hardly changes any other score.
    Recipe tried = recipe.copy();
    if (!metric.equals(Evaluation.LOG_LOSS)) {
      tried.calibrationSeed = OptionalLong.empty();
    }
    List<Candidate> grid = grid();
    int planned = search.isGrid() ? grid.size() : USUAL_TRIALS;
    AtomicInteger done = new AtomicInteger();
    try (Run run = new Run(resources)) {
      FoldFits folds = new FoldFits(fitting, tried, search.split, run);
      Function<Candidate, Optional<Trial>> validate =
          candidate ->
              Deadline.attemptWithin(run.secondsLeft(), () -> folds.validate(candidate))
                  .flatMap(trial -> trial);
      Trials trials =
          new Trials(
              validate,
              metric,
              trial ->
                  resources
                      .listener()
                      .progress(
                          Math.min(0.99, (double) done.incrementAndGet() / planned), Double.NaN));
      if (search.isGrid()) {
        grid.forEach(trials::merit);
      } else {
        Deadline.attemptWithin(run.secondsLeft(), this::openWidths)
            .ifPresentOrElse(
                widths ->
                    new Climb(
                            trials,
                            start,
                            widths,
                            start.c().isPresent() && recipe.c.isEmpty(),
                            start.epsilon().isPresent() && recipe.epsilon.isEmpty())
                        .run(),
                // The time is up, which the trials learn from their first.
                () -> trials.merit(start));
      }
      if (fitting.features().plan().learnsWeights()) {
        trials.best().ifPresent(best -> compare(best, validate, metric, run));
      }
      return trials;
    }
  }

  private OpenWidths openWidths() {
    return new OpenWidths(
        start.kernel(),
        fitting.features().fit(fitting.schema().rows(), Listener.SILENT).fixedKernel().toString());
  }

  /** The kernel changes least often, and C rises fastest. */
  private List<Candidate> grid() {
    Stream<Candidate> all = varied(Stream.of(start), search.kernels, Candidate::withKernel);
    all = varied(all, search.epsilons, Candidate::withEpsilon);
    // The largest ν comes first, so that one which is not feasible ends the search before any work
    // is lost.
    all =
        varied(
            all, search.nus.stream().sorted(Comparator.reverseOrder()).toList(), Candidate::withNu);
    return varied(all, search.costs, Candidate::withC).toList();
  }

  private static <V> Stream<Candidate> varied(
      Stream<Candidate> candidates, List<V> values, BiFunction<Candidate, V, Candidate> with) {
    return values.isEmpty()
        ? candidates
        : candidates.flatMap(one -> values.stream().map(value -> with.apply(one, value)));
  }
}
