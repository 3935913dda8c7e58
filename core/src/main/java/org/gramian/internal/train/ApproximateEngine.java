package org.gramian.internal.train;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.gramian.Listener;
import org.gramian.internal.approximate.RowBlocks;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.run.Workers;
import org.gramian.internal.solver.Problem;

/** Solves tasks over examples in memory in the {@link Span} of a few of them. */
public final class ApproximateEngine<T> implements Engine {
  private final List<T> examples;
  private final Span<T> span;
  private final Workers workers;
  private final IntFunction<Optional<Machine>> earlier;

  /** Takes what finds, for some landmarks, the machine over them that each task starts from. */
  public ApproximateEngine(
      Workspace<T> space, Function<List<T>, IntFunction<Optional<Machine>>> starts) {
    this.examples = space.examples();
    this.workers = space.run().workers();
    this.span =
        new Span<>(
            space.kernel(),
            examples,
            space.typical().loss(),
            space.options(),
            space.budget().get(),
            space.run());
    this.earlier = starts.apply(span.examples());
  }

  @Override
  public List<Solved> solve(List<Task> tasks, Listener listener) {
    return span.solve(
        tasks,
        earlier,
        new Span.Rows<>() {
          @Override
          public long count() {
            return examples.size();
          }

          @Override
          public Stream<List<T>> batches() {
            return Stream.of(examples);
          }

          @Override
          public Problem problem(int task) {
            return tasks.get(task).problem().get();
          }

          @Override
          public RowBlocks<T> blocks(int task) {
            return RowBlocks.of(examples, problem(task));
          }
        },
        listener);
  }

  @Override
  public double[] values(Machine machine, int[] rows) {
    double[] sums =
        span.landmarks()
            .sums(
                machine.coefficients(),
                Arrays.stream(rows).mapToObj(examples::get).toList(),
                workers);
    return Arrays.stream(sums).map(sum -> sum + machine.bias()).toArray();
  }
}
