package org.gramian.spark.internal;

import java.util.Arrays;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.storage.StorageLevel;
import org.gramian.InputException;
import org.gramian.data.internal.cluster.Cluster;
import org.gramian.data.internal.cluster.ClusterFit;
import org.gramian.data.internal.cluster.Job;
import org.gramian.data.internal.cluster.Partition;
import org.gramian.data.internal.cluster.Wire;
import org.gramian.internal.train.Task;

/**
 * The driver's way to the training rows. Every round is a job over the same cached partitions, so
 * the lineage never grows.
 */
public final class Partitions implements Cluster, AutoCloseable {
  private static final int WORRYING_REBUILDS = 3;
  private static final String HASH = "gramian_hash";
  private static final int SAMPLE = 1000;

  /** A partition's examples must fit in one array of bytes, and its shard in one executor. */
  private static final int MOST_ROWS = 250_000;

  private static final int MOST_BYTES = 256 << 20;

  /** With fewer rows, a task's start outweighs its work. */
  private static final int LEAST_ROWS = 100;

  private final JavaSparkContext context;
  private final ClusterFit<Row> fit;
  private final JavaRDD<Partition> cached;
  private final List<Partition.Census> censuses;
  private long exchanges;
  private long bytesSent;
  private long bytesReceived;

  private int rebuilds;

  private record Broadcasted(Broadcast<byte[]> broadcast) implements Shared {
    @Override
    public byte[] bytes() {
      return broadcast.value();
    }

    @Override
    public void close() {
      broadcast.destroy();
    }
  }

  /** Returns the bytes of the file of a model that is fitted to the data. */
  public static byte[] fit(Job<Row> job, Inputs inputs, Dataset<?> data) {
    try (Partitions partitions = new Partitions(job, inputs, data)) {
      byte[] file = partitions.fit.on(partitions, Log.LISTENER);
      Log.info(partitions.traffic());
      return file;
    }
  }

  private Partitions(Job<Row> job, Inputs inputs, Dataset<?> data) {
    context = JavaSparkContext.fromSparkContext(data.sparkSession().sparkContext());
    Column[] columns =
        job.columns().stream()
            .map(name -> functions.col("`" + name.replace("`", "``") + "`"))
            .toArray(Column[]::new);
    Dataset<Row> hashed = data.select(columns).withColumn(HASH, functions.xxhash64(columns));
    long rows = hashed.count();
    if (rows == 0) {
      throw new InputException("the data has no rows. Give it at least one.");
    }
    List<Row> sample = hashed.dropDuplicates(HASH).orderBy(HASH).takeAsList(SAMPLE);
    fit =
        new ClusterFit<>(
            job,
            inputs.columns().stream()
                .filter(name -> Inputs.holdsVectors(data.schema(), name))
                .toList(),
            sample);
    double mostRows =
        Math.min(
            MOST_ROWS,
            MOST_BYTES / sample.stream().mapToLong(inputs::bytes).average().orElseThrow());
    byte[] blueprintBytes = fit.blueprint();
    int cores = context.defaultParallelism();
    int count =
        (int)
            Math.min(
                Math.max(1, (double) rows / LEAST_ROWS),
                cores * Math.ceil((double) rows / cores / mostRows));
    // By their contents, so that a lost partition comes back with the same rows in the same random
    // order.
    cached =
        hashed
            .repartition(count, functions.col(HASH))
            .sortWithinPartitions(HASH)
            .toJavaRDD()
            .mapPartitionsWithIndex(
                (number, own) ->
                    List.of(
                            new Partition(
                                number,
                                job,
                                blueprintBytes,
                                own,
                                row -> row.getLong(row.size() - 1),
                                Log.LISTENER))
                        .iterator(),
                true)
            .persist(StorageLevel.MEMORY_AND_DISK());
    try {
      censuses =
          cached.map(partition -> Wire.bytes(partition.census())).collect().stream()
              .map(bytes -> Wire.message(bytes, Partition.Census.class))
              .toList();
    } catch (Exception e) { // Spark throws checked exceptions without declaring them.
      close();
      throw e;
    }
  }

  @Override
  public void rebuilding() {
    Log.info("A partition's residuals are being made again from the support vectors.");
    if (++rebuilds == WORRYING_REBUILDS) {
      Log.LISTENER.note(
          "Partitions keep losing their residuals, which slows the fit. Set spark.locality.wait=1h, and give the executors the memory to cache the rows.");
    }
  }

  @Override
  public List<Partition.Census> censuses() {
    return censuses;
  }

  @Override
  public <A> List<A> ask(Task task, Class<A> answer) {
    try (Shared sent = share(Wire.bytes(task))) {
      List<byte[]> answers = answers(sent).collect();
      exchanges++;
      bytesReceived += answers.stream().mapToLong(bytes -> bytes.length).sum();
      return answers.stream().map(bytes -> Wire.message(bytes, answer)).toList();
    }
  }

  @Override
  public double[][] sum(Task task) {
    try (Shared sent = share(Wire.bytes(task))) {
      double[][] sum =
          answers(sent)
              .map(bytes -> Wire.message(bytes, double[][].class))
              .treeReduce(Partitions::added);
      exchanges++;
      bytesReceived +=
          (long) censuses.size()
              * Double.BYTES
              * Arrays.stream(sum).mapToLong(row -> row.length).sum();
      return sum;
    }
  }

  private static double[][] added(double[][] sums, double[][] more) {
    for (int row = 0; row < sums.length; row++) {
      for (int k = 0; k < sums[row].length; k++) {
        sums[row][k] += more[row][k];
      }
    }
    return sums;
  }

  @Override
  public Shared share(byte[] bytes) {
    bytesSent += bytes.length;
    return new Broadcasted(context.broadcast(bytes));
  }

  private JavaRDD<byte[]> answers(Shared sent) {
    long[] fingerprints = censuses.stream().mapToLong(Partition.Census::fingerprint).toArray();
    return cached.map(
        partition -> {
          if (partition.fingerprint() != fingerprints[partition.number()]) {
            throw new InputException(
                "a lost partition came back with other rows. Checkpoint the data before the fit, if it is random or its files can change.");
          }
          return Wire.bytes(Wire.message(sent.bytes(), Task.class).run(partition));
        });
  }

  private String traffic() {
    return "The fit took "
        + exchanges
        + " rounds over "
        + censuses.size()
        + " partitions. The driver broadcast "
        + bytesSent
        + " bytes and was sent "
        + bytesReceived
        + ".";
  }

  @Override
  public void close() {
    cached.unpersist(false);
  }
}
