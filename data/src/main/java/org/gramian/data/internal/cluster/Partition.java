package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.store.ExampleFormat;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.Lesson;
import org.gramian.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * One partition's rows as examples, which the cluster caches. What a fit keeps beside them is
 * transient: it is lost with an executor, and then made again.
 */
public final class Partition implements Serializable {
  private static final long serialVersionUID = 1L;

  /** One against one, these need 4,950 machines, which are fitted in turn. */
  static final int MOST_CLASSES = 100;

  private static final int BATCH = 1024;

  private final int number;
  private final Job<?> job;
  private final byte[] blueprint;
  private final byte[] packed;
  private final String[] labels;
  private final double[] targets;
  private final double[] weights;
  private final long fingerprint;
  private transient @Nullable Opened opened;
  private transient @Nullable Object kept;

  private record Opened(ModelParts blueprint, List<Example> examples) {}

  /**
   * What the driver must know of a partition.
   *
   * @param fingerprint changes if the rows do
   * @param targets the sum of each row's target times its weight
   */
  public record Census(
      long rows, long fingerprint, List<String> classes, double weights, double targets)
      implements Serializable {}

  /** The rows of one machine, and their problem. */
  record Part(List<Example> examples, Problem problem) {}

  /** One machine of a model with these sorted classes, or of a regression without any. */
  record Share(List<String> classes, int machine, double c) implements Serializable {}

  /** Takes the file from {@link ClusterFit#blueprint}, and a hash of each row. */
  public <R> Partition(
      int number,
      Job<R> job,
      byte[] blueprint,
      Iterator<R> rows,
      ToLongFunction<R> hash,
      Listener listener) {
    Preprocessing preprocessing = Wire.model(blueprint).preprocessing();
    DataFrame<R> frame = job.frame();
    Remarks remarks = new Remarks();
    List<Example> examples = new ArrayList<>();
    List<Outcomes.Outcome> outcomes = new ArrayList<>();
    List<R> batch = new ArrayList<>();
    Outcomes<R> reader = new Outcomes<>(job);
    long hashes = 0;
    while (rows.hasNext()) {
      R row = rows.next();
      hashes = 31 * hashes + hash.applyAsLong(row);
      frame
          .reading(row, () -> reader.of(row))
          .ifPresent(
              outcome -> {
                outcomes.add(outcome);
                batch.add(row);
              });
      if (batch.size() == BATCH || !rows.hasNext()) {
        examples.addAll(frame.encode(batch, frame.table(batch), preprocessing, remarks));
        batch.clear();
      }
    }
    remarks.report(listener);
    this.number = number;
    this.job = job;
    this.blueprint = blueprint;
    this.packed = ExampleFormat.pack(examples);
    this.labels = outcomes.stream().map(Outcomes.Outcome::label).toArray(String[]::new);
    this.targets = outcomes.stream().mapToDouble(Outcomes.Outcome::target).toArray();
    this.weights = outcomes.stream().mapToDouble(Outcomes.Outcome::weight).toArray();
    this.fingerprint = hashes;
  }

  public int number() {
    return number;
  }

  public long fingerprint() {
    return fingerprint;
  }

  public Census census() {
    return new Census(
        labels.length,
        fingerprint,
        Arrays.stream(labels).distinct().limit(MOST_CLASSES + 1).toList(),
        Arrays.stream(weights).sum(),
        Dense.dot(weights, targets));
  }

  private synchronized Opened opened() {
    if (opened == null) {
      ModelParts model = Wire.model(blueprint);
      opened = new Opened(model, ExampleFormat.unpack(packed, model.preprocessing()));
    }
    return opened;
  }

  Kernel<Example> kernel() {
    return opened().blueprint.expansion().kernel();
  }

  List<Example> unpack(byte[] examples) {
    return ExampleFormat.unpack(examples, opened().blueprint.preprocessing());
  }

  List<Example> examples() {
    return opened().examples;
  }

  /** As everywhere in Spark, the later of two classes is the positive one. */
  static Lesson lesson(
      List<String> classes,
      List<String> labels,
      double[] targets,
      double[] weights,
      Options options) {
    Map<String, Integer> places = new HashMap<>();
    classes.forEach(label -> places.put(label, places.size()));
    return classes.isEmpty()
        ? Lesson.of(targets, weights)
        : Lesson.of(
            new Classes<>(
                IntStream.range(0, classes.size()).boxed().toList(),
                labels.stream().map(places::get).toList(),
                weights,
                classes.size() == 2 ? options.with(Option.POSITIVE, 1) : options));
  }

  Part part(Share share) {
    Options options = job.options().with(Option.C, share.c);
    Problem problem =
        job.learner()
            .tasks(lesson(share.classes, List.of(labels), targets, weights, options), options)
            .list()
            .get(share.machine)
            .problem()
            .get();
    return new Part(
        Arrays.stream(problem.examples()).mapToObj(examples()::get).toList(),
        new Problem(
            IntStream.range(0, problem.size()).toArray(),
            problem.targets(),
            problem.lower(),
            problem.upper(),
            problem.epsilon()));
  }

  /**
   * Hands over what was last kept, and forgets it, so that a task that dies leaves nothing half
   * changed.
   */
  synchronized <S> Optional<S> take(Class<S> type) {
    Optional<S> state = Optional.ofNullable(kept).filter(type::isInstance).map(type::cast);
    kept = null;
    return state;
  }

  synchronized void keep(Object state) {
    kept = state;
  }
}
