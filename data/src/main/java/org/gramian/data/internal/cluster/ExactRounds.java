package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.store.ExampleFormat;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Coordinator;
import org.gramian.internal.solver.Offer;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Round;
import org.gramian.internal.solver.Shard;
import org.gramian.internal.train.Solved;
import org.gramian.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/** Runs the {@link Coordinator} on the driver, and a {@link Shard} in each partition. */
final class ExactRounds implements Rounds {
  private static final int LEAST_OFFERED = 64;

  private final Cluster partitions;
  private final Preprocessing preprocessing;
  private final Kernel<Example> kernel;
  private final double tolerance;
  private final int mostRounds;
  private final Run run;
  private final Map<Example, Integer> places = new LinkedHashMap<>();

  private record Call(Partition.Share share, Round round, byte[] moved) implements Cluster.Task {
    @Override
    public Reply run(Partition partition) {
      return reply(partition, this);
    }
  }

  /** It has no offer if the partition has lost track. */
  private record Reply(@Nullable Offer offer, byte[] examples) implements Serializable {}

  private record Kept(Partition.Share share, Shard<Example> shard) {}

  ExactRounds(
      Cluster partitions,
      Preprocessing preprocessing,
      Kernel<Example> kernel,
      Options options,
      int mostRounds,
      Run run) {
    this.preprocessing = preprocessing;
    this.kernel = kernel;
    this.tolerance = options.get(Option.TOLERANCE);
    this.mostRounds = mostRounds;
    this.partitions = partitions;
    this.run = run;
  }

  @Override
  public Solved solve(Partition.Share share, Problem outline) {
    // A larger working set needs fewer rounds, but the executors wait while the driver solves it.
    int size = (int) Math.max(2000, Math.min(8 * Math.sqrt((double) partitions.rows()), 10_000));
    Coordinator.Settings settings =
        new Coordinator.Settings(
            outline.epsilon(),
            tolerance,
            Math.max(LEAST_OFFERED, size / partitions.censuses().size()),
            mostRounds);
    Coordinator.Result<Example> result =
        new Coordinator<>(
                kernel,
                (round, moved) -> advance(new Call(share, round, ExampleFormat.pack(moved))),
                settings,
                run)
            .solve(run.listener()::progress);
    SortedMap<Integer, Double> terms = new TreeMap<>();
    for (int k = 0; k < result.support().size(); k++) {
      terms.merge(
          places.computeIfAbsent(result.support().get(k), example -> places.size()),
          result.coefficients()[k],
          Double::sum);
    }
    return Solved.of(
        Machine.of(terms, result.bias()), result.objective(), result.gap(), result.outcome());
  }

  private Optional<List<Shard.Offered<Example>>> advance(Call call) {
    List<Shard.Offered<Example>> offers = new ArrayList<>();
    for (Reply reply : partitions.ask(call, Reply.class)) {
      if (reply.offer == null) {
        partitions.rebuilding();
        return Optional.empty();
      }
      offers.add(
          new Shard.Offered<>(reply.offer, ExampleFormat.unpack(reply.examples, preprocessing)));
    }
    return Optional.of(offers);
  }

  private static Reply reply(Partition partition, Call call) {
    Optional<Shard<Example>> following =
        partition
            .take(Kept.class)
            .filter(kept -> kept.share.equals(call.share))
            .map(Kept::shard)
            .filter(shard -> shard.follows(call.round));
    if (following.isEmpty() && !call.round.complete()) {
      return new Reply(null, new byte[0]);
    }
    Shard<Example> shard =
        following.orElseGet(
            () -> {
              Partition.Part part = partition.part(call.share);
              return new Shard<>(
                  partition.number(),
                  partition.kernel(),
                  part.examples(),
                  part.problem(),
                  call.round);
            });
    Shard.Offered<Example> offered = shard.advance(call.round, partition.unpack(call.moved));
    partition.keep(new Kept(call.share, shard));
    return new Reply(offered.offer(), ExampleFormat.pack(offered.examples()));
  }

  @Override
  public List<Example> support() {
    return List.copyOf(places.keySet());
  }
}
