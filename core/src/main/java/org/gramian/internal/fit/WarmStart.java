package org.gramian.internal.fit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.gramian.internal.arithmetic.Dense;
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
public final class WarmStart {

  /** For each row and each earlier support vector, the first support vector that equals it. */
  private final int[] ofRow;

  private final int[] ofSupport;

  private <T> WarmStart(Expansion<T> earlier, List<T> examples) {
    Map<T, Integer> first = new HashMap<>();

    this.ofSupport =
        earlier.support().stream()
            .mapToInt(example -> first.computeIfAbsent(example, unused -> first.size()))
            .toArray();
    this.ofRow = examples.stream().mapToInt(example -> first.getOrDefault(example, -1)).toArray();
  }

  /** A machine starts from the one that told the same classes apart, if there was one. */
  static <T> Tasks of(Tasks tasks, List<T> examples, Lesson lesson, Expanded<T> model) {
    WarmStart start = new WarmStart(model.expansion(), examples);
    IntFunction<Optional<Machine>> machines = machines(lesson, model);
    return tasks.startingFrom(
        t ->
            problem ->
                machines
                    .apply(t)
                    .map(machine -> start.coefficients(machine, problem))
                    .orElseGet(() -> new double[problem.size()]));
  }

  /**
   * Returns each task's earlier machine over some landmarks, if the model has those for its
   * support.
   */
  public static <T> IntFunction<Optional<Machine>> over(
      List<T> landmarks, Lesson lesson, Optional<Expanded<T>> earlier) {
    return earlier
        .filter(model -> model.expansion().support().equals(landmarks))
        .map(model -> machines(lesson, model))
        .orElse(t -> Optional.empty());
  }

  private static <T> IntFunction<Optional<Machine>> machines(Lesson lesson, Expanded<T> model) {
    List<Machine> machines = model.expansion().machines();
    if (lesson.classes().isEmpty() || !(model instanceof KernelClassifier<T, ?> earlier)) {
      return t -> Optional.of(machines.get(0));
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
    return t -> {
      int positive = then[contests.get(t).positive()];
      int negative =
          contests.get(t).negative() == ClassScheme.REST
              ? ClassScheme.REST
              : then[contests.get(t).negative()];
      Integer same = machineOf.get(new ClassScheme.Contest(positive, negative));
      Integer flipped = machineOf.get(new ClassScheme.Contest(negative, positive));
      return Optional.ofNullable(same)
          .map(machines::get)
          .or(
              () ->
                  Optional.ofNullable(flipped)
                      .map(machines::get)
                      .map(
                          other ->
                              new Machine(
                                  other.support(),
                                  Dense.times(-1, other.coefficients()),
                                  -other.bias())));
    };
  }

  private double[] coefficients(Machine machine, Problem problem) {
    Map<Integer, Deque<Double>> unused = new HashMap<>();
    for (int k = 0; k < machine.support().length; k++) {
      double coefficient = machine.coefficients()[k];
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
