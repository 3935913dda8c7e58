package org.gramian.internal.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Expanded;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.Report;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Stage;
import org.gramian.internal.train.ApproximateEngine;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.Engine;
import org.gramian.internal.train.KernelChoice;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Mixture;
import org.gramian.internal.train.RidgeEngine;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Spares;
import org.gramian.internal.train.Tasks;
import org.gramian.internal.train.Workspace;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;
import org.gramian.model.Multiclass;

/**
 * One fit, whoever asks for it: a learner makes tasks of the lesson, an engine solves them, and the
 * solutions become a model. The options name the learner.
 */
public record Fit<T>(Options options, KernelChoice<T> kernel, List<T> examples, Lesson lesson) {

  private static final ClassScheme OUTLIERS = new ClassScheme(2, Multiclass.ONE_AGAINST_ONE, 1);

  /** About the share of a calibrated fit's time that its own machines take. */
  public static final double BEFORE_CALIBRATION = 0.3;

  LearnerType learner() {
    return options.get(Learners.LEARNER);
  }

  /** Returns the machines to train, once it is clear that they can be. */
  public Tasks tasks() {
    if (isApproximate() && kernel.learnsWeights()) {
      throw new InputException(
          "an approximate fit cannot learn kernel weights, since its features would change with them. Learn them on some of the rows, and give their weighted sum.");
    }
    if (isApproximate() && hasHardMargin()) {
      throw new InputException("an approximate fit needs a finite C. Set C.");
    }
    learner().check(examples, lesson, options);
    return learner().tasks(lesson, options);
  }

  boolean hasHardMargin() {
    return Learners.takes(learner(), Option.C) && options.get(Option.C).isInfinite();
  }

  /**
   * Returns about how far a machine's values may be from the optimum's. A duality gap bounds them
   * only loosely.
   */
  public double valueError() {
    return isApproximate() && !learner().hasSquaredLoss() ? 10 * options.get(Option.TOLERANCE) : 0;
  }

  private boolean isApproximate() {
    return options.has(Option.APPROXIMATE);
  }

  /** Returns how the machines' values become classes, before any calibration. */
  public Optional<ClassScheme> scheme() {
    return learner().target() == LearnerType.Target.NONE
        ? Optional.of(OUTLIERS)
        : lesson.classes().map(Classes::scheme);
  }

  public Fitted<T> run() {
    return run(Optional.empty());
  }

  /** Fits on this machine, from an earlier model's coefficients if there is one. */
  public Fitted<T> run(Optional<Expanded<T>> earlier) {
    Tasks cold = tasks();
    Tasks tasks =
        earlier
            .filter(model -> !isApproximate())
            .map(model -> WarmStart.of(cold, examples, lesson, model))
            .orElse(cold);
    return Deadline.within(
        options.resources(),
        () -> {
          Resources whole = Deadline.rest(options.resources());
          boolean calibrates = options.get(Option.PROBABILITY);
          Fitted<T> fitted;
          try (Run run = new Run(calibrates ? Stage.of(whole, 0, BEFORE_CALIBRATION) : whole)) {
            fitted = solve(tasks, earlier, run);
          }
          return calibrates
              ? Calibrator.calibrate(this, fitted, Stage.of(whole, BEFORE_CALIBRATION, 1))
              : fitted;
        });
  }

  /**
   * Returns each machine's f(x) at every row, as it would be without the rows of the same unit.
   *
   * @param units a number for each row
   */
  public List<double[]> leftOut(int[] units) {
    if (!learner().hasSquaredLoss()
        || learner().equals(Learners.GP)
        || isApproximate()
        || options.get(Option.PROBABILITY)
        || kernel.learnsWeights()
        || kernel.relearning().isPresent()) {
      throw new InputException(
          "leaving rows out has a closed form only for an exact ridge or ridge-classifier, without probabilities, mkl or a metric to learn. Take folds.");
    }
    Tasks tasks = tasks();
    return Run.timed(
        options.resources(),
        run ->
            new RidgeEngine(workspace(kernel.parts().get(0), tasks, run, false))
                .leftOut(tasks.list(), units));
  }

