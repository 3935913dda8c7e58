package org.gramian.internal.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.fold.Kinship;
import org.gramian.internal.machine.Calibration;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Decision;
import org.gramian.internal.machine.PlattCurve;
import org.gramian.internal.option.Option;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Run;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.Engine;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Tasks;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;

/**
 * Fits each machine's sigmoid to values that it gives rows it has not seen. The machines of the
 * inner folds start from the whole one, and share costly kernel values with each other. A metric
 * that was learned from the targets is learned again in each fold.
 */
public final class Calibrator {
  public static final int FOLDS = 5;

  private final Fit<?> fit;
  private final Classes<?> classes;
  private final List<Solved> whole;
  private final List<ClassScheme.Contest> contests;
  private final List<Fold> folds;

  /** One machine in one fold. */
  private record Part(int machine, int fold) {}

  /** A machine's values at some rows. */
  private record Test(int[] rows, double[] values) {}

  /** Takes the machines that were trained on all the rows. */
  private Calibrator(Fit<?> fit, List<Solved> whole) {
    this.fit = fit;
    this.classes = fit.lesson().classes().orElseThrow();
    this.whole = whole;
    this.contests = classes.scheme().contests();
    this.folds = folds(fit.lesson().kinship().get(), fit.options().get(Option.SEED));
  }

