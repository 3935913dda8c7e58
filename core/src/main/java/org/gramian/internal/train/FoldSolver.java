package org.gramian.internal.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Solution;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;

/**
 * Cross-validates one setting after another. Folds with the same list of examples share its
 * prepared features, and while the kernel stays the same its values too. Each fit starts from the
 * last one of its fold.
 */
public final class FoldSolver<T> {
  private final List<Fold<T>> folds;
  private final Run run;
  private final double tolerance;
  private final long budget;
  private final IdentityHashMap<List<T>, Preparation<T>> preparations = new IdentityHashMap<>();
  private final List<Sequence> sequences;
  private final Queue<float[]> spare = new ConcurrentLinkedQueue<>();
  private Map<Setting<T>, ExactEngine> batches = Map.of();

  /** All the rows as one fold's preprocessing makes them, and its two rising lists of them. */
  public record Fold<T>(List<T> examples, int[] training, int[] heldOut) {}

  /** One fold's machines, over its training rows. */
  public record Fit<T>(Kernel<T> kernel, Tasks tasks) {}

  /** For each held-out row, each machine's f(x). */
  public record Values(double[][] byRow, FitReport.Stop stop) {}

  private record Setting<T>(Preparation<T> preparation, Kernel<T> kernel) {}

  public FoldSolver(List<Fold<T>> folds, double tolerance, Run run) {
    this.folds = folds;
    this.run = run;
    this.tolerance = tolerance;
    this.budget = run.cacheBudget();
    this.sequences = folds.stream().map(Sequence::new).toList();
    folds.forEach(fold -> preparations.computeIfAbsent(fold.examples, Preparation::new));
  }

  /** Takes one fit for each fold. */
  public List<Values> validate(List<Fit<T>> fits) {
    List<Setting<T>> settings =
        IntStream.range(0, folds.size())
            .mapToObj(
                f ->
                    new Setting<>(
                        Objects.requireNonNull(preparations.get(folds.get(f).examples)),
                        fits.get(f).kernel))
            .toList();
    Map<Setting<T>, ExactEngine> kept = new HashMap<>();
    batches.forEach(
        (setting, batch) -> {
          if (settings.contains(setting)) {
            kept.put(setting, batch);
          } else {
            batch.release();
          }
        });
    long share = budget / Set.copyOf(settings).size();
    for (int f = 0; f < folds.size(); f++) {
      Tasks tasks = fits.get(f).tasks;
      ExactEngine batch =
          kept.computeIfAbsent(
              settings.get(f),
              setting ->
                  new ExactEngine(
                      setting.preparation.gram(setting.kernel, tasks.origin()),
                      new Tasks(tasks.list(), groups(fits), tasks.origin()),
                      tolerance,
                      run,
                      share,
                      Optional.of(spare)));
      sequences.get(f).continueIn(batch);
    }
    batches = kept;
    Values[] values = new Values[folds.size()];
    run.workers()
        .forEach(values.length, f -> values[f] = sequences.get(f).validate(fits.get(f).tasks));
    return List.of(values);
  }

  /** Divides the rows by class, and then by the fold that holds them out. */
  private List<int[]> groups(List<Fit<T>> fits) {
    List<int[]> groups = new ArrayList<>();
    for (int f = 0; f < folds.size(); f++) {
      // The next fold trains on all that this one holds out, and so knows their classes.
      int next = (f + 1) % folds.size();
      int[] heldOut = folds.get(f).heldOut;
      for (int[] group : fits.get(next).tasks.groups()) {
        groups.add(
            Arrays.stream(group)
                .map(row -> folds.get(next).training[row])
                .filter(row -> Arrays.binarySearch(heldOut, row) >= 0)
                .toArray());
      }
    }
    return IntStream.range(0, groups.size())
        .boxed()
        .sorted(Comparator.comparingInt(k -> k % Math.max(1, groups.size() / folds.size())))
        .map(groups::get)
        .toList();
  }

  /** One fold's run of fits. */
  private final class Sequence {
    private final Fold<T> fold;
    private final Map<Integer, Solution> inThisBatch = new ConcurrentHashMap<>();
    private List<Solved> last = List.of();
    private Optional<ExactEngine> batch = Optional.empty();

    Sequence(Fold<T> fold) {
      this.fold = fold;
    }

    void continueIn(ExactEngine next) {
      if (!batch.equals(Optional.of(next))) {
        inThisBatch.clear();
      }
      batch = Optional.of(next);
    }

    Values validate(Tasks tasks) {
      ExactEngine own = batch.orElseThrow();
      List<Solved> solved =
          own.solve(
              tasks.resuming(last).list().stream().map(task -> task.within(fold.training)).toList(),
              Listener.SILENT,
              Optional.of(inThisBatch));
      last = solved;
      double[][] byRow = new double[fold.heldOut.length][solved.size()];
      run.workers()
          .forEach(
              solved.size(),
              m -> {
                double[] values = own.values(solved.get(m).machine(), fold.heldOut);
                for (int row = 0; row < values.length; row++) {
                  byRow[row][m] = values[row];
                }
              });
      return new Values(byRow, Solved.stopOf(solved));
    }
  }
}
