package org.gramian.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.TimeLimitException;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.block.Blocks;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Report;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Solver;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.Progress;
import org.gramian.model.FitReport;

/** Trains a perceptron's machines by passes over a training set. */
final class Epochs<T> {
  private static final int ROWS_BETWEEN_CHECKS = 256;

  private final Perceptron.Form<T> form;
  private final Perceptron.Rule rule;
  private final List<T> examples;
  private final Classes<?> classes;
  private final Run run;

  /**
   * One trained machine.
   *
   * @param gap how far the worst row of the last pass was on the wrong side
   */
  private record Outcome<T>(
      KernelSum<T> memory, List<Integer> mistakes, double gap, FitReport.Stop stop) {}

  Epochs(
      Perceptron.Form<T> form,
      Perceptron.Rule rule,
      List<T> examples,
      Classes<?> classes,
      Run run) {
    this.form = form;
    this.rule = rule;
    this.examples = examples;
    this.classes = classes;
    this.run = run;
  }

  Expansion<T> fit() {
    List<ClassScheme.Contest> contests = classes.scheme().contests();
    Function<int[], Margins> margins =
        marginsOf(Math.min(contests.size(), run.workers().threads()));
    Progress progress =
        new Progress(run.listener(), contests.stream().mapToInt(classes::size).toArray());
    List<Outcome<T>> outcomes = new ArrayList<>(Collections.nCopies(contests.size(), null));
    run.workers()
        .forEach(
            contests.size(),
            c -> {
              outcomes.set(c, train(contests.get(c), margins, progress.of(c)));
              progress.finish(c);
            });
    return KernelSum.gather(
        form.kernel(), outcomes.stream().map(Outcome::memory).toList(), report(outcomes));
  }

  private Function<int[], Margins> marginsOf(int atOnce) {
    if (form.primal()) {
      return rows -> Margins.of(form.memory().get(), row -> examples.get(rows[row]));
    }
    Gram<T> gram = Preparation.gram(form.kernel(), examples, Origin.FIXED);
    Backend backend = Backends.forDoubles(gram.traits().cost() * gram.size() * gram.size());
    Blocks<?, double[]> blocks = Blocks.exact(gram, backend, run.workers());
    long cacheBytes = run.cacheBudget() / atOnce;
    return rows -> new BlockMargins(blocks.over(rows, cacheBytes), rows.length);
  }

  private Outcome<T> train(
      ClassScheme.Contest contest, Function<int[], Margins> marginsOf, Solver.Observer observer) {
    int[] rows = classes.rows(contest);
    Passes passes = new Passes(contest, rows, marginsOf.apply(rows));
    FitReport.Stop stop = FitReport.Stop.EPOCH_LIMIT;
    while (stop == FitReport.Stop.EPOCH_LIMIT && passes.mistakes.size() < rule.epochs()) {
      stop = passes.next();
      observer.progress((double) passes.mistakes.size() / rule.epochs(), passes.gap);
    }
    KernelSum<T> memory = form.memory().get();
    for (int i = 0; i < rows.length; i++) {
      if (passes.alpha[i] != 0) {
        double late = rule.averaged() ? passes.timed[i] / (double) passes.steps : 0;
        memory.add(examples.get(rows[i]), rule.rate() * (passes.alpha[i] - late));
      }
    }
    return new Outcome<>(memory, passes.mistakes, rule.rate() * passes.gap, stop);
  }

  /** Runs at a rate of 1, so that rounding cannot let the rate change a decision. */
  private final class Passes {
    final ClassScheme.Contest contest;
    final int[] rows;
    final Margins margins;
    final double[] alpha;

    /** Each change of α times the number of steps before it, from which the mean follows. */
    final double[] timed;

    final List<Integer> mistakes = new ArrayList<>();
    long steps;
    double gap;

    Passes(ClassScheme.Contest contest, int[] rows, Margins margins) {
      this.contest = contest;
      this.rows = rows;
      this.margins = margins;
      this.alpha = new double[rows.length];
      this.timed = new double[rows.length];
    }

    /** Makes one pass, and returns the reason to give if it were the last. */
    FitReport.Stop next() {
      int count = 0;
      int i = 0;
      gap = 0;
      try {
        for (; i < rows.length && (i % ROWS_BETWEEN_CHECKS != 0 || mayGoOn()); i++, steps++) {
          double y = classes.of(rows[i]) == contest.positive() ? 1 : -1;
          double margin = y * margins.value(i);
          if (!Double.isFinite(margin)) {
            throw Solver.overflow();
          }
          if (margin <= 0) {
            margins.add(i, y);
            alpha[i] += y;
            timed[i] += y * (double) steps;
            gap = Math.max(gap, -margin);
            count++;
          }
        }
      } catch (TimeLimitException e) {
        // The pass ends before this row, and α holds the steps so far.
      }
      mistakes.add(count);
      return i < rows.length
          ? FitReport.Stop.TIME_LIMIT
          : count == 0 ? FitReport.Stop.CONVERGED : FitReport.Stop.EPOCH_LIMIT;
    }

    private boolean mayGoOn() {
      Interrupts.check();
      return run.secondsLeft() > 0;
    }
  }

  private Report report(List<Outcome<T>> outcomes) {
    int[] mistakes =
        new int[outcomes.stream().mapToInt(one -> one.mistakes.size()).max().orElseThrow()];
    for (Outcome<T> one : outcomes) {
      for (int epoch = 0; epoch < one.mistakes.size(); epoch++) {
        mistakes[epoch] += one.mistakes.get(epoch);
      }
    }
    Set<FitReport.Stop> stops = outcomes.stream().map(Outcome::stop).collect(Collectors.toSet());
    return new Report(
        Stream.of(FitReport.Stop.TIME_LIMIT, FitReport.Stop.EPOCH_LIMIT)
            .filter(stops::contains)
            .findFirst()
            .orElse(FitReport.Stop.CONVERGED),
        outcomes.stream().mapToDouble(Outcome::gap).max().orElseThrow(),
        examples.size(),
        OptionalDouble.empty(),
        OptionalDouble.empty(),
        List.of(),
        Arrays.stream(mistakes).boxed().toList());
  }
}
