package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.store.ExampleFormat;
import org.gramian.internal.approximate.Estimate;
import org.gramian.internal.approximate.Landmarks;
import org.gramian.internal.approximate.Loss;
import org.gramian.internal.approximate.Newton;
import org.gramian.internal.approximate.Passes;
import org.gramian.internal.approximate.Probe;
import org.gramian.internal.approximate.RowPasses;
import org.gramian.internal.approximate.Totals;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Workers;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.train.Solved;
import org.gramian.kernel.Kernel;

/** Runs {@link Newton} on the driver, and its passes in the partitions. */
final class ApproximateRounds implements Rounds {
  private final Cluster partitions;
  private final double tolerance;
  private final Loss loss;
  private final Listener listener;
  private final List<Example> support;
  private final Landmarks<Example> landmarks;
  private final Cluster.Shared shared;

  /** Asks for this many different rows. A partition's are in random order. */
  private record Draw(int count) implements Cluster.Task {
    @Override
    public byte[] run(Partition partition) {
      return ExampleFormat.pack(partition.examples().stream().distinct().limit(count).toList());
    }
  }

  /** Asks for a pass: for the curvature at a rate above zero, and else for the totals. */
  private record Pass(Cluster.Shared landmarks, Partition.Share share, Probe probe, double rate)
      implements Cluster.Task {
    @Override
    public Serializable run(Partition partition) {
      try (Workers alone = new Workers(1)) {
        Optional<Kept> earlier = partition.take(Kept.class);
        Landmarks<Example> ready =
            earlier
                .map(Kept::landmarks)
                .orElseGet(
                    () ->
                        new Landmarks<>(
                            partition.kernel(), partition.unpack(landmarks.bytes()), alone));
        Partition.Part part =
            earlier
                .filter(own -> own.share.equals(share))
                .map(Kept::part)
                .orElseGet(() -> partition.part(share));
        partition.keep(new Kept(ready, share, part));
        Passes passes = new RowPasses<>(ready, part.examples(), part.problem(), alone);
        return rate > 0 ? passes.curvature(probe, rate) : passes.totals(probe);
      }
    }
  }

  private record Kept(Landmarks<Example> landmarks, Partition.Share share, Partition.Part part) {}

  ApproximateRounds(
      Cluster partitions,
      Preprocessing preprocessing,
      Kernel<Example> kernel,
      Options options,
      Loss loss,
      Run run) {
    int rank = options.get(Option.APPROXIMATE);
    this.tolerance = options.get(Option.TOLERANCE);
    this.loss = loss;
    this.listener = run.listener();
    this.partitions = partitions;
    // A few spare rows make up for a partition that is short.

    int each = (int) Math.ceil(1.1 * rank / partitions.censuses().size());
    this.support =
        partitions.ask(new Draw(each), byte[].class).stream()
            .flatMap(bytes -> ExampleFormat.unpack(bytes, preprocessing).stream())
            .distinct()
            .limit(rank)
            .toList();
    this.landmarks = new Landmarks<>(kernel, support, run.workers());
    this.shared = partitions.share(ExampleFormat.pack(support));
  }

  @Override
  public Solved solve(Partition.Share share, Problem outline) {
    double mean = Arrays.stream(outline.targets()).average().orElseThrow();
    Estimate estimate =
        new Newton(
                landmarks, new Remote(partitions, shared, share), loss, outline.sums(), tolerance)
            .solve(
                Estimate.constant(landmarks.size(), 1, mean),
                () -> Double.POSITIVE_INFINITY,
                listener::progress);
    Machine machine =
        new Machine(
            IntStream.range(0, landmarks.size()).toArray(),
            estimate.coefficients(landmarks),
            estimate.bias(landmarks));
    return Solved.of(machine, -estimate.dual(), estimate.gap(), estimate.outcome());
  }

  private record Remote(Cluster partitions, Cluster.Shared landmarks, Partition.Share share)
      implements Passes {
    @Override
    public Totals totals(Probe probe) {
      return partitions.ask(new Pass(landmarks, share, probe, 0), Totals.class).stream()
          .reduce(Totals::add)
          .orElseThrow();
    }

    @Override
    public double[][] curvature(Probe probe, double rate) {
      return partitions.sum(new Pass(landmarks, share, probe, rate));
    }
  }

  @Override
  public List<Example> support() {
    return support;
  }

  @Override
  public void close() {
    shared.close();
  }
}
