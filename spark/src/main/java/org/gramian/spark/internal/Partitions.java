package org.gramian.spark.internal;

import java.io.Serializable;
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
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.store.ExampleFormat;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.linear.Dense;

/**
 * The driver's way to the training rows. Every round is a job over the same cached partitions, so
 * the lineage never grows.
 */
final class Partitions implements AutoCloseable {
  private static final String HASH = "gramian_hash";
  private static final int SAMPLE = 1000;

  /** A partition's examples must fit in one array of bytes, and its shard in one executor. */
  private static final int MOST_ROWS = 250_000;

  private static final int MOST_BYTES = 256 << 20;

  /** With fewer rows, a task's start outweighs its work. */
  private static final int LEAST_ROWS = 100;

  private final JavaSparkContext context;
  private final ModelParts blueprint;
  private final JavaRDD<Partition> cached;
  private final List<Partition.Census> censuses;
  private long exchanges;
  private long bytesSent;
  private long bytesReceived;

  /** What each partition does with a message. */
  @FunctionalInterface
  interface Task<M> extends Serializable {
    Serializable run(Partition partition, M message);
  }

  Partitions(Job job, Dataset<?> data) {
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
    blueprint = Blueprint.of(job, data.schema(), sample);
    double mostRows =
        Math.min(
            MOST_ROWS,
            MOST_BYTES / sample.stream().mapToLong(job.inputs()::bytes).average().orElseThrow());
    byte[] blueprintBytes = Wire.modelBytes(blueprint);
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
                    List.of(new Partition(number, job, blueprintBytes, own)).iterator(),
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

  ModelParts blueprint() {
    return blueprint;
  }

  List<Partition.Census> censuses() {
    return censuses;
  }

  long rows() {
    return censuses.stream().mapToLong(Partition.Census::rows).sum();
  }

  List<Example> unpack(byte[] examples) {
    return ExampleFormat.unpack(examples, blueprint.preprocessing());
  }

  /** Sends a message to all partitions, and returns their answers in their order. */
  <M extends Serializable, A> List<A> ask(M message, Class<M> type, Task<M> task, Class<A> answer) {
    Broadcast<byte[]> sent = share(Wire.bytes(message));
    try {
      List<byte[]> answers = answers(sent, type, task).collect();
      exchanges++;
      bytesReceived += answers.stream().mapToLong(bytes -> bytes.length).sum();
      return answers.stream().map(bytes -> Wire.message(bytes, answer)).toList();
    } finally {
      sent.destroy();
    }
  }

  /** Does the same for answers that are rows of numbers, and adds those up on the way. */
  <M extends Serializable> double[][] sum(M message, Class<M> type, Task<M> task) {
    Broadcast<byte[]> sent = share(Wire.bytes(message));
    try {
      double[][] sum =
          answers(sent, type, task)
              .map(bytes -> Wire.message(bytes, double[][].class))
              .treeReduce(Partitions::added);
      exchanges++;
      bytesReceived +=
          (long) censuses.size()
              * Double.BYTES
              * Arrays.stream(sum).mapToLong(row -> row.length).sum();
      return sum;
    } finally {
      sent.destroy();
    }
  }

  private static double[][] added(double[][] sums, double[][] more) {
    for (int row = 0; row < sums.length; row++) {
      Dense.addMultiple(1, more[row], sums[row]);
    }
    return sums;
  }

  Broadcast<byte[]> share(byte[] bytes) {
    bytesSent += bytes.length;
    return context.broadcast(bytes);
  }

  private <M> JavaRDD<byte[]> answers(Broadcast<byte[]> sent, Class<M> type, Task<M> task) {
    long[] fingerprints = censuses.stream().mapToLong(Partition.Census::fingerprint).toArray();
    return cached.map(
        partition -> {
          if (partition.fingerprint() != fingerprints[partition.number()]) {
            throw new InputException(
                "a lost partition came back with other rows. Checkpoint the data before the fit, if it is random or its files can change.");
          }
          return Wire.bytes(task.run(partition, Wire.message(sent.value(), type)));
        });
  }

  String traffic() {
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
