package org.gramian.spark.internal;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.spark.sql.Row;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.store.ExampleFormat;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Header;
import org.gramian.internal.linear.Dense;
import org.gramian.internal.solver.Problem;
import org.gramian.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * One partition's rows as examples, which Spark caches. What a fit keeps beside them is transient:
 * it is lost with an executor, and then made again.
 */
final class Partition implements Serializable {
  private static final long serialVersionUID = 1L;

  /** One against one, these need 4,950 machines, which are fitted in turn. */
  static final int MOST_CLASSES = 100;

  private final int number;
  private final byte[] blueprint;
  private final byte[] packed;
  private final String[] labels;
  private final double[] targets;
  private final double[] costs;
  private final long fingerprint;
  private transient @Nullable Opened opened;
  private transient @Nullable Object kept;

  private record Opened(ModelParts blueprint, List<Example> examples) {}

  /**
   * What the driver must know of a partition.
   *
   * @param fingerprint changes if the rows do
   * @param costs the sum of C times each row's weight
   * @param targets the sum of each row's target times that cost
   */
  record Census(long rows, long fingerprint, List<String> classes, double costs, double targets)
      implements Serializable {}

  /** The rows of one machine, and their problem. */
  record Part(List<Example> examples, Problem problem) {}

  /** One machine: a regression, or one class against another. */
  record Contest(String positive, String negative, double epsilon) implements Serializable {}

  /** Reads rows whose last column is a hash of the others. */
  Partition(int number, Job job, byte[] blueprint, Iterator<Row> rows) {
    ModelParts model = Wire.model(blueprint);
    Inputs inputs = job.inputs();
    Header header = inputs.header();
    Preprocessing.Encoder encoder = model.preprocessing().in(header);
    Remarks remarks = new Remarks();
    List<Example> examples = new ArrayList<>();
    List<Outcomes.Outcome> outcomes = new ArrayList<>();
    Outcomes reader = new Outcomes(job);
    long hashes = 0;
    while (rows.hasNext()) {
      Row row = rows.next();
      hashes = 31 * hashes + row.getLong(row.size() - 1);
      Optional<Outcomes.Outcome> outcome = inputs.reading(row, () -> reader.of(row));
      if (outcome.isPresent()) {
        outcomes.add(outcome.get());
        examples.add(inputs.reading(row, () -> encoder.encode(inputs.row(header, row), remarks)));
      }
    }
    remarks.report(Log.LISTENER);
    this.number = number;
    this.blueprint = blueprint;
    this.packed = ExampleFormat.pack(examples);
    this.labels = outcomes.stream().map(Outcomes.Outcome::label).toArray(String[]::new);
    this.targets = outcomes.stream().mapToDouble(Outcomes.Outcome::target).toArray();
    this.costs = outcomes.stream().mapToDouble(Outcomes.Outcome::cost).toArray();
    this.fingerprint = hashes;
  }

  int number() {
    return number;
  }

  long fingerprint() {
    return fingerprint;
  }

  Census census() {
    return new Census(
        labels.length,
        fingerprint,
        Arrays.stream(labels).distinct().limit(MOST_CLASSES + 1).toList(),
        Arrays.stream(costs).sum(),
        Dense.dot(costs, targets));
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

  /** Returns the places of the rows that take part in a contest. */
  private int[] places(Contest contest) {
    return IntStream.range(0, labels.length)
        .filter(row -> labels[row].equals(contest.positive) || labels[row].equals(contest.negative))
        .toArray();
  }

  Part part(Contest contest) {
    int[] places = places(contest);
    boolean regression = contest.positive.equals(contest.negative);
    double[] own =
        Arrays.stream(places)
            .mapToDouble(
                row -> regression ? targets[row] : labels[row].equals(contest.positive) ? 1 : -1)
            .toArray();
    double[] lower = new double[places.length];
    double[] upper = new double[places.length];
    for (int k = 0; k < places.length; k++) {
      lower[k] = regression || own[k] < 0 ? -costs[places[k]] : 0;
      upper[k] = regression || own[k] > 0 ? costs[places[k]] : 0;
    }
    return new Part(
        Arrays.stream(places).mapToObj(examples()::get).toList(),
        new Problem(
            IntStream.range(0, places.length).toArray(), own, lower, upper, contest.epsilon));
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
