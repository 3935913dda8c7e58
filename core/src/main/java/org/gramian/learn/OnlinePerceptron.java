package org.gramian.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.KernelClassifier;
import org.gramian.internal.machine.Report;
import org.gramian.internal.option.Options;
import org.gramian.internal.perceptron.KernelSum;
import org.gramian.internal.perceptron.PerceptronEngine;
import org.gramian.internal.require.Require;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.KernelChoice;
import org.gramian.model.Classification;
import org.gramian.model.Classifier;
import org.gramian.model.FitReport;

/**
 * A perceptron that learns one example at a time, and makes the same mistakes as {@link
 * Perceptron#fit} does on the same sequence. Unlike the rest of Gramian it is mutable, and for one
 * thread at a time; {@link #model} returns an immutable copy.
 */
public final class OnlinePerceptron<T, L extends Comparable<? super L>> {
  private final KernelChoice<T> kernel;
  private final double rate;
  private final boolean averaged;
  private final Classes<L> classes;
  private final List<Running> machines = new ArrayList<>();
  private int examples;
  private int mistakes;
  private double gap;

  OnlinePerceptron(KernelChoice<T> kernel, Options options, Classes<L> classes) {
    this.kernel = kernel;
    this.rate = options.get(PerceptronEngine.RATE);
    this.averaged = options.get(PerceptronEngine.AVERAGE);
    this.classes = classes;
    classes.scheme().contests().forEach(contest -> machines.add(new Running(contest)));
  }

  /** Learns from one example, and says whether any machine made a mistake on it. */
  public boolean learn(T example, L label) {
    int own = classes.find(label, "learn");
    int before = mistakes;
    for (Running machine : machines) {
      ClassScheme.Contest contest = machine.contest;
      if (own == contest.positive()
          || own == contest.negative()
          || contest.negative() == ClassScheme.REST) {
        machine.step(example, own == contest.positive() ? 1 : -1);
      }
    }
    examples++;
    return mistakes > before;
  }

  /** Returns the answer of the present f, never the averaged one. */
  public Classification<L> predict(T example) {
    double[] values =
        machines.stream().mapToDouble(machine -> rate * machine.present.value(example)).toArray();
    return classes.scheme().classify(classes.labels(), values);
  }

  /** Returns the model so far. Its report counts all the examples as one epoch. */
  public Classifier<T, L> model() {
    Report report =
        new Report(
            FitReport.Stop.EPOCH_LIMIT,
            rate * gap,
            examples,
            OptionalDouble.empty(),
            OptionalDouble.empty(),
            List.of(),
            List.of(mistakes));
    Expansion<T> expansion =
        KernelSum.gather(
            kernel.parts().get(0), machines.stream().map(Running::result).toList(), report);
    return new KernelClassifier<>(expansion, classes.labels(), classes.scheme());
  }

  private final class Running {
    final ClassScheme.Contest contest;
    final KernelSum<T> present = KernelSum.empty(kernel);

    /** Each change times the number of steps before it, from which the mean follows. */
    final KernelSum<T> timed = KernelSum.empty(kernel);

    long steps;

    Running(ClassScheme.Contest contest) {
      this.contest = contest;
    }

    void step(T example, double y) {
      double margin = y * Require.finite("the score", present.value(example));
      if (margin <= 0) {
        present.add(example, y);
        if (averaged) {
          timed.add(example, y * (double) steps);
        }
        gap = Math.max(gap, -margin);
        mistakes++;
      }
      steps++;
    }

    KernelSum<T> result() {
      KernelSum<T> result = KernelSum.empty(kernel);
      present.terms().forEach((example, amount) -> result.add(example, rate * amount));
      timed
          .terms()
          .forEach((example, amount) -> result.add(example, -rate * amount / (double) steps));
      return result;
    }
  }
}
