package org.gramian.internal.fit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Solution;
import org.gramian.internal.train.Engine;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Spares;
import org.gramian.internal.train.Tasks;
import org.gramian.internal.train.Workspace;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;

/**
 * What the trials of a search share. Folds with the same list of examples share its prepared
 * features, and while the kernel stays the same its values too. Each fit starts from the last one
 * of its fold.
 */
public final class SharedFolds<T> {
  private final List<Fold> folds;
  private final List<List<T>> examples;
  private List<int[]> groups = List.of();
  private final Run run;
  private final long budget;
  private final IdentityHashMap<List<T>, Preparation<T>> preparations = new IdentityHashMap<>();
  private final List<Sequence> sequences;
  private final Spares spare = new Spares();
  private Map<Matrix<T>, Engine> engines = Map.of();

  /** For each held-out row, each machine's f(x). */
  public record Values(List<double[]> byRow, FitReport report) {}

  private record Matrix<T>(Preparation<T> preparation, Kernel<T> kernel) {}

  /** Takes all the rows as each fold's preprocessing makes them. */
  public SharedFolds(List<Fold> folds, List<List<T>> examples, Run run) {
    this.examples = examples;
    this.folds = folds;
    this.run = run;
    this.budget = run.cacheBudget();
    this.sequences = folds.stream().map(Sequence::new).toList();
    examples.forEach(all -> preparations.computeIfAbsent(all, Preparation::new));
  }

  /** Landmarks, learned weights and inner folds belong to one fold's rows, and cannot be shared. */
  public static boolean serves(Options options) {
    return !options.get(Learners.LEARNER).equals(Learners.GP)
        && !options.has(Option.APPROXIMATE)
        && !options.has(Option.MKL)
        && !options.get(Option.PROBABILITY);
  }

  /** Takes one fit for each fold, and returns what solves each. Those may run at the same time. */
  public IntFunction<Values> prepare(List<Fit<T>> fits) {
    List<Tasks> tasks =
        IntStream.range(0, fits.size())
            .mapToObj(f -> FoldLoop.naming(f, fits.get(f)::tasks))
            .toList();
    List<Matrix<T>> matrices =
        IntStream.range(0, fits.size())
            .mapToObj(
                f ->
                    new Matrix<>(
                        Objects.requireNonNull(preparations.get(examples.get(f))),
                        fits.get(f).kernel().parts().get(0)))
            .toList();
    groups = groups.isEmpty() ? groups(tasks) : groups;
    Map<Matrix<T>, Engine> kept = new HashMap<>();
    engines.forEach(
        (matrix, engine) -> {
          if (matrices.contains(matrix) && engine.servesOtherOptions()) {
            kept.put(matrix, engine);
          } else {
            engine.release();
          }
        });
    long share = budget / Set.copyOf(matrices).size();
    for (int f = 0; f < fits.size(); f++) {
      Fit<T> fit = fits.get(f);
      Tasks own = tasks.get(f);
      List<T> all = examples.get(f);
      sequences
          .get(f)
          .continueIn(
              kept.computeIfAbsent(
                  matrices.get(f),
                  matrix ->
                      fit.learner()
                          .engine(
                              new Workspace<>(
                                  matrix.kernel,
                                  new Lazy<>(
                                      () -> matrix.preparation.gram(matrix.kernel, own.origin())),
                                  all,
                                  fit.kernel().primal(),
                                  new Tasks(own.list(), groups, own.origin(), own.loss()),
                                  fit.options(),
                                  run,
                                  new Lazy<>(() -> share),
                                  Optional.of(spare)))));
    }
    engines = kept;
    return f -> sequences.get(f).solve(tasks.get(f));
  }

  /** Divides the rows by class, and then by the folds that train on them. */
  private List<int[]> groups(List<Tasks> tasks) {
    int[][] places = new int[examples.get(0).size()][folds.size()];
    for (int f = 0; f < folds.size(); f++) {
      List<int[]> own = tasks.get(f).groups();
      for (int group = 0; group < own.size(); group++) {
        for (int row : own.get(group)) {
          places[folds.get(f).training()[row]][f] = group + 1;
        }
      }
    }
    Comparator<int[]> byClass =
        Comparator.comparingInt(place -> Arrays.stream(place).max().orElseThrow());
    Map<int[], IntStream.Builder> groups = new TreeMap<>(byClass.thenComparing(Arrays::compare));
    for (int row = 0; row < places.length; row++) {
      groups.computeIfAbsent(places[row], unused -> IntStream.builder()).add(row);
    }
    return groups.values().stream().map(rows -> rows.build().toArray()).toList();
  }

  /** One fold's run of fits. */
  private final class Sequence {
    private final Fold fold;
    private final Map<Integer, Solution> inThisEngine = new ConcurrentHashMap<>();
    private List<Solved> last = List.of();
    private Optional<Engine> engine = Optional.empty();

    Sequence(Fold fold) {
      this.fold = fold;
    }

    void continueIn(Engine next) {
      if (!engine.equals(Optional.of(next))) {
        inThisEngine.clear();
      }
      engine = Optional.of(next);
    }

    Values solve(Tasks tasks) {
      Engine own = engine.orElseThrow();
      List<Solved> solved =
          own.trySolving(
              tasks.resuming(last).list().stream()
                  .map(task -> task.within(fold.training()))
                  .toList(),
              inThisEngine);
      last = solved;
      double[][] byRow = new double[fold.heldOut().length][solved.size()];
      run.workers()
          .forEach(
              solved.size(),
              m -> {
                double[] values = own.values(solved.get(m).machine(), fold.heldOut());
                for (int row = 0; row < values.length; row++) {
                  byRow[row][m] = values[row];
                }
              });
      return new Values(List.of(byRow), Solved.report(solved, fold.training().length));
    }
  }
}