  private List<Fold> folds(Kinship kinship, long seed) {
    int rows = fit.examples().size();
    if (kinship.times().isPresent()) {
      return kinship.forward(FOLDS, seed);
    }
    if (kinship.tiesRows()) {
      int count = Math.min(FOLDS, kinship.count());
      return count < 2
          ? List.of()
          : kinship.grouped(IntStream.range(0, rows).map(classes::of).toArray(), count, seed);
    }
    int[] foldOf = new int[rows];
    Random random = new Random(seed);
    for (int c = 0; c < classes.labels().size(); c++) {
      List<Integer> members = new ArrayList<>(Arrays.stream(classes.members(c)).boxed().toList());
      Collections.shuffle(members, random);
      for (int turn = 0; turn < members.size(); turn++) {
        foldOf[members.get(turn)] = turn % FOLDS;
      }
    }
    return IntStream.range(0, FOLDS)
        .mapToObj(
            f ->
                new Fold(
                    IntStream.range(0, rows).filter(row -> foldOf[row] != f).toArray(),
                    IntStream.range(0, rows).filter(row -> foldOf[row] == f).toArray()))
        .toList();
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
                Function<Kernel<T>, Engine> engine =
                    own -> fit.engine(fit.workspace(own, typical, run, true), Optional.empty());
                return new Calibrator(fit, plain.solved())
                    .sigmoids(
                        new Lazy<>(() -> engine.apply(kernel)),
                        fit.kernel()
                            .relearning()
                            .map(
                                fromRows ->
                                    fold ->
                                        engine.apply(
                                            fromRows
                                                .apply(fold.training())
                                                .times(plain.factors()))),
                        run);
              }
            });
    return calibrated(fit, plain, sigmoids, resources.listener());
  }

  /** Takes each machine's sigmoid, or nothing if the time ran out. */
  public static <T> Fitted<T> calibrated(
      Fit<T> fit, Fitted<T> plain, Optional<List<PlattCurve>> sigmoids, Listener listener) {
    if (sigmoids.isEmpty()) {
      listener.note(
          "Warning: the time ran out before the probabilities were fitted, so they only rank the rows.");
    }
    List<PlattCurve> curves =
        sigmoids.orElseGet(() -> Collections.nCopies(plain.solved().size(), new PlattCurve(1, 0)));
    // Values that stand in for log-odds have the weights of the classes in them already.
    List<Double> weights =
        sigmoids.isPresent() ? fit.lesson().classes().orElseThrow().factors() : List.of();
    return new Fitted<>(
        sigmoids.isPresent() ? plain.expansion() : plain.expansion().outOfTime(),
        plain.supportRows(),
        plain.solved(),
        plain.factors(),
        plain
            .scheme()
            .map(
                scheme ->
                    scheme
                        .calibrated(curves, Calibration.FULL_PRECISION)
                        .deciding(new Decision(true, weights, OptionalDouble.empty()))),
        plain.belief());
  }

  /** Takes the engine of the whole machines' kernel, and what makes a fold's if it has its own. */
  private List<PlattCurve> sigmoids(
      Supplier<Engine> shared, Optional<Function<Fold, Engine>> ofFold, Run run) {
    List<BitSet> training = folds.stream().map(fold -> members(fold.training())).toList();
    List<BitSet> heldOut = folds.stream().map(fold -> members(fold.heldOut())).toList();
    List<Tasks> tasks =
        training.stream()
            .map(
                rows -> {
                  Interrupts.check();
                  return fit.learner()
                      .tasks(Lesson.of(classes.only(rows::get)), fit.options())
                      .resuming(whole);
                })
            .toList();
    List<List<Part>> parts =
        IntStream.range(0, contests.size()).mapToObj(m -> usable(m, training, heldOut)).toList();
    Map<Integer, List<Part>> byEngine =
        parts.stream()
            .flatMap(List::stream)
            .collect(Collectors.groupingBy(part -> ofFold.isPresent() ? part.fold : 0));
    Map<Part, Test> tests = new ConcurrentHashMap<>();
    List<Solved> all = new ArrayList<>();
    byEngine.forEach(
        (f, some) -> {
          Engine engine = ofFold.map(own -> own.apply(folds.get(f))).orElseGet(shared);
          List<Solved> solved =
              engine.solve(
                  some.stream().map(part -> tasks.get(part.fold).list().get(part.machine)).toList(),
                  run.listener());
          Interrupts.check();
          all.addAll(solved);
          run.workers()
              .forEach(
                  some.size(),
                  k -> {
                    Part part = some.get(k);
                    tests.put(
                        part,
                        test(part.machine, solved.get(k), heldOut.get(part.fold)::get, engine));
                  });
        });
    warn(parts.contains(List.of()), all, run.listener());
    PlattCurve[] sigmoids = new PlattCurve[contests.size()];
    run.workers()
        .forEach(
            sigmoids.length,
            m ->
                sigmoids[m] =
                    sigmoid(
                        contests.get(m),
                        parts.get(m).isEmpty()
                            ? List.of(test(m, whole.get(m), row -> true, shared.get()))
                            : parts.get(m).stream()
                                .map(part -> Objects.requireNonNull(tests.get(part)))
                                .toList()));
    return List.of(sigmoids);
  }

  private Test test(int machine, Solved solved, IntPredicate tested, Engine engine) {
    int[] rows = Arrays.stream(classes.rows(contests.get(machine))).filter(tested).toArray();
    return new Test(rows, engine.values(solved.machine(), rows));
  }

  private static BitSet members(int[] rows) {
    BitSet members = new BitSet();
    Arrays.stream(rows).forEach(members::set);
    return members;
  }

  /**
   * Returns the folds that train on both sides of a machine, or none if they test too few of
   * either.
   */
  private List<Part> usable(int machine, List<BitSet> training, List<BitSet> heldOut) {
    ClassScheme.Contest contest = contests.get(machine);
    int[] rows = classes.rows(contest);
    List<Part> parts =
        IntStream.range(0, folds.size())
            .filter(
                f ->
                    smallerSide(contest, rows, training.get(f)::get) > 0
                        && Arrays.stream(rows).anyMatch(heldOut.get(f)::get))
            .mapToObj(f -> new Part(machine, f))
            .toList();
    boolean enough =
        smallerSide(contest, rows, row -> true) >= FOLDS
            && smallerSide(
                    contest,
                    rows,
                    row -> parts.stream().anyMatch(part -> heldOut.get(part.fold).get(row)))
                > 0;
    return enough ? parts : List.of();
  }

  private int smallerSide(ClassScheme.Contest contest, int[] rows, IntPredicate counted) {
    int[] sides = new int[2];
    for (int row : rows) {
      sides[classes.of(row) == contest.positive() ? 0 : 1] += counted.test(row) ? 1 : 0;
    }
    return Math.min(sides[0], sides[1]);
  }

  public static void warn(boolean tooFewRows, List<Solved> solved, Listener listener) {
    if (tooFewRows) {
      listener.note(
          "Warning: a class has fewer than "
              + FOLDS
              + " rows, or all in one group or time: too few to hold any out, so its probabilities are fitted to the training rows and may be far off.");
    }
    if (Solved.stopOf(solved) != FitReport.Stop.CONVERGED) {
      listener.note(
          "Warning: a limit stopped the fits behind the probabilities, so they may be too sure.");
    }
  }

  private PlattCurve sigmoid(ClassScheme.Contest contest, List<Test> tests) {
    int[] rows = tests.stream().map(Test::rows).flatMapToInt(Arrays::stream).toArray();
    boolean[] positive = new boolean[rows.length];
    for (int k = 0; k < rows.length; k++) {
      positive[k] = classes.of(rows[k]) == contest.positive();
    }
    return Platt.fit(
        tests.stream().map(Test::values).flatMapToDouble(Arrays::stream).toArray(),
        positive,
        fit.valueError());
  }
}
