package org.gramian.internal.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.internal.machine.Calibration;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.PlattCurve;
import org.gramian.internal.option.Option;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Run;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.Engine;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Task;
import org.gramian.internal.train.Tasks;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;

/**
 * Fits each machine's sigmoid to values that it gives rows it has not seen. The machines of the
 * inner folds start from the whole one, and share costly kernel values with each other.
 */
final class Calibrator {
  private static final int FOLDS = 5;

  private final Classes<?> classes;
  private final Fit<?> fit;
  private final List<Solved> whole;
  private final List<ClassScheme.Contest> contests;
  private final int[] foldOf;

  /** Takes the machines that were trained on all the rows. */
  private Calibrator(Fit<?> fit, List<Solved> whole) {
    this.classes = fit.lesson().classes().orElseThrow();
    this.fit = fit;
    this.whole = whole;
    this.contests = classes.scheme().contests();
    this.foldOf = new int[fit.examples().size()];
    Random random = new Random(fit.options().get(Option.SEED));
    for (int c = 0; c < classes.labels().size(); c++) {
      List<Integer> members = new ArrayList<>(Arrays.stream(classes.members(c)).boxed().toList());
      Collections.shuffle(members, random);
      for (int turn = 0; turn < members.size(); turn++) {
        foldOf[members.get(turn)] = turn % FOLDS;
      }
    }
  }

  /**
   * The machines are worth keeping even if the time runs out, and their values then serve as
   * log-odds.
   */
  static <T> Fitted<T> calibrate(Fit<T> fit, Fitted<T> plain, Resources resources) {
    Kernel<T> kernel = plain.expansion().kernel();
    Optional<List<PlattCurve>> sigmoids =
        Deadline.attempt(
            () -> {
              try (Run run = new Run(resources)) {
                Tasks typical = fit.learner().tasks(fit.lesson(), fit.options());
                return new Calibrator(fit, plain.solved())
                    .sigmoids(fit.engine(kernel, fit.workspace(kernel, typical, run, true)), run);
              }
            });
    if (sigmoids.isEmpty()) {
      resources
          .listener()
          .note(
              "Warning: the time ran out before the probabilities were fitted, so they only rank the rows.");
    }
    List<PlattCurve> curves =
        sigmoids.orElseGet(() -> Collections.nCopies(plain.solved().size(), new PlattCurve(1, 0)));
    return new Fitted<>(
        sigmoids.isPresent() ? plain.expansion() : plain.expansion().outOfTime(),
        plain.supportRows(),
        plain.solved(),
        plain.factors(),
        plain.scheme().map(scheme -> scheme.calibrated(curves, Calibration.FULL_PRECISION)));
  }

  private List<PlattCurve> sigmoids(Engine engine, Run run) {
    int[] folded =
        IntStream.range(0, contests.size()).filter(m -> hasEnoughRows(contests.get(m))).toArray();
    List<Solved> solved = engine.solve(foldTasks(folded), run.listener());
    Interrupts.check();
    warn(folded.length < contests.size(), solved, run.listener());
    PlattCurve[] sigmoids = new PlattCurve[contests.size()];
    run.workers()
        .forEach(
            sigmoids.length,
            m -> {
              int place = Arrays.binarySearch(folded, m);
              sigmoids[m] =
                  sigmoid(
                      contests.get(m),
                      fold -> place < 0 ? whole.get(m) : solved.get(place * FOLDS + fold),
                      engine);
            });
    return List.of(sigmoids);
  }

  private boolean hasEnoughRows(ClassScheme.Contest contest) {
    int positives = classes.members(contest.positive()).length;
    return Math.min(positives, classes.size(contest) - positives) >= FOLDS;
  }

  private List<Task> foldTasks(int[] machines) {
    List<Tasks> byFold =
        IntStream.range(0, FOLDS)
            .mapToObj(
                fold -> {
                  Interrupts.check();
                  return fit.learner()
                      .tasks(Lesson.of(classes.only(row -> foldOf[row] != fold)), fit.options())
                      .resuming(whole);
                })
            .toList();
    return Arrays.stream(machines)
        .boxed()
        .flatMap(m -> byFold.stream().map(tasks -> tasks.list().get(m)))
        .toList();
  }

  private static void warn(boolean tooFewRows, List<Solved> solved, Listener listener) {
    if (tooFewRows) {
      listener.note(
          "Warning: a class has fewer than "
              + FOLDS
              + " rows, too few to hold any out, so its probabilities are fitted to the training rows and may be far off.");
    }
    if (Solved.stopOf(solved) != FitReport.Stop.CONVERGED) {
      listener.note(
          "Warning: a limit stopped the fits behind the probabilities, so they may be too sure.");
    }
  }

  private PlattCurve sigmoid(
      ClassScheme.Contest contest, IntFunction<Solved> without, Engine engine) {
    int[] rows = classes.rows(contest);
    double[] values = new double[rows.length];
    boolean[] positive = new boolean[rows.length];
    int count = 0;
    for (int fold = 0; fold < FOLDS; fold++) {
      int own = fold;
      int[] heldOut = Arrays.stream(rows).filter(row -> foldOf[row] == own).toArray();
      System.arraycopy(
          engine.values(without.apply(fold).machine(), heldOut), 0, values, count, heldOut.length);
      for (int row : heldOut) {
        positive[count++] = classes.of(row) == contest.positive();
      }
    }
    return Platt.fit(values, positive);
  }
}
