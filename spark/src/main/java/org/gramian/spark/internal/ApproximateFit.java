package org.gramian.spark.internal;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.spark.broadcast.Broadcast;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.store.ExampleFormat;
import org.gramian.internal.approximate.Estimate;
import org.gramian.internal.approximate.Landmarks;
import org.gramian.internal.approximate.Loss;
import org.gramian.internal.approximate.Newton;
import org.gramian.internal.approximate.Passes;
import org.gramian.internal.approximate.Probe;
import org.gramian.internal.approximate.RowPasses;
import org.gramian.internal.approximate.Totals;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Workers;
import org.gramian.internal.train.Solved;

/** Runs {@link Newton} on the driver, and its passes in the partitions. */
final class ApproximateFit implements Distributed {
  private final Job job;
  private final Partitions partitions;
  private final List<Example> support;
  private final Landmarks<Example> landmarks;
  private final Broadcast<byte[]> shared;

  private record Call(Partition.Contest contest, Probe probe, double share)
      implements Serializable {}

  private record Kept(
      Landmarks<Example> landmarks, Partition.Contest contest, Partition.Part part) {}

  ApproximateFit(Job job, Partitions partitions, Run run) {
    this.job = job;
    this.partitions = partitions;
    // A partition's rows are in random order. A few spare ones make up for a partition that is
    // short.
    int each = (int) Math.ceil(1.1 * job.rank() / partitions.censuses().size());
    this.support =
        partitions
            .ask(
                each,
                Integer.class,
                (partition, count) ->
                    ExampleFormat.pack(
                        partition.examples().stream().distinct().limit(count).toList()),
                byte[].class)
            .stream()
            .flatMap(bytes -> partitions.unpack(bytes).stream())
            .distinct()
            .limit(job.rank())
            .toList();
    this.landmarks =
        new Landmarks<>(partitions.blueprint().expansion().kernel(), support, 0, run.workers());
    this.shared = partitions.share(ExampleFormat.pack(support));
  }

  @Override
  public Solved solve(Partition.Contest contest) {
    double mean =
        partitions.censuses().stream().mapToDouble(Partition.Census::targets).sum()
            / partitions.censuses().stream().mapToDouble(Partition.Census::costs).sum();
    Estimate estimate =
        new Newton(landmarks, new Remote(partitions, shared, contest), Loss.HINGE, job.tolerance())
            .solve(
                Estimate.constant(landmarks.size(), mean),
                () -> Double.POSITIVE_INFINITY,
                Log.LISTENER::progress);
    Machine machine =
        new Machine(
            IntStream.range(0, landmarks.size()).toArray(),
            estimate.coefficients(landmarks),
            estimate.bias());
    return Solved.of(machine, -estimate.dual(), estimate.gap(), estimate.outcome());
  }

  private record Remote(
      Partitions partitions, Broadcast<byte[]> landmarks, Partition.Contest contest)
      implements Passes {
    @Override
    public Totals totals(Probe probe) {
      return partitions
          .ask(new Call(contest, probe, 0), Call.class, task(landmarks, false), Totals.class)
          .stream()
          .reduce(Totals::add)
          .orElseThrow();
    }

    @Override
    public double[][] curvature(Probe probe, double share) {
      return partitions.sum(new Call(contest, probe, share), Call.class, task(landmarks, true));
    }
  }

  private static Partitions.Task<Call> task(Broadcast<byte[]> shared, boolean curvature) {
    return (partition, call) -> {
      try (Workers alone = new Workers(1)) {
        Optional<Kept> earlier = partition.take(Kept.class);
        Kept kept =
            earlier
                .filter(own -> own.contest.equals(call.contest))
                .orElseGet(
                    () ->
                        new Kept(
                            earlier
                                .map(Kept::landmarks)
                                .orElseGet(
                                    () ->
                                        new Landmarks<>(
                                            partition.kernel(),
                                            partition.unpack(shared.value()),
                                            partition.examples().size(),
                                            alone)),
                            call.contest,
                            partition.part(call.contest)));
        partition.keep(kept);
        Passes passes =
            new RowPasses<>(kept.landmarks, kept.part.examples(), kept.part.problem(), alone);
        return curvature ? passes.curvature(call.probe, call.share) : passes.totals(call.probe);
      }
    };
  }

  @Override
  public List<Example> support() {
    return support;
  }

  @Override
  public Origin origin() {
    return Origin.FIXED;
  }

  @Override
  public void close() {
    shared.destroy();
  }
}
