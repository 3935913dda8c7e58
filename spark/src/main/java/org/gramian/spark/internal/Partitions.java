package org.gramian.spark.internal;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.storage.StorageLevel;
import org.gramian.InputException;
import org.gramian.data.internal.cluster.Census;
import org.gramian.data.internal.cluster.Cluster;
import org.gramian.data.internal.cluster.Encoding;
import org.gramian.data.internal.cluster.Frame;
import org.gramian.data.internal.cluster.FrameFit;
import org.gramian.data.internal.cluster.Wire;
import org.gramian.data.internal.encode.InputCheck;
import org.gramian.data.internal.encode.Tallies;
import org.gramian.internal.train.Task;
import org.jspecify.annotations.Nullable;

/**
 * The driver's way to the training rows. Every round is a job over the same cached partitions, so
 * the lineage does not grow with the rounds.
 */
public final class Partitions implements Cluster, Cluster.Tables, AutoCloseable {
  private static final int WORRYING_REBUILDS = 10;

  private final JavaSparkContext context;
  private final Frame frame;
  private final int[] sizes;
  private final JavaRDD<Row> rows;
  private final Jobs jobs;
  private final Set<Broadcast<byte[]>> broadcasts = ConcurrentHashMap.newKeySet();

  /** The partitions, after any copies of them from before some moved to another executor. */
  private final Deque<JavaRDD<Cached>> cached = new ArrayDeque<>();

  private Homes.Home[] cachedAt = {};
  private @Nullable Census census;
  private long[] fingerprints = {};
  private final Traffic traffic = new Traffic();
  private final AtomicInteger rebuilds = new AtomicInteger();

  /** A model's file, and the size of the vectors in each input. */
  public record Fitted(byte[] file, int[] sizes) {}

  private record Broadcasted(Broadcast<byte[]> broadcast) implements Shared {
    @Override
    public long id() {
      return broadcast.id();
    }

    @Override
    public byte[] bytes() {
      return broadcast.value();
    }

    @Override
    public void close() {
      broadcast.unpersist(false);
    }
  }

  private record Timed(Object answer, Traffic.Span span) implements Serializable {}

  public static Fitted fit(FrameFit.Job job, Dataset<?> data) {
    try {
      return fitted(job, data);
    } catch (Exception e) {
      // Spark throws checked exceptions without declaring them, and wraps some.
      if (Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
          .anyMatch(InterruptedException.class::isInstance)) {
        throw Jobs.interrupted();
      }
      throw e;
    }
  }

  private static Fitted fitted(FrameFit.Job job, Dataset<?> data) {
    long start = System.nanoTime();
    Hashed hashed = Hashed.of(job.frame(), data, job.sampled());
    try (Partitions partitions = new Partitions(job.frame(), hashed)) {
      byte[] file =
          FrameFit.of(
              job,
              hashed.sample().stream()
                  .map(row -> new RowCells(row, job.frame(), partitions.sizes))
                  .toList(),
              partitions,
              Log.LISTENER);
      partitions.jobs.check();
      Log.info(partitions.traffic.describe(partitions.partitions(), System.nanoTime() - start));
      return new Fitted(file, partitions.sizes);
    }
  }

  private Partitions(Frame frame, Hashed hashed) {
    this.context = JavaSparkContext.fromSparkContext(hashed.rows().sparkSession().sparkContext());
    this.frame = frame;
    this.sizes = hashed.sizes(frame.inputs().size());
    this.rows = hashed.partitioned(context.defaultParallelism());
    this.jobs = new Jobs(context, rows.getNumPartitions());
  }

