package org.gramian.internal.perceptron;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.TimeLimitException;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.block.Blocks;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.option.Option;
import org.gramian.internal.require.Require;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Run;
import org.gramian.internal.setting.Values;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Solver;
import org.gramian.internal.train.Engine;
import org.gramian.internal.train.Progress;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Task;
import org.gramian.internal.train.Workspace;
import org.gramian.model.FitReport;

/** Trains a perceptron's machines by passes over their rows. */
public final class PerceptronEngine<T> implements Engine {
  public static final Option<Double> RATE =
      Option.number(
          "rate",
          "ETA",
          1,
          (name, rate) -> Require.positive("the rate", rate),
          "The perceptron's step");
  public static final Option<Integer> EPOCHS =
      new Option<>("epochs", "N", Values::whole, "The perceptron's most passes over the rows")
          .usually(100)
          .checked(epochs -> Require.positive("the number of epochs", epochs));
  public static final Option<Boolean> AVERAGE =
      Option.flag("average", "Make the perceptron's model the mean over all its steps");

  private static final int ROWS_BETWEEN_CHECKS = 256;

  private final Workspace<T> space;
  private final Run run;
  private final Lazy<Blocks<?, double[]>> blocks;

  public PerceptronEngine(Workspace<T> space) {
    this.space = space;
    this.run = space.run();
    this.blocks =
        new Lazy<>(() -> Blocks.exact(space.gram().get(), Backends.chosen(), run.workers()));
  }

  @Override
  public List<Solved> solve(List<Task> tasks, Listener listener) {
    Progress progress = new Progress(listener, tasks);
    Map<T, Integer> first = new HashMap<>();
    int[] firstEqual =
        IntStream.range(0, space.examples().size())
            .map(row -> first.computeIfAbsent(space.examples().get(row), unused -> row))
            .toArray();
    int atOnce = Math.min(tasks.size(), run.workers().threads());
    Solved[] solved = new Solved[tasks.size()];
    run.workers()
        .forEach(
            solved.length,
            t -> {
              Problem problem = tasks.get(t).problem().get();
              solved[t] =
                  new Passes(problem.targets(), margins(problem.examples(), atOnce))
                      .train(i -> firstEqual[problem.examples()[i]], progress.of(t));
              progress.finish(t);
            });
    return List.of(solved);
  }

  private Margins margins(int[] rows, int atOnce) {
    return space
        .primal()
        .map(primal -> Margins.of(new PrimalSum<>(primal), row -> space.examples().get(rows[row])))
        .orElseGet(
            () ->
                new BlockMargins(
                    blocks.get().over(rows, space.budget().get() / atOnce), rows.length));
  }

  @Override
  public double[] values(Machine machine, int[] examples) {
    if (space.primal().isPresent()) {
      KernelSum<T> sum = new PrimalSum<>(space.primal().get()).plus(machine, space.examples());
      return Arrays.stream(examples)
          .mapToDouble(row -> sum.value(space.examples().get(row)))
          .toArray();
    }
    return blocks.get().sums(machine.support(), machine.coefficients(), examples);
  }

  @Override
  public boolean servesOtherOptions() {
    return false;
  }

  /** Runs at a rate of 1, so that rounding cannot let the rate change a decision. */
  private final class Passes {
    final double[] signs;
    final Margins margins;
    final double[] alpha;

    /** Each change of α times the number of steps before it, from which the mean follows. */
    final double[] timed;

    final List<Integer> mistakes = new ArrayList<>();
    long steps;

    /** How far the worst row of the last pass was on the wrong side. */
    double gap;

    Passes(double[] signs, Margins margins) {
      this.signs = signs;
      this.margins = margins;
      this.alpha = new double[signs.length];
      this.timed = new double[signs.length];
    }

    /** Takes each row's support vector, which equal rows share. */
    Solved train(IntUnaryOperator supportOf, Solver.Observer observer) {
      int epochs = space.options().get(EPOCHS);
      double rate = space.options().get(RATE);
      FitReport.Stop stop = FitReport.Stop.EPOCH_LIMIT;
      while (stop == FitReport.Stop.EPOCH_LIMIT && mistakes.size() < epochs) {
        stop = next();
        observer.progress((double) mistakes.size() / epochs, gap);
      }
      SortedMap<Integer, Double> terms = new TreeMap<>();
      for (int i = 0; i < alpha.length; i++) {
        if (alpha[i] != 0) {
          double late = space.options().get(AVERAGE) ? timed[i] / (double) steps : 0;
          terms.merge(supportOf.applyAsInt(i), rate * (alpha[i] - late), Double::sum);
        }
      }
      return new Solved(
          Machine.of(terms, 0), Double.NaN, Double.NaN, rate * gap, stop, 0, steps, mistakes);
    }

    /** Makes one pass, and returns the reason to give if it were the last. */
    FitReport.Stop next() {
      int count = 0;
      int i = 0;
      gap = 0;
      try {
        for (; i < signs.length && (i % ROWS_BETWEEN_CHECKS != 0 || mayGoOn()); i++, steps++) {
          double margin = signs[i] * margins.value(i);
          if (!Double.isFinite(margin)) {
            throw Solver.overflow();
          }
          if (margin <= 0) {
            margins.add(i, signs[i]);
            alpha[i] += signs[i];
            timed[i] += signs[i] * (double) steps;
            gap = Math.max(gap, -margin);
            count++;
          }
        }
      } catch (TimeLimitException e) {
        // The pass ends before this row, and α holds the steps so far.
      }
      mistakes.add(count);
      return i < signs.length
          ? FitReport.Stop.TIME_LIMIT
          : count == 0 ? FitReport.Stop.CONVERGED : FitReport.Stop.EPOCH_LIMIT;
    }

    private boolean mayGoOn() {
      Interrupts.check();
      return run.secondsLeft() > 0;
    }
  }
}
