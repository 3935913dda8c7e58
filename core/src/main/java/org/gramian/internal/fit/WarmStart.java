package org.gramian.internal.fit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Expanded;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.KernelClassifier;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Tasks;

/** Finds an earlier model's coefficients for the rows of a new fit, by the equality of examples. */
final class WarmStart {
  private final List<Machine> machines;

  /** For each row and each earlier support vector, the first support vector that equals it. */
  private final int[] ofRow;

  private final int[] ofSupport;

  private <T> WarmStart(Expansion<T> earlier, List<T> examples) {
    Map<T, Integer> first = new HashMap<>();
    this.machines = earlier.machines();
    this.ofSupport =
        earlier.support().stream()
            .mapToInt(example -> first.computeIfAbsent(example, unused -> first.size()))
            .toArray();
    this.ofRow = examples.stream().mapToInt(example -> first.getOrDefault(example, -1)).toArray();
  }

  /** A machine starts from the one that told the same classes apart, if there was one. */
  static <T> Tasks of(Tasks tasks, List<T> examples, Lesson lesson, Expanded<T> model) {
    WarmStart start = new WarmStart(model.expansion(), examples);
    if (lesson.classes().isEmpty() || !(model instanceof KernelClassifier<T, ?> earlier)) {
      return tasks.startingFrom(t -> problem -> start.coefficients(0, 1, problem));
    }
    Classes<?> classes = lesson.classes().get();
    Map<ClassScheme.Contest, Integer> machineOf = new HashMap<>();
    earlier.scheme().contests().forEach(contest -> machineOf.put(contest, machineOf.size()));
    int[] then =
        classes.labels().stream()
            .mapToInt(
                label ->
                    earlier.classes().contains(label)
                        ? earlier.classes().indexOf(label)
                        : earlier.classes().size())
            .toArray();
    List<ClassScheme.Contest> contests = classes.scheme().contests();
    return tasks.startingFrom(
        t -> {
          int positive = then[contests.get(t).positive()];
          int negative =
              contests.get(t).negative() == ClassScheme.REST
                  ? ClassScheme.REST
                  : then[contests.get(t).negative()];
          Integer same = machineOf.get(new ClassScheme.Contest(positive, negative));
          Integer flipped = machineOf.get(new ClassScheme.Contest(negative, positive));
          return problem ->
              same != null
                  ? start.coefficients(same, 1, problem)
                  : flipped != null
                      ? start.coefficients(flipped, -1, problem)
                      : new double[problem.size()];
        });
  }

  private double[] coefficients(int number, double sign, Problem problem) {
    Machine machine = machines.get(number);
    Map<Integer, Deque<Double>> unused = new HashMap<>();
    for (int k = 0; k < machine.support().length; k++) {
      double coefficient = sign * machine.coefficients()[k];
      unused
          .computeIfAbsent(
              key(ofSupport[machine.support()[k]], coefficient > 0), key -> new ArrayDeque<>())
          .add(coefficient);
    }
    double[] beta = new double[problem.size()];
    for (int i = 0; i < beta.length; i++) {
      int same = ofRow[problem.examples()[i]];
      Deque<Double> left = unused.get(key(same, problem.upper()[i] > 0));
      if ((left == null || left.isEmpty()) && problem.lower()[i] < 0) {
        left = unused.get(key(same, false));
      }
      beta[i] = left == null || left.isEmpty() ? 0 : left.remove();
    }
    return beta;
  }

  /** Equal examples may be in both classes. */
  private static int key(int example, boolean positive) {
    return 2 * example + (positive ? 1 : 0);
  }
}