  private static Iterator<RowCells> cells(
      Iterator<Row> rows, Frame frame, int[] sizes, LongConsumer hashes) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return rows.hasNext();
      }

      @Override
      public RowCells next() {
        Row row = rows.next();
        hashes.accept(Hashed.hash(row));
        return new RowCells(row, frame, sizes);
      }
    };
  }

  @Override
  public Tallies tally(Encoding encoding) {
    Frame columns = frame;
    int[] wanted = sizes;
    return this.<Row, Encoding, Tallies>run(
            homes -> rows.rdd(),
            encoding,
            (own, message) ->
                FrameFit.tally(columns, message, cells(own, columns, wanted, hash -> {})))
        .stream()
        .reduce(new Tallies(), Tallies::add);
  }

  @Override
  public Cluster encode(Encoding encoding, InputCheck check) {
    Frame columns = frame;
    int[] wanted = sizes;
    Shared shared = share(Wire.bytes(encoding));
    cached.add(
        rows.mapPartitionsWithIndex(
                (number, own) -> {
                  long[] fingerprint = {0};
                  FrameFit.Counted counted =
                      FrameFit.partition(
                          number,
                          columns,
                          Wire.message(shared.bytes(), Encoding.class),
                          cells(
                              own,
                              columns,
                              wanted,
                              hash -> fingerprint[0] = 31 * fingerprint[0] + hash),
                          Log.LISTENER);
                  return List.of(new Cached(counted, fingerprint[0])).iterator();
                },
                true)
            .persist(StorageLevel.MEMORY_AND_DISK()));
    List<Map.Entry<Census, Long>> counts =
        this.<Cached, String, Map.Entry<Census, Long>>run(
            this::cachedAt,
            "",
            (own, none) -> {
              Cached partition = own.next();
              return new AbstractMap.SimpleImmutableEntry<>(
                  partition.contents().census(), partition.fingerprint());
            });
    census = counts.stream().map(Map.Entry::getKey).reduce(encoding.none(), Census::add);
    fingerprints = counts.stream().mapToLong(Map.Entry::getValue).toArray();
    return this;
  }

  /**
   * An executor keeps nothing of a block that it reads from another, so a partition that moves is
   * cached anew.
   */
  private RDD<Cached> cachedAt(Homes.Home[] homes) {
    if (cachedAt.length > 0 && !Arrays.equals(homes, cachedAt)) {
      cached.add(
          cached.getLast().map(partition -> partition).persist(StorageLevel.MEMORY_AND_DISK()));
    }
    cachedAt = homes;
    return cached.getLast().rdd();
  }

  @Override
  public Census census() {
    return Objects.requireNonNull(census);
  }

  @Override
  public int partitions() {
    return rows.getNumPartitions();
  }

  @Override
  public <A> List<A> ask(Task<A> task) {
    long[] known = fingerprints;
    List<A> answers =
        this.<Cached, Task<A>, A>run(
            this::cachedAt,
            task,
            (own, message) -> {
              Cached partition = own.next();
              if (partition.fingerprint() != known[partition.contents().partition().number()]) {
                throw new InputException(
                    "a lost partition came back with other rows. Checkpoint the data before the fit, if it is random or its files can change.");
              }
              return message.run(partition.contents().partition());
            });
    while (cached.size() > 1) {
      cached.removeFirst().unpersist(false);
    }
    return answers;
  }

  /** What a partition does with a message. */
  @FunctionalInterface
  private interface Reply<T, M, A> extends Serializable {
    A to(Iterator<T> contents, M message);
  }

  @SuppressWarnings("unchecked") // Both ends are this one call.
  private <T, M extends Serializable, A> List<A> run(
      Function<Homes.Home[], RDD<T>> data, M message, Reply<T, M, A> reply) {
    Broadcast<byte[]> sent = broadcast(Wire.bytes(message));
    List<byte[]> bytes =
        jobs.run(
            data,
            (number, contents, received) -> {
              long start = System.nanoTime();
              A answer = reply.to(contents, (M) Wire.message(received, Serializable.class));
              return Wire.bytes(
                  new Timed(
                      answer,
                      new Traffic.Span(SparkEnv.get().executorId(), start, System.nanoTime())));
            },
            sent);
    broadcasts.remove(sent);
    sent.destroy();
    List<Timed> answers = bytes.stream().map(own -> Wire.message(own, Timed.class)).toList();
    traffic.round(
        bytes.stream().mapToLong(own -> own.length).sum(),
        answers.stream().map(Timed::span).toList());
    return answers.stream().map(timed -> (A) timed.answer).toList();
  }

  private Broadcast<byte[]> broadcast(byte[] bytes) {
    traffic.sent(bytes.length);
    Broadcast<byte[]> broadcast = context.broadcast(bytes);
    broadcasts.add(broadcast);
    return broadcast;
  }

  @Override
  public Shared share(byte[] bytes) {
    return new Broadcasted(broadcast(bytes));
  }

  @Override
  public void rebuilding() {
    Log.info("A partition's residuals are being made again from the support vectors.");
    if (rebuilds.incrementAndGet() == WORRYING_REBUILDS) {
      Log.LISTENER.note(
          "Warning: partitions keep losing their residuals, which slows the fit. Give the executors the memory to cache the rows.");
    }
  }

  /** Spark's calls fail at once on a thread that has been interrupted, so the flag waits. */
  @Override
  public void close() {
    boolean interrupted = Thread.interrupted();
    try {
      jobs.close();
      cached.forEach(rdd -> rdd.unpersist(false));
      broadcasts.forEach(Broadcast::destroy);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
