package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Listener;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.fit.Features;
import org.gramian.data.internal.store.Pack;
import org.gramian.internal.approximate.Focus;
import org.gramian.internal.approximate.Landmarks;
import org.gramian.internal.approximate.Loss;
import org.gramian.internal.approximate.Passes;
import org.gramian.internal.approximate.Probe;
import org.gramian.internal.approximate.RowBlocks;
import org.gramian.internal.approximate.RowPasses;
import org.gramian.internal.approximate.Totals;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Workers;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Span;
import org.gramian.internal.train.Task;

/** Solves machines in a {@link Span} on the driver, with their passes in the partitions. */
final class ApproximateRounds {
  private final Cluster cluster;
  private final Rounds rounds;
  private final Syllabus syllabus;
  private final Span<Example> span;
  private final String kernel;
  private final int fields;
  private final long budget;
  private final Run run;
  private final Lazy<Cluster.Shared> landmarks;

  /** What is asked of one machine's passes. */
  private interface Pass<A> extends Serializable {
    A run(Passes<Example> passes);
  }

  private record Call<A>(
      Rounds.Key key,
      Syllabus syllabus,
      Share share,
      String kernel,
      Cluster.Shared landmarks,
      Pass<A> pass)
      implements Cluster.Task<A> {
    @Override
    public A run(Partition partition) {
      Passes<Example> passes =
          partition
              .<Passes<Example>>take(key)
              .orElseGet(
                  () -> {
                    Backends.expectPasses();
                    return new RowPasses<>(
                        partition.kept(
                            Landmarks.class,
                            () ->
                                new Landmarks<>(
                                    partition.kernel(kernel), partition.unpack(landmarks.bytes()))),
                        partition.blocks(syllabus, share),
                        partition.number(),
                        new Workers(1));
                  });
      A answer = pass.run(passes);
      partition.keep(key, passes);
      return answer;
    }
  }

  /** The rows that were drawn for a Hessian. */
  private record Drawn(byte[] examples, int[] sides, double[] weights) implements Serializable {
    Drawn(List<Passes.Curved<Example>> rows) {
      this(
          Pack.bytes(rows.stream().map(Passes.Curved::example).toList()),
          rows.stream().mapToInt(Passes.Curved::side).toArray(),
          rows.stream().mapToDouble(Passes.Curved::weight).toArray());
    }
  }

  /** Draws the landmarks from the sample. */
  ApproximateRounds(Cluster cluster, Outline outline, Features.Encoded sample, Loss loss, Run run) {
    this.cluster = cluster;
    this.rounds = new Rounds(cluster, run);
    this.syllabus = outline.syllabus();
    this.budget = run.cacheBudget();
    this.span =
        new Span<>(
            sample.kernel().given(), sample.examples(), loss, outline.options(), budget, run);
    this.kernel = sample.kernel().given().toString();
    this.fields = sample.preprocessing().fields().size();
    this.run = run;
    this.landmarks = new Lazy<>(() -> cluster.share(Pack.bytes(span.examples())));
  }

  List<Example> landmarks() {
    return span.examples();
  }

  /** Takes the machine over the landmarks that each starts from. */
  List<Solved> solve(
      List<Rounds.Assignment> machines, IntFunction<Optional<Machine>> earlier, Listener listener) {
    if (cluster.atHand().isPresent()) {
      return span.solve(
          machines.stream().map(Rounds.Assignment::task).toList(),
          earlier,
          atHand(cluster.atHand().get(), machines),
          listener);
    }
    return rounds.solve(
        machines,
        machine -> (double) span.bytes() / (double) budget,
        listener,
        (m, asker, observer) -> {
          Task task = machines.get(m).task();
          return span.solve(
              task,
              remote(asker, machines.get(m).share()),
              span.start(task, earlier.apply(m)),
              run::secondsLeft,
              observer);
        },
        (machine, solved) -> solved);
  }

  private Span.Rows<Example> atHand(Partition partition, List<Rounds.Assignment> machines) {
    return new Span.Rows<>() {
      @Override
      public long count() {
        return cluster.census().rows();
      }

      @Override
      public Stream<List<Example>> batches() {
        return partition.batches();
      }

      @Override
      public Problem problem(int task) {
        return partition.problem(syllabus, machines.get(task).share());
      }

      @Override
      public RowBlocks<Example> blocks(int task) {
        return partition.blocks(syllabus, machines.get(task).share());
      }
    };
  }

  private Passes<Example> remote(Rounds.Asker asker, Share share) {
    return new Passes<>() {
      private <A> Stream<A> ask(Pass<A> pass) {
        return asker
            .ask(new Call<>(asker.key(), syllabus, share, kernel, landmarks.get(), pass))
            .stream();
      }

      @Override
      public Totals totals(Focus focus, Probe probe) {
        return ask(passes -> passes.totals(focus, probe)).reduce(Totals::add).orElseThrow();
      }

      @Override
      public Rest rest(Focus.Near focus) {
        return ask(passes -> passes.rest(focus)).reduce(Rest::add).orElseThrow();
      }

      @Override
      public List<Curved<Example>> curved(Focus focus, Probe probe, double rate) {
        return ask(passes -> new Drawn(passes.curved(focus, probe, rate)))
            .flatMap(
                drawn -> {
                  List<Example> examples = new Pack(drawn.examples).examples(fields);
                  return IntStream.range(0, examples.size())
                      .mapToObj(
                          k -> new Curved<>(examples.get(k), drawn.sides[k], drawn.weights[k]));
                })
            .toList();
      }
    };
  }
}
