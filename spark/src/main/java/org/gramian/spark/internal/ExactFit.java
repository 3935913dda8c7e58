package org.gramian.spark.internal;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.store.ExampleFormat;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Coordinator;
import org.gramian.internal.solver.Offer;
import org.gramian.internal.solver.Round;
import org.gramian.internal.solver.Shard;
import org.gramian.internal.train.Solved;
import org.jspecify.annotations.Nullable;

/** Runs the {@link Coordinator} on the driver, and a {@link Shard} in each partition. */
final class ExactFit implements Distributed {
  private static final int LEAST_OFFERED = 64;

  private static final int WORRYING_REBUILDS = 3;

  private final Job job;
  private final Partitions partitions;
  private final Run run;
  private final Map<Example, Integer> places = new LinkedHashMap<>();

  private int rebuilds;

  private record Call(Partition.Contest contest, Round round, byte[] moved)
      implements Serializable {}

  /** It has no offer if the partition has lost track. */
  private record Reply(@Nullable Offer offer, byte[] examples) implements Serializable {}

  private record Kept(Partition.Contest contest, Shard<Example> shard) {}

  ExactFit(Job job, Partitions partitions, Run run) {
    this.job = job;
    this.partitions = partitions;
    this.run = run;
  }

  @Override
  public Solved solve(Partition.Contest contest) {
    // A larger working set needs fewer rounds, but the executors wait while the driver solves it.
    int size = (int) Math.max(2000, Math.min(8 * Math.sqrt((double) partitions.rows()), 10_000));
    Coordinator.Settings settings =
        new Coordinator.Settings(
            contest.epsilon(),
            job.tolerance(),
            Math.max(LEAST_OFFERED, size / partitions.censuses().size()),
            job.mostRounds());
    Coordinator.Result<Example> result =
        new Coordinator<>(
                partitions.blueprint().expansion().kernel(),
                (round, moved) -> advance(new Call(contest, round, ExampleFormat.pack(moved))),
                settings,
                run)
            .solve(Log.LISTENER::progress);
    SortedMap<Integer, Double> terms = new TreeMap<>();
    for (int k = 0; k < result.support().size(); k++) {
      terms.merge(
          places.computeIfAbsent(result.support().get(k), example -> places.size()),
          result.coefficients()[k],
          Double::sum);
    }
    Machine machine =
        new Machine(
            terms.keySet().stream().mapToInt(place -> place).toArray(),
            terms.values().stream().mapToDouble(beta -> beta).toArray(),
            result.bias());
    return Solved.of(machine, result.objective(), result.gap(), result.outcome());
  }

  private Optional<List<Shard.Offered<Example>>> advance(Call call) {
    List<Shard.Offered<Example>> offers = new ArrayList<>();
    for (Reply reply : partitions.ask(call, Call.class, ExactFit::reply, Reply.class)) {
      if (reply.offer == null) {
        Log.info("A partition's residuals are being made again from the support vectors.");
        if (++rebuilds == WORRYING_REBUILDS) {
          Log.LISTENER.note(
              "Partitions keep losing their residuals, which slows the fit. Set spark.locality.wait=1h, and give the executors the memory to cache the rows.");
        }
        return Optional.empty();
      }
      offers.add(new Shard.Offered<>(reply.offer, partitions.unpack(reply.examples)));
    }
    return Optional.of(offers);
  }

  private static Reply reply(Partition partition, Call call) {
    Optional<Shard<Example>> following =
        partition
            .take(Kept.class)
            .filter(kept -> kept.contest.equals(call.contest))
            .map(Kept::shard)
            .filter(shard -> shard.follows(call.round));
    if (following.isEmpty() && !call.round.complete()) {
      return new Reply(null, new byte[0]);
    }
    Shard<Example> shard =
        following.orElseGet(
            () -> {
              Partition.Part part = partition.part(call.contest);
              return new Shard<>(
                  partition.number(),
                  partition.kernel(),
                  part.examples(),
                  part.problem(),
                  call.round);
            });
    Shard.Offered<Example> offered = shard.advance(call.round, partition.unpack(call.moved));
    partition.keep(new Kept(call.contest, shard));
    return new Reply(offered.offer(), ExampleFormat.pack(offered.examples()));
  }

  @Override
  public List<Example> support() {
    return List.copyOf(places.keySet());
  }

  @Override
  public Origin origin() {
    return Origin.FREE;
  }
}
