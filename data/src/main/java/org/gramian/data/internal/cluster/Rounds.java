package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.internal.run.Lockstep;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Solver;
import org.gramian.internal.train.Progress;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Task;

/** Lets the machines of a model share their rounds over the partitions. */
final class Rounds {
  /** Each machine has a thread on the driver. */
  private static final int MOST_TOGETHER = 128;

  /** In one group of machines, a row has its state about so many times at most. */
  private static final int MOST_COPIES = 10;

  private final Cluster cluster;
  private final Run run;
  private int solves;

  /** A machine to solve, with the outline of its task. */
  record Assignment(Share share, Task task) {}

  /** Tells one solve of one machine from all others. A partition keeps its state under it. */
  record Key(int number) implements Serializable {}

  /** One machine's way to the partitions. */
  interface Asker {
    Key key();

    <A> List<A> ask(Cluster.Task<A> task);
  }

  /** Solves one of the machines. */
  @FunctionalInterface
  interface Solving<V> {
    V solve(int machine, Asker asker, Solver.Observer observer);
  }

  private record Question(Key key, Cluster.Task<?> task) implements Serializable {}

  /** A machine that no longer asks has ended, and its state can go. */
  private record Together(List<Question> questions) implements Cluster.Task<List<?>> {
    @Override
    public List<?> run(Partition partition) {
      Set<Key> asking = questions.stream().map(Question::key).collect(Collectors.toSet());
      partition.forget(key -> key instanceof Key && !asking.contains(key));
      return questions.stream().map(question -> question.task.run(partition)).toList();
    }
  }

  Rounds(Cluster cluster, Run run) {
    this.cluster = cluster;
    this.run = run;
  }

  /**
   * Takes the share of the driver's room that each machine needs.
   *
   * @param ending is called in the order of the machines, on this thread
   */
  <V> List<Solved> solve(
      List<Assignment> machines,
      ToDoubleFunction<Assignment> room,
      Listener listener,
      Solving<V> solving,
      BiFunction<Assignment, V, Solved> ending) {
    Progress progress = new Progress(listener, machines.stream().map(Assignment::task).toList());
    List<Solved> solved = new ArrayList<>();
    while (solved.size() < machines.size()) {
      int first = solved.size();
      int firstKey = solves;
      int count = together(machines.subList(first, machines.size()), room);
      solves += count;
      List<V> results =
          Lockstep.<Question, List<?>, V>run(
              count,
              run.workers().threads(),
              (k, ask) ->
                  solving.solve(
                      first + k, asker(new Key(firstKey + k), ask), progress.of(first + k)),
              this::answers);
      results.forEach(result -> solved.add(ending.apply(machines.get(solved.size()), result)));
      IntStream.range(first, solved.size()).forEach(progress::finish);
    }
    return solved;
  }

  private int together(List<Assignment> left, ToDoubleFunction<Assignment> room) {
    double taken = 0;
    int count = 0;
    for (Assignment machine : left) {
      taken +=
          Math.max(
              Math.max(1.0 / MOST_TOGETHER, room.applyAsDouble(machine)),
              machine.task.size() / (MOST_COPIES * (double) cluster.census().rows()));
      if (count > 0 && taken > 1) {
        break;
      }
      count++;
    }
    return count;
  }

  private List<List<?>> answers(List<Question> questions) {
    List<List<?>> byPartition = cluster.ask(new Together(questions));
    return IntStream.range(0, questions.size())
        .<List<?>>mapToObj(q -> byPartition.stream().map(answers -> answers.get(q)).toList())
        .toList();
  }

  private static Asker asker(Key key, Function<Question, List<?>> ask) {
    return new Asker() {
      @Override
      public Key key() {
        return key;
      }

      @SuppressWarnings("unchecked") // These are the answers of this very task.
      @Override
      public <A> List<A> ask(Cluster.Task<A> task) {
        return (List<A>) ask.apply(new Question(key, task));
      }
    };
  }
}