  private Fitted<T> solve(Tasks tasks, Optional<Expanded<T>> earlier, Run run) {
    Advice advice =
        new Advice(this, options.has(Option.AS_LIBSVM) ? Listener.SILENT : run.listener());
    Advice.ofValidity(
        kernel.parts().stream().reduce(Kernel::plus).orElseThrow(), advice.listener());
    Fitted<T> fitted;
    if (learner().equals(Learners.GP)) {
      fitted = new ProcessFit<>(this, run).solve(tasks);
    } else if (kernel.learnsWeights()) {
      Mixture<T> mixture = new Mixture<>(kernel.parts(), examples);
      fitted =
          new WeightLearning<>(
                  this,
                  examples.size(),
                  mixture,
                  new MixedMachines<>(this, mixture, tasks, run),
                  tasks,
                  run)
              .solve();
    } else {
      Workspace<T> space = workspace(kernel.parts().get(0), tasks, run, false);
      if (!isApproximate() && Learners.takes(learner(), Option.APPROXIMATE)) {
        advice.ofTime(space);
      }
      fitted =
          gather(
              engine(space, earlier).solve(tasks.list(), run.listener()), tasks, examples.size());
    }
    advice.ofMargin(tasks, fitted.solved());
    return fitted;
  }

  /** Takes whether the tasks overlap, so that dear kernel values are worth keeping. */
  Workspace<T> workspace(Kernel<T> fixed, Tasks tasks, Run run, boolean overlapping) {
    Lazy<Gram<T>> gram = new Lazy<>(() -> Preparation.gram(fixed, examples, tasks.origin()));
    boolean keeps = overlapping && !isApproximate() && gram.get().traits().isCostly();
    return new Workspace<>(
        fixed,
        gram,
        examples,
        kernel.primal(),
        tasks,
        options,
        run,
        new Lazy<>(run::cacheBudget),
        keeps ? Optional.of(new Spares()) : Optional.empty());
  }

  Engine engine(Workspace<T> space, Optional<Expanded<T>> earlier) {
    return isApproximate()
        ? new ApproximateEngine<>(space, landmarks -> WarmStart.over(landmarks, lesson, earlier))
        : learner().engine(space);
  }

  /** Makes a model of any engine's solutions, which were found on this many rows. */
  public Fitted<T> gather(List<Solved> solved, Tasks tasks, int rows) {
    return gather(
        kernel.parts().get(0),
        new double[0],
        solved,
        isApproximate() ? Origin.FIXED : tasks.origin(),
        Solved.report(solved, rows));
  }

  /** The machines come to share their support vectors. */
  Fitted<T> gather(
      Kernel<T> fixed, double[] factors, List<Solved> solved, Origin origin, Report report) {
    List<Machine> found = solved.stream().map(Fit::machineOf).toList();
    BitSet supporting = new BitSet(examples.size());
    found.forEach(one -> Arrays.stream(one.support()).forEach(supporting::set));
    int[] rows = supporting.stream().toArray();
    int[] positionOf = new int[examples.size()];
    for (int position = 0; position < rows.length; position++) {
      positionOf[rows[position]] = position;
    }
    Expansion<T> expansion =
        new Expansion<>(
            fixed,
            Arrays.stream(rows).mapToObj(examples::get).toList(),
            found.stream()
                .map(
                    one ->
                        new Machine(
                            Arrays.stream(one.support()).map(row -> positionOf[row]).toArray(),
                            one.coefficients(),
                            one.bias()))
                .toList(),
            origin,
            report);
    Optional<Expansion<T>> condensed = learner().condensed(expansion, kernel);
    return new Fitted<>(
        condensed.orElse(expansion),
        condensed.isPresent() ? new int[0] : rows,
        solved,
        factors,
        scheme(),
        Optional.empty());
  }

  /** Rows and landmarks support nothing in a machine that was stopped before its first step. */
  private static Machine machineOf(Solved solved) {
    Machine machine = solved.machine();
    return solved.stop() != FitReport.Stop.CONVERGED
            && Arrays.stream(machine.coefficients()).allMatch(beta -> beta == 0)
        ? new Machine(new int[0], new double[0], machine.bias())
        : machine;
  }
}
