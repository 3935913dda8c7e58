package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.store.Pack;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Coordinator;
import org.gramian.internal.solver.Offer;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Round;
import org.gramian.internal.solver.Shard;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Task;
import org.gramian.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Coordinator} for each machine on the driver, and its {@link Shard}s in the
 * partitions. The machines share one list of support vectors.
 */
final class ExactRounds {
  private static final int LEAST_OFFERED = 64;

  /** The examples of one round's offers may take so many bytes. */
  private static final double ROUND_BYTES = 100e6;

  private final Cluster cluster;
  private final Rounds rounds;
  private final Syllabus syllabus;
  private final int fields;
  private final int mostRounds;
  private final Run run;
  private final List<Example> support = new ArrayList<>();
  private final Map<Example, Integer> places = new HashMap<>();

  /** What a later solve under another kernel can start from. */
  private final IdentityHashMap<Solved, Coordinator.Result<Example>> results =
      new IdentityHashMap<>();

  private record Call(
      Rounds.Key key, Syllabus syllabus, Share share, String kernel, Round round, byte[] moved)
      implements Cluster.Task<Reply> {
    @Override
    public Reply run(Partition partition) {
      Optional<Shard<Example>> following =
          partition.<Shard<Example>>take(key).filter(shard -> shard.follows(round));
      if (following.isEmpty() && !round.complete()) {
        return new Reply(null, new byte[0]);
      }
      Shard<Example> shard =
          following.orElseGet(
              () -> {
                Backends.expectLargeFit();
                List<Example> all =
                    partition.kept(
                        Example.class, () -> partition.batches().flatMap(List::stream).toList());
                Problem problem = partition.problem(syllabus, share);
                return new Shard<>(
                    partition.number(),
                    partition.kernel(kernel),
                    Fold.select(all, problem.examples()),
                    problem,
                    round);
              });
      Shard.Offered<Example> offered = shard.advance(round, partition.unpack(moved));
      partition.keep(key, shard);
      return new Reply(offered.offer(), Pack.bytes(offered.examples()));
    }
  }

  /** It has no offer if the partition has lost track. */
  private record Reply(@Nullable Offer offer, byte[] examples) implements Serializable {}

  ExactRounds(Cluster cluster, Syllabus syllabus, int fields, int mostRounds, Run run) {
    this.cluster = cluster;
    this.rounds = new Rounds(cluster, run);
    this.syllabus = syllabus;
    this.fields = fields;
    this.mostRounds = mostRounds;
    this.run = run;
  }

  /**
   * A larger working set needs fewer rounds and fewer moves, but the executors wait while the
   * driver solves it.
   */
  private static int workingSet(Task task) {
    return (int) Math.max(2000, Math.min(18 * Math.sqrt(task.size()), 30_000));
  }

  /** Takes the solutions to start from, which it returned for the same machines, or none. */
  List<Solved> solve(
      List<Rounds.Assignment> machines,
      Kernel<Example> kernel,
      List<Solved> starts,
      double tolerance,
      Listener listener) {
    double rowBytes = (double) cluster.census().bytes / (double) cluster.census().rows();
    long cache = run.cacheBudget() / run.workers().threads();
    String text = kernel.toString();
    List<Optional<Coordinator.Result<Example>>> earlier =
        IntStream.range(0, machines.size())
            .mapToObj(
                m ->
                    starts.isEmpty()
                        ? Optional.<Coordinator.Result<Example>>empty()
                        : Optional.ofNullable(results.get(starts.get(m))))
            .toList();
    results.values().retainAll(earlier.stream().flatMap(Optional::stream).toList());
    return rounds.solve(
        machines,
        machine ->
            Math.min(machine.task().size(), workingSet(machine.task())) * rowBytes / ROUND_BYTES,
        listener,
        (m, asker, observer) -> {
          Task task = machines.get(m).task();
          Problem outline = task.problem().get();
          int size = workingSet(task);
          Coordinator.Settings settings =
              new Coordinator.Settings(
                  outline.epsilon(),
                  outline.sums(),
                  tolerance,
                  Math.max(LEAST_OFFERED, size / cluster.partitions()),
                  (double) size / task.size(),
                  mostRounds,
                  cache);
          return new Coordinator<>(
                  kernel,
                  (round, moved) ->
                      advance(
                          asker,
                          new Call(
                              asker.key(),
                              syllabus,
                              machines.get(m).share(),
                              text,
                              round,
                              Pack.bytes(moved))),
                  settings,
                  earlier.get(m),
                  run)
              .solve(observer);
        },
        this::solved);
  }

  private Solved solved(Rounds.Assignment machine, Coordinator.Result<Example> result) {
    SortedMap<Integer, Double> terms = new TreeMap<>();
    for (int k = 0; k < result.support().size(); k++) {
      terms.merge(
          places.computeIfAbsent(
              result.support().get(k),
              example -> {
                support.add(example);
                return places.size();
              }),
          result.coefficients()[k],
          Double::sum);
    }
    Solved solved = Solved.of(machine.task(), Machine.of(terms, result.bias()), result);
    results.put(solved, result);
    return solved;
  }

  private Optional<List<Shard.Offered<Example>>> advance(Rounds.Asker asker, Call call) {
    List<Shard.Offered<Example>> offers = new ArrayList<>();
    for (Reply reply : asker.ask(call)) {
      if (reply.offer == null) {
        // A change of precision makes all start anew, and is no loss.
        if (!call.round.inDouble()) {
          cluster.rebuilding();
        }
        return Optional.empty();
      }
      offers.add(new Shard.Offered<>(reply.offer, new Pack(reply.examples).examples(fields)));
    }
    return Optional.of(offers);
  }

  /** Returns the examples that the machines refer to. The list grows with each solve. */
  List<Example> support() {
    return Collections.unmodifiableList(support);
  }
}
