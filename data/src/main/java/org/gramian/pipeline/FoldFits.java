package org.gramian.pipeline;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.table.Row;
import org.gramian.evaluate.Folds;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Run;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.Cost;
import org.gramian.internal.train.FoldSolver;
import org.gramian.internal.train.Tasks;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;

/**
 * Cross-validates candidates over fixed folds. Each fold's preprocessing is fitted once, to its
 * training rows alone; where it learns nothing from rows, the folds share their examples.
 */
final class FoldFits {
  private final Fitting fitting;
  private final Recipe recipe;
  private final Run run;
  private final List<Row> rows;
  private final List<Part> parts = new ArrayList<>();
  private final FoldSolver<Example> study;
  private final Map<String, List<Kernel<Example>>> kernels = new HashMap<>();

  /**
   * One fold.
   *
   * @param tasks its machines, for a recipe
   * @param answer turns their values into a prediction
   */
  private record Part(
      List<Row> training,
      List<Row> heldOut,
      Preprocessing preprocessing,
      FoldSolver.Fold<Example> fold,
      Function<Recipe, Tasks> tasks,
      Function<double[], Prediction> answer) {}

  FoldFits(Fitting fitting, Recipe recipe, Split split, Run run) {
    this.fitting = fitting;
    this.recipe = recipe;
    this.run = run;
    this.rows = fitting.schema().rows();
    Folds folds = fitting.folds(split);
    List<Integer> positions = IntStream.range(0, rows.size()).boxed().toList();
    for (int fold = 0; fold < folds.count(); fold++) {
      List<Row> training = folds.training(fold, rows);
      Preprocessing preprocessing = fitting.features().preprocessing(training);
      List<Example> examples =
          recipe.rank.isPresent()
              ? List.of() // Approximate trials share nothing.
              : fold > 0 && !preprocessing.learnsFromRows()
                  ? parts.get(0).fold.examples()
                  : preprocessing
                      .in(fitting.schema().header())
                      .encode(rows, run.workers().threads(), new Remarks());
      FoldSolver.Fold<Example> own =
          new FoldSolver.Fold<>(
              examples,
              unboxed(folds.training(fold, positions)),
              unboxed(folds.heldOut(fold, positions)));
      List<Row> heldOut = folds.heldOut(fold, rows);
      parts.add(CrossValidation.inFold(fold, () -> part(training, heldOut, preprocessing, own)));
    }
    this.study = new FoldSolver<>(parts.stream().map(Part::fold).toList(), recipe.tolerance(), run);
  }

  private static int[] unboxed(List<Integer> values) {
    return values.stream().mapToInt(Integer::intValue).toArray();
  }

  private Part part(
      List<Row> training,
      List<Row> heldOut,
      Preprocessing preprocessing,
      FoldSolver.Fold<Example> fold) {
    Target target = fitting.target();
    double[] weights = fitting.weights(training);
    if (fitting.classifies()) {
      List<Label> labels = target.labels(training);
      // Only the trials that share their work ask for this, and a one-class fold may have a single
      // label.
      Lazy<Classes<Label>> classes =
          new Lazy<>(
              () ->
                  new Classes<>(
                      labels,
                      weights,
                      new Classes.Settings(
                          recipe.multiclass(),
                          fitting.classWeightsFor(labels),
                          recipe.balanced,
                          fitting.positive().map(label -> label))));
      if (fitting.learner() == Learner.SVC) {
        // Its complaints are to name the fold.
        Classes<Label> unused = classes.get();
      }
      Lazy<Labels> names = new Lazy<>(() -> new Labels(classes.get().labels()));
      return new Part(
          training,
          heldOut,
          preprocessing,
          fold,
          settings -> Tasks.classification(classes.get(), Cost.of(settings.c())),
          values ->
              new Prediction(names.get(), classes.get().scheme().classify(names.get(), values)));
    }
    double[] targets = target.numbers(training);
    Scale scale = Scale.fit(fitting.features().scaling(), targets, 0, target.name());
    double[] scaled = Arrays.stream(targets).map(scale::apply).toArray();
    return new Part(
        training,
        heldOut,
        preprocessing,
        fold,
        settings -> Tasks.regression(scaled, weights, Cost.of(settings.c()), settings.epsilon()),
        values -> new Prediction(scale.invert(values[0])));
  }

  /** Returns the trial, unless the time ran out. */
  Optional<Trial> validate(Candidate candidate) {
    if (run.secondsLeft() <= 0) {
      return Optional.empty();
    }
    Recipe settings = candidate.in(recipe);
    Fitting own = fitting.with(settings);
    Evaluation.Tally tally = new Evaluation.Tally(fitting.target(), fitting.classifies());
    boolean shares =
        Set.of(Learner.SVC, Learner.SVR).contains(fitting.learner())
            && settings.calibrationSeed.isEmpty()
            && settings.rank.isEmpty()
            && !own.features().plan().learnsWeights()
            && own.features().readsAs(fitting.features());
    List<FitReport.Stop> stops = shares ? together(own, settings, tally) : oneByOne(own, tally);
    return stops.contains(FitReport.Stop.TIME_LIMIT)
        ? Optional.empty()
        : Optional.of(
            new Trial(
                candidate,
                tally.evaluation(),
                stops.stream().allMatch(FitReport.Stop.CONVERGED::equals)));
  }

  private List<FitReport.Stop> together(Fitting own, Recipe settings, Evaluation.Tally tally) {
    KernelPlan plan = own.features().plan();
    List<Kernel<Example>> ofFolds =
        kernels.computeIfAbsent(
            plan.text(), unused -> parts.stream().map(part -> kernel(plan, part)).toList());
    List<FoldSolver.Values> values =
        study.validate(
            IntStream.range(0, parts.size())
                .mapToObj(
                    f -> new FoldSolver.Fit<>(ofFolds.get(f), parts.get(f).tasks.apply(settings)))
                .toList());
    for (int f = 0; f < parts.size(); f++) {
      tally.add(
          parts.get(f).heldOut,
          Arrays.stream(values.get(f).byRow()).map(parts.get(f).answer).toList());
    }
    return values.stream().map(FoldSolver.Values::stop).toList();
  }

  private static Kernel<Example> kernel(KernelPlan plan, Part part) {
    List<Example> training =
        Arrays.stream(part.fold.training()).mapToObj(part.fold.examples()::get).toList();
    return ((KernelPlan.Given) plan.fit(part.preprocessing, training)).kernel();
  }

  private List<FitReport.Stop> oneByOne(Fitting own, Evaluation.Tally tally) {
    List<FitReport.Stop> stops = new ArrayList<>();
    for (int f = 0; f < parts.size() && !stops.contains(FitReport.Stop.TIME_LIMIT); f++) {
      Resources silent = recipe.resources.listener(Listener.SILENT);
      Resources resources =
          Double.isFinite(run.secondsLeft())
              ? silent.timeLimit(Duration.ofMillis(Math.max(0, (long) (1000 * run.secondsLeft()))))
              : silent;
      Model model = own.fit(parts.get(f).training, resources);
      tally.add(
          parts.get(f).heldOut,
          model.predictHeldOut(fitting.schema().header(), parts.get(f).heldOut, resources));
      stops.add(model.report().stop());
    }
    return stops;
  }
}
