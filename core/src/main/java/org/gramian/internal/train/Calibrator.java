package org.gramian.internal.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.PlattCurve;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Run;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;

/**
 * Fits each machine's sigmoid to values that it gives rows it has not seen. The machines of the
 * inner folds start from the whole one, and share costly kernel values with each other.
 */
public final class Calibrator {
  private static final int FOLDS = 5;

  private final Classes<?> classes;
  private final Cost cost;
  private final List<Solved> whole;
  private final List<ClassScheme.Contest> contests;
  private final int[] foldOf;

  /** Takes the machines that were trained on all the rows. */
  public Calibrator(Classes<?> classes, Cost cost, List<Solved> whole, long seed) {
    this.classes = classes;
    this.cost = cost;
    this.whole = whole;
    this.contests = classes.scheme().contests();
    this.foldOf = new int[classes.size()];
    Random random = new Random(seed);
    for (int c = 0; c < classes.labels().size(); c++) {
      List<Integer> members = new ArrayList<>(Arrays.stream(classes.members(c)).boxed().toList());
      Collections.shuffle(members, random);
      for (int turn = 0; turn < members.size(); turn++) {
        foldOf[members.get(turn)] = turn % FOLDS;
      }
    }
  }

  /** Fits the folds exactly. They share kernel values if those are dear. */
  public <T> List<PlattCurve> fit(Kernel<T> kernel, List<T> examples, double tolerance, Run run) {
    Gram<T> gram = Preparation.gram(kernel, examples, Origin.FREE);
    return fit(
        new ExactEngine(
            gram,
            Tasks.classification(classes, cost),
            tolerance,
            run,
            run.cacheBudget(),
            gram.traits().isCostly()
                ? Optional.of(new ConcurrentLinkedQueue<>())
                : Optional.empty()),
        run);
  }

  public List<PlattCurve> fit(Engine engine, Run run) {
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
                  return Tasks.classification(classes, cost, row -> foldOf[row] != fold)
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
